## Chiffres

lab-number = { $value }
lab-percent = { $value } %
lab-interval = { $low }–{ $high }
lab-no-interval = ?
lab-with-interval = { $figure } ({ $interval })
lab-translated = { $fr }
lab-numbered = { $name } n° { $number }
lab-base = Base
lab-settings = { $settings }
lab-setting = { $option } = { $value }
lab-copies-of = Exemplaires ({ $name })
lab-games = Parties
lab-others =
    { $count ->
        [one] un autre
       *[other] { $count } autres
    }

## Noms

lab-level =
    { $level ->
        [random] aléatoire
        [easy] facile
        [hard] difficile
       *[other] { $level }
    }
lab-times = { $count } × { $level }
lab-bot-random = Robot aléatoire
lab-bot-easy = Robot facile
lab-bot-normal = Robot normal
lab-bot-hard = Robot difficile
lab-bot-human = Joueur sans nom
lab-against = Contre le niveau { $level }
lab-seat-label = Place { $number }
lab-order-label =
    { $number ->
        [1] Premier à jouer
        [2] Deuxième à jouer
        [3] Troisième à jouer
       *[other] { $number }e à jouer
    }
lab-entrant-monster = Le Monstre
lab-entrant-u = M. U
lab-entrant-south = Côté sud
lab-entrant-north = Côté nord
lab-landmark-goal = But
lab-landmark-column = Colonne
lab-elixir = Élixir
lab-unit-attacks = { $unit } (attaques)
lab-ending-goal = But atteint
lab-ending-effect = Gagnée par un effet
lab-ending-rule = Gagnée par une règle maison
lab-ending-trophies = Assez de trophées
lab-ending-most_trophies = Le plus de trophées
lab-ending-tie = Partie nulle
lab-ending-card = Gagnée par une carte
lab-ending-points = Aux points
lab-ending-pairs = Aux paires
lab-ending-gems = Aux gemmes
lab-ending-draw = Partie nulle

lab-metric-turns = Tours
lab-metric-actions = Actions
lab-metric-lead_changes = Changements de tête
lab-metric-comebacks = Remontées
lab-metric-draws = Parties nulles
lab-metric-unfinished = Parties inachevées
lab-metric-crashed = Parties plantées
lab-metric-wins = Victoires ({ $name })
lab-metric-role = Poursuites gagnées ({ $name })
lab-metric-first_role = Victoires selon le premier rôle ({ $name })
lab-metric-partner = Victoires contre son partenaire ({ $name })
lab-metric-ending = Fins de partie ({ $name })
lab-metric-use = Utilisations ({ $name })

## Constats

lab-about = **{ $name }.** { $text }
lab-no-games = Aucune partie n’a été jouée avant l’arrêt : il n’y a rien à signaler.
lab-moved =
    { $metric } : { $rises ->
        [yes] en hausse
       *[no] en baisse
    }, de { $before } à **{ $now }**.
lab-new-use = Utilisations par partie ({ $name }) : **{ $figure }**.
lab-too-few-finished = Trop peu de parties sont allées au bout pour comparer leur durée.
lab-too-few-to-judge = Il y a trop peu de parties gagnées pour dire si quelqu’un est avantagé.
lab-length = Une partie dure **{ $turns } tours** en moyenne, et cette moyenne est connue à { $margin } près.
lab-length-exact =
    Une partie dure **{ $turns } { $turns ->
        [one] tour
       *[other] tours
    }**.
lab-stated = { $metric } : **{ $figure }**.
lab-uneven = { $metric } : **{ $figure }**, contre { $even } à parts égales.
lab-even = La mise en place ne donne d’avantage net à personne.
lab-skill-pays = Bien jouer paie : le robot { $expert } obtient **{ $figure }** contre le niveau { $level }, là où le hasard donnerait { $even }.
lab-skill-unclear = Il n’est pas sûr que bien jouer paie : le robot { $expert } obtient { $figure } contre le niveau { $level }, là où le hasard donnerait { $even }.
lab-crashed =
    { $count ->
        [one] **Une partie a planté**
       *[other] **{ $count } parties ont planté**
    }, par la faute de Tablée ou de ses robots ({ $error }).
lab-unfinished =
    { $count ->
        [one] **Une partie est restée inachevée**
       *[other] **{ $count } parties sont restées inachevées**
    } après { $most } actions. Les durées n’en tiennent pas compte.
lab-unfinished-saves =
    { $count ->
        [one] **Une partie est inachevée.**
       *[other] **{ $count } parties sont inachevées.**
    } Les durées n’en tiennent pas compte.
lab-never-used = **N’a jamais servi :** { $names }.
lab-tune-met = **{ $key } = { $value }** atteint la cible de { $target } pour « { $metric } ». De nouvelles graines donnent { $figure } ({ $interval }).
lab-tune-out-of-reach = Aucune valeur essayée de « { $key } » n’atteint la cible de { $target } pour « { $metric } ». La plus proche est **{ $value }**, qui donne { $figure } ({ $interval }) sur de nouvelles graines.
lab-tune-stopped = La recherche d’une valeur de « { $key } » donnant { $target } pour « { $metric } » a pris fin avant toute confirmation.
lab-tune-no-data = Aucune partie n’a donné de chiffre à comparer à { $target } pour « { $metric } », quelle que soit la valeur de « { $key } ».

## Précautions

lab-stopped =
    La série a été arrêtée avant la fin ; { $games ->
        [0] aucune partie n’était terminée
        [one] sa seule partie est conservée
       *[other] les parties déjà jouées sont conservées
    }.
lab-search-games = Parties jouées pendant la recherche, avant celles comptées ici : { $count }. Valeurs essayées : { $values }.
lab-skill-games = Parties jouées pour mesurer l’habileté, en plus de celles comptées ici : { $count }.
lab-many-comparisons = Ce rapport fait { $count } comparaisons : quelques intervalles se tromperont par hasard. Le mot « net » en tient compte : le hasard seul ne le fait apparaître que dans un rapport sur vingt, tout au plus.
lab-bots-are-not-people = Les robots ne sont pas des gens. Ils ne bluffent pas, ne négocient pas, n’apprennent pas et ne s’ennuient pas ; d’autres robots donneraient d’autres chiffres. Vérifiez vos trouvailles à une vraie table.
lab-people-differ = Ces parties n’ont pas été jouées sur les mêmes graines, et les joueurs y comptent autant que les règles. Les robots n’étant pas des gens, leurs essais donneront d’autres chiffres.
lab-free-handed =
    { $count ->
        [one] **La main libre a servi dans une partie** ({ $name }). Elle compte comme les autres, mais a
       *[other] **La main libre a servi dans { $count } parties** (dont { $name }). Elles comptent comme les autres, mais ont
    } pu s’écarter des règles.
lab-save-left-out = Un fichier a été écarté. { $cause }
lab-more-warnings = Autres fichiers écartés : { $count }.

## Le rapport

lab-report-title = Rapport d’essai : { $game }
lab-subtitle =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }{ $variants ->
        [one] {""}
       *[other] {" "}pour chacune des { $variants } variantes
    } · { $level } · robots : { $seats } · graine { $seed }
lab-no-level = sans niveau
lab-subtitle-saves =
    { $games ->
        [one] Une partie enregistrée
       *[other] { $games } parties enregistrées
    }
lab-legend = Un trait fin est un intervalle à 95 %. Les tirets marquent la part égale. ★ s’écarte nettement de cette part, ou de la base.
lab-table-legend = Entre parenthèses : intervalles à 95 %. * s’écarte nettement de la part égale, ou de la base.
lab-section-cautions = Jusqu’où s’y fier
lab-section-tuning = La recherche
lab-section-tuning-note = Chaque valeur a été essayée sur les mêmes graines. Les graphiques suivants montrent la valeur retenue, sur de nouvelles graines.
lab-section-wins = Qui gagne
lab-section-wins-note = Ce que vaut la seule mise en place.
lab-section-length = Durée
lab-section-length-note = Le temps que prend une partie.
lab-section-endings = Fins de partie
lab-section-endings-note = Ce qui met fin à une partie.
lab-section-leads = Qui mène
lab-section-leads-note = L’issue reste-t-elle longtemps incertaine ?
lab-section-skill = Ce que rapporte l’habileté
lab-section-skill-note = Plus le meilleur joueur gagne, moins le hasard décide.
lab-wins-not-measured = Aucune partie n’a eu de vainqueur.
lab-skill-not-measured = Non mesuré : aucune partie n’a opposé des joueurs de niveaux connus et différents. Prenez des robots de deux niveaux, ou demandez cette mesure (« Mesurer l’habileté » dans la fenêtre, --skill dans un terminal).
lab-section-uses = Matériel
lab-section-uses-note = Ce qui ne sert jamais est peut-être trop faible, trop rare ou injouable.
lab-section-heat = Sur le plateau
lab-section-heat-note = Plus un endroit est sombre, plus il s’y est passé de choses. L’échelle est étirée du côté clair, pour montrer ce qui est rare.
lab-section-games = Parties à regarder
lab-games-in-file = Enregistrez-en une, puis ouvrez-la dans Tablée pour la revoir sur la table.
lab-games-left-out = Certaines, trop nombreuses ou trop longues, ne tiennent pas dans ce fichier : playtest --saves DOSSIER les écrit toutes.
lab-download = Enregistrer la partie

lab-by-role = Poursuites gagnées, par rôle
lab-by-first_role = Parties gagnées, selon le premier rôle
lab-by-character = Victoires par personnage
lab-by-partner = Chaque personnage contre son partenaire
lab-by-army = Victoires par armée
lab-by-side = Victoires par côté de la table
lab-by-team = Victoires par équipe
lab-by-order = Victoires selon l’ordre de jeu
lab-by-seat = Victoires par place
lab-by-player = Victoires par joueur
lab-by-bot = Victoires par robot
lab-note-decided = Part des parties qui ont eu un vainqueur.
lab-note-role = Part des poursuites qui ont eu un vainqueur.
lab-note-character = Part des parties avec vainqueur où il était en jeu.
lab-note-player = Part de ses parties qui ont eu un vainqueur.
lab-note-partner = Part des parties gagnées par l’un des deux.
lab-note-all = Part de toutes les parties.
lab-note-finished = Moyenne par partie terminée.
lab-note-uses = Nombre moyen d’utilisations par partie.
lab-note-skill = Son score sur des parties en plus, les nulles étant partagées.
lab-note-trials = Les tirets marquent la cible, { $target }.
lab-note-comebacks = Parties gagnées par quelqu’un qui était mené à mi-parcours.
lab-note-leads = Moyenne par partie.
lab-note-leads-get = Moyenne par partie. Est en tête qui a le plus de trophées.
lab-note-leads-norms = Moyenne par partie. Est en tête qui finit un tour de table le plus près du but.
lab-note-leads-antigemme = Moyenne par partie. Est en tête qui a le plus de points, sinon de paires, sinon de gemmes.
lab-chart-turns = Tours par partie
lab-chart-actions = Actions par partie
lab-chart-lengths = Parties selon le nombre de tours
lab-chart-endings = Comment les parties finissent
lab-chart-leads = Changements de tête
lab-chart-lead-counts = Parties selon les changements de tête
lab-chart-comebacks = Remontées
lab-chart-skill = { $bot }, contre de plus faibles
lab-chart-uses = Fréquence d’utilisation
lab-unused = jamais servi
lab-from-games =
    { $games ->
        [one] Sur { $games } partie.
       *[other] Sur { $games } parties.
    }
lab-clearly-uneven = Nettement loin de la part égale.
lab-change =
    Écart avec la base : { $by }{ $rate ->
        [yes] {" "}points
       *[no] {""}
    }, à { $margin } près, ce qui { $clear ->
        [yes] est net
       *[no] n’est pas net
    }.
lab-bin = { $span } : { $figure } des parties ({ $interval })
lab-scale-top = Haut de l’échelle : { $top } des parties
lab-per-game = { $count } par partie
lab-place = { $place } : { $count }
lab-layer-steps = Où passent les pions
lab-layer-walls = Où s’élèvent les murs
lab-layer-path = Où court M. U
lab-layer-starts = Où commencent les poursuites
lab-layer-catches = Où M. U est rattrapé
lab-layer-moves = Où finissent les mouvements
lab-layer-losses = Où tombent les combattants
lab-layer-gems = Où sont ramassées les gemmes

lab-kept-shortest = La plus courte
lab-kept-longest = La plus longue
lab-kept-unfinished = Partie inachevée
lab-kept-crashed = Partie plantée
lab-kept-of = { $title } : { $name }
lab-kept-length = Tours : { $turns }. Actions : { $actions }.
lab-kept-crash = Actions avant le plantage : { $actions }. { $error }.
lab-kept-seed = Partie { $number }, graine { $seed }.
lab-kept-file = { $name }

## Ce qui peut mal tourner

lab-interrupt-hint = Ctrl+C arrête, et garde les résultats.
lab-bad-count = { $flag } attend un nombre entier de { $least } à { $most }, et non « { $text } ».
lab-bad-shape = { $flag } attend { $shape }, et non « { $text } ».
lab-no-humans = Seuls des robots jouent dans un essai. Pour des parties entre personnes, donnez-lui un dossier de sauvegardes.
lab-not-with-saves = { $flag } n’a pas de sens pour un dossier de parties enregistrées.
lab-would-overwrite = { $file } est nommé deux fois, et serait écrasé.
lab-grid-too-large = Ces séries de valeurs font { $count } combinaisons, et la limite est de { $most }.
lab-variant-count = Donnez de 1 à { $most } variantes à comparer à la base.
lab-tune-needs-target = --tune et --target vont ensemble, comme dans : --tune lead=3..9 --target role.monster=0,5
lab-tune-alone = --tune ne se combine ni avec --vs ni avec --sweep.
lab-not-a-number-option = « { $key } » n’est pas un nombre, et ne peut donc pas être ajusté. Comparez plutôt ses valeurs.
lab-bad-range =
    La plage de { $key } demande deux { $whole ->
        [yes] nombres entiers
       *[no] nombres
    }, le plus petit d’abord.
lab-unknown-metric = Aucune mesure ne s’appelle « { $name } ». { $hint }
lab-bad-target =
    La cible de { $metric } { $rate ->
        [yes] doit aller de 0 % à 100 %
       *[no] doit être un nombre positif ou nul, et non un pourcentage
    }.
lab-no-saves = Ce dossier ne contient aucune partie à analyser. { $cause }
lab-mixed-saves = Ce dossier contient des parties de plusieurs jeux ({ $games }). Nommez-en un, comme dans : playtest JEU --folder DOSSIER
lab-cannot-open = Cette partie a planté sans rien laisser à ouvrir ({ $cause }).
lab-workers-die = Les processus qui jouent les parties ne cessent de s’arrêter. Essayez --jobs 1 pour savoir pourquoi.
lab-needs-dask = --cluster a besoin de Dask. Dans le dossier de Tablée, lancez : pipx install --force --include-deps ".[cluster]"
lab-cluster-unreachable = Aucun ordonnanceur Dask ne répond à l’adresse { $address } ({ $cause }).
lab-cluster-idle = La grappe à l’adresse { $address } n’a aucun processus de calcul.
lab-cluster-failed = La grappe à l’adresse { $address } a échoué ({ $cause }). Cette même version de Tablée doit être installée pour l’ordonnanceur et sur chaque machine.
