lab-title = Labo d’essai
lab-card-line = Des robots testent vos règles.
lab-invitation = Que voulez-vous savoir ?
lab-invitation-help = Choisissez sur le côté une question, un niveau et des règles maison. Des robots jouent alors de nombreuses parties, en changeant de place, et vous obtenez un rapport : qui gagne, en combien de temps, et ce que font vos changements.
lab-run = Lancer l’essai
lab-workload =
    **{ $total } parties** en tout{ $variants ->
        [one] { $skill ->
            [0] {""}
           *[other] {" "}: { $games }, plus { $skill } pour l’habileté
        }
       *[other] {" "}: { $variants } variantes × { $games }{ $skill ->
            [0] {""}
           *[other] , plus { $skill } pour l’habileté
        }
    }
lab-workload-search = **{ $games } parties** par valeur essayée, puis { $then } pour confirmer la meilleure.
lab-stop = Arrêter
lab-running = Essai en cours
lab-stopping = Arrêt…
lab-running-help = Vous pouvez arrêter à tout moment. Les parties déjà jouées sont conservées.
lab-progress = Parties : { $done } sur { $total }
lab-time-left =
    Encore { $count } { $minutes ->
        [yes] min
       *[no] s
    } environ

lab-mode-measure = Comment ça se joue ?
lab-mode-measure-help = Équilibre et durée, avec les règles ci-dessous.
lab-mode-compare = Que changent mes règles ?
lab-mode-compare-help = Les règles maison ci-dessous contre le jeu habituel, sur les mêmes graines.
lab-mode-file = Comparer à un fichier
lab-mode-file-help = Les règles ci-dessous contre d’autres règles maison, sur les mêmes graines.
lab-mode-sweep = Essayer plusieurs valeurs
lab-mode-tune = Trouver la bonne valeur
lab-mode-folder = Étudier des parties jouées
lab-mode-folder-help = Le même rapport, sur un dossier de parties entre personnes.

lab-form-question = Question
lab-form-games = Parties
lab-form-games-help = Combien en jouer avec chaque variante. Plus il y en a, plus on voit de petits écarts.
lab-form-skill = Mesurer l’habileté
lab-form-skill-help = Jouer des parties en plus, contre des robots plus faibles, pour voir ce que rapporte l’habileté.
lab-form-seed = Graine
lab-form-seed-help = La même graine donne les mêmes parties. Changez-la pour avoir un second avis.
lab-form-bots = Robots
lab-form-bots-help = Ils changent de place après chaque partie, et les armées changent de côté.
lab-form-choose-file = Choisir un fichier…
lab-form-rules = Les règles à l’essai
lab-form-rival = Les règles maison à comparer
lab-form-values = Valeurs, séparées par des virgules
lab-form-tried = À comparer à la valeur actuelle : { $names }.
lab-form-low = De
lab-form-high = À
lab-form-metric = Ce qu’il faut mesurer
lab-form-target =
    { $rate ->
        [yes] Cible, en pour cent
       *[no] Cible, pour une partie moyenne
    }
lab-your-rules = Vos règles maison
lab-usual-rules = Règles habituelles
lab-nothing-changed = Ce sont les règles habituelles. Changez une règle maison ci-dessous, ou chargez-en un fichier.
lab-choose-rival = Choisissez un fichier de règles maison à comparer.
lab-type-numbers = Tapez un nombre pour chaque bout de la plage, et pour la cible.
lab-choose-folder = Un dossier de parties enregistrées
lab-use-folder = Prendre ce dossier

lab-tab-summary = Résumé
lab-tab-tuning = Recherche
lab-tab-wins = Victoires
lab-tab-length = Durée
lab-tab-endings = Fins
lab-tab-leads = Qui mène
lab-tab-skill = Habileté
lab-tab-uses = Matériel
lab-tab-heat = Plateau
lab-tab-games = Parties
lab-watch = Ouvrir sur la table
lab-watching = { $title }. La frise permet de la parcourir.
lab-back-to-report = Rapport

lab-save = Enregistrer
lab-save-title = Enregistrer le rapport sous
lab-save-html = Le rapport (HTML)
lab-save-html-help = Un seul fichier à envoyer, lisible dans tout navigateur.
lab-save-json = Tous les chiffres (JSON)
lab-save-json-help = Pour les scripts.
lab-save-csv = Une ligne par partie (CSV)
lab-save-csv-help = Pour un tableur.
