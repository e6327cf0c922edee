## A scenario's objects, where they have no name

skirmish-object-zone = Zone
skirmish-object-token = Jeton
skirmish-object-structure = Structure
skirmish-object-neutral = Neutre
skirmish-object-entry = Entrée
skirmish-object-exit = Sortie
skirmish-object-route = Itinéraire

## Names

skirmish-called = « { $name } »
skirmish-numbered = { $number }. { $name }
skirmish-neutrals = Neutres
skirmish-the-neutrals = les neutres
skirmish-a-neutral = un neutre
skirmish-hidden-token = Jeton face cachée
skirmish-a-hidden-token = un jeton face cachée
skirmish-tag-entry = Entrée · { $name }
skirmish-tag-exit = Sortie · { $name }
skirmish-banner-falls = Tout s’écroule !
skirmish-note-gone = Disparu
skirmish-note-arrives = Renforts !
skirmish-note-leaves = Hors d’atteinte !
skirmish-note-scored = { $points } PV · { $name }
skirmish-tray-reserves = Jet de réserve
skirmish-tray-reserve =
    { $need } : { $passed ->
        [yes] elle entre
       *[no] elle attend
    }

## The panel and the cards

skirmish-score-vp-help = **Points de victoire**, que rapportent les objectifs. Une équipe les met en commun.
skirmish-and-reserves = { $left } · { $count } en réserve
skirmish-card-power-help = Une unité porte autant de jetons qu’elle a de **Puissance**. Celle-ci coûte { $pa } PA.
skirmish-card-neutral =
    Neutre · { $models } { $models ->
        [one] figurine
       *[other] figurines
    } sur { $full }
skirmish-card-neutral-help = La table le joue dès qu’il est provoqué, ou sinon à la fin du tour.
skirmish-status-neutral = **{ $behaviour }.**
skirmish-status-follows = Il suit **{ $unit }**.
skirmish-status-moved = S’est déjà déplacé ce tour-ci.
skirmish-status-carries = Porte **{ $things }**.
skirmish-status-leads = Escorte **{ $things }**.
skirmish-status-left = A quitté la table par une sortie.
skirmish-status-waiting = En **réserve** : elle entre { $when }, { $where }.
skirmish-do-stay-help = Passer l’activation sur place, et ramasser les jetons au contact. Touche : E
skirmish-do-end-help = Terminer cette activation, et ramasser les jetons au contact. Touche : E
skirmish-do-leave = Sortir
skirmish-do-leave-help = Quitter la table pour de bon par cette sortie, avec tout ce que l’unité porte. Touche : O

## The prompt and its questions

skirmish-advice-deploy-lit =
    { $keys ->
        [yes] N choisit une unité, Entrée la prend. Maj+D place toute l’armée.
       *[no] Glissez une unité du panneau vers la partie éclairée, ou placez toute l’armée.
    }
skirmish-advice-first-of-many =
    { $keys ->
        [yes] Vous gagnez le jet tactique : un chiffre désigne qui commence.
       *[no] Vous gagnez le jet tactique : choisissez à droite qui commence.
    }
skirmish-advice-caught-by-neutral =
    { $keys ->
        [yes] Un neutre a engagé l’unité. S frappe, E termine.
       *[no] Un neutre a engagé l’unité. Cliquez dessus pour frapper, ou terminez.
    }
skirmish-advice-caught = { skirmish-advice-caught-by-neutral }
skirmish-advice-may-leave =
    { $keys ->
        [yes] L’unité est à une sortie : O quitte la table.
       *[no] L’unité peut sortir de la table.
    }
skirmish-advice-take-token = Il n’y a de place que pour { $count } : cliquez sur un jeton, ou choisissez à droite.
skirmish-advice-drop-token =
    Choisissez à droite { $count } { $count ->
        [one] jeton
       *[other] jetons
    } à lâcher.
skirmish-ask-take-token = { $unit } : quel jeton prendre ?
skirmish-ask-drop-token = { $unit } : quel jeton lâcher ?
skirmish-results-title =
    { $unit } : { $cause ->
        [neutrals] un neutre attaque
        [fear] qui cède à la peur ?
        [rally] l’unité se rallie-t-elle ?
        [shoot] résolvez le tir
        [cast] résolvez le sort
       *[strike] résolvez la mêlée
    }
skirmish-suggestion =
    { $verb ->
        [deploy] Déployez { $unit } comme indiqué.
        [withdraw] Retirez { $unit }.
        [walk] Faites marcher { $unit } comme indiqué.
        [run] Faites courir { $unit } comme indiqué.
        [assault] Donnez l’assaut avec { $unit } comme indiqué.
        [close] Serrez les rangs avec { $unit }.
        [shoot] Avec { $unit }, tirez sur { $what }.
        [strike] Avec { $unit }, frappez { $what }.
        [cast] Avec { $unit }, lancez { $spell } sur { $what }.
        [leave] Faites sortir { $unit }.
        [end] { $unit } : terminez l’activation.
        [take] Prenez { $what }.
        [drop] Lâchez { $what }.
        [first] Faites commencer { $what }.
       *[other] Poursuivez.
    }

## Before a drop

skirmish-will-take-zone = Prendrait **{ $name }**
skirmish-will-keep-zone = Garderait **{ $name }**
skirmish-will-lose-zone = Perdrait **{ $name }**
skirmish-will-contest-zone = Conteste **{ $name }** : personne ne l’emporterait
skirmish-will-trail-zone = Pas assez pour prendre **{ $name }**
skirmish-will-yield-zone = Laisse **{ $name }** à l’ennemi
skirmish-will-take =
    { $all ->
        [yes] Ramasse **{ $tokens }**
       *[no] En ramasse { $count } parmi : **{ $tokens }**
    }
skirmish-will-not-take = Ne peut pas ramasser de jeton ({ $rule })
skirmish-will-be-full = Ne peut rien porter de plus
skirmish-will-exit = Atteint une **sortie**, et pourra quitter la table
skirmish-will-not-exit = Atteint une sortie, sans pouvoir quitter la table pour l’instant
skirmish-will-provoke =
    { $flees ->
        [yes] Fait fuir **{ $name }**
       *[no] Provoque aussitôt **{ $name }**
    }
skirmish-will-be-in-reach = Finit à portée de : **{ $name }**
skirmish-will-lead = Touche **{ $name }**, qui suivra l’unité
skirmish-will-turn = Touche **{ $name }**, qui devient : { $then }

## Under the pointer

skirmish-terrain-passable = Passage
skirmish-tip-passable = Le terrain qu’il recouvre ne compte pas.
skirmish-tip-also = **{ $title }.** { $body }
skirmish-tip-stakes = Compte pour : **{ $objectives }**.
skirmish-tip-token = Finissez une activation à son contact pour le ramasser.
skirmish-tip-hidden-token = Nul ne sait ce que c’est. Finissez une activation à son contact pour le retourner et le ramasser.
skirmish-tip-structure = Cette structure bloque le passage et la vue. Frappez-la, ou tirez dessus avec de l’artillerie.
skirmish-tip-structure-scores = Santé **{ $health }** · Résistance **{ $resilience }** · Taille **{ $size }**
skirmish-tip-owner = Elle appartient à **{ $who }**, dont le camp ne peut pas la frapper.
skirmish-tip-rubble = Cette structure est tombée. Ses décombres ne gênent personne.
skirmish-tip-holder =
    { $somebody ->
        [yes] **{ $who }** tient cette zone.
       *[no] Personne ne tient cette zone.
    }
skirmish-tip-taker =
    Si le tour finissait maintenant, { $somebody ->
        [yes] **{ $who }** la prendrait
       *[no] personne ne la tiendrait
    }.
skirmish-tip-zone =
    À la fin de chaque tour, elle revient au camp qui y a { $by ->
        [power] le plus de Puissance
        [cost] le coût le plus élevé
       *[models] le plus de figurines
    }.
skirmish-tip-share = **{ $amount }** pour { $who }
skirmish-tip-presence = En ce moment : { $counts }.
skirmish-tip-entry =
    Une entrée, par où arrivent { $somebody ->
        [yes] les réserves de **{ $who }**
       *[no] les réserves de tous les camps
    }.
skirmish-tip-coming = On y attend : **{ $units }**.
skirmish-tip-exit =
    Une sortie pour { $somebody ->
        [yes] le camp de **{ $who }**
       *[no] tous les camps
    }. Une unité qui y a un socle peut quitter la table, avec ce qu’elle porte.

## The log

skirmish-log-points = **{ $player }** marque **{ $points } PV**.
skirmish-log-handicap = **{ $player }** part avec **{ $points } PV** d’avance.
skirmish-log-scored =
    **{ $player }** { $gains ->
        [yes] marque
       *[no] perd
    } **{ $points } PV** : { $name }.
skirmish-log-zone_taken = **{ $player }** prend **{ $name }**.
skirmish-log-zone_lost = **{ $player }** perd **{ $name }**.
skirmish-log-token_taken = **{ $unit }** : l’unité ramasse **{ $name }**.
skirmish-log-token_dropped = **{ $unit }** : l’unité lâche **{ $name }**.
skirmish-log-token_revealed = { $player } retourne un jeton : c’est **{ $name }**.
skirmish-log-token_appears = Sur la table apparaît **{ $name }**.
skirmish-log-object_removed = Une règle retire **{ $name }** de la table.
skirmish-log-structure_hit = **−{ $lost } en Santé** pour { $name } ; il en reste { $health }.
skirmish-log-structure_falls = **{ $player }** abat **{ $name }**.
skirmish-log-reserve_roll =
    { $player } fait **{ $roll }** pour { $units } (il faut { $need }) : { $passed ->
        [yes] **la réserve entre**
       *[no] la réserve attend
    }.
skirmish-log-reserve_arrives = { $player } fait entrer **{ $unit }** en renfort.
skirmish-log-leave =
    **{ $unit }** : l’unité quitte la table{ $laden ->
        [yes] , avec **{ $carried }**.
       *[no] .
    }
skirmish-log-kill = **{ $unit }** : sa destruction revient à **{ $player }**.
skirmish-log-neutral_appears = **{ $unit }** : entrée en scène.
skirmish-log-neutral_move =
    **{ $unit }** : { $why ->
        [approach] approche de l’unité la plus proche
        [home] retour au poste
        [patrol] poursuite de l’itinéraire
        [flee] fuite
        [follow] dans les pas de son escorte
       *[engage] charge
    }.
skirmish-log-neutral_touched =
    **{ $unit }** : contact avec **{ $neutral }**, qui désormais { $behaviour ->
        [follow] suit l’unité
        [hunt] chasse
        [patrol] patrouille
        [flee] fuit
        [still] ne bouge plus
       *[guard] monte la garde
    }.
skirmish-log-neutral_removed = **{ $unit }** : retrait de la table.

## The free hand

skirmish-free-carried = Un jeton porté
skirmish-free-flag = Le drapeau de { $who }, pour une zone
skirmish-free-no-zone = Un drapeau se plante dans une zone.
skirmish-free-structures = Santé · { $what }

## The keys

skirmish-controls-list =
    N, 1 à 9 | Choisir la prochaine unité à jouer, ou une unité par son numéro.
    Flèches, Entrée | Déplacer l’unité de 1 cm (5 cm avec Maj, 0,2 cm avec Alt), puis la poser ou valider.
    Molette, R, Maj+R | Faire pivoter l’unité en main.
    Ctrl+glisser, B | Ajuster un socle, ou le suivant, avant de valider.
    D, Maj+D | Disposer une unité, ou toute l’armée.
    T, Entrée | Viser la cible suivante, et l’attaquer.
    W, A, V, C | Marcher seulement, donner l’assaut, tirer en gardant sa marche, ou choisir un sort.
    S, O, E | Serrer les rangs et frapper, quitter la table, ou terminer l’activation.
    L | Prendre la règle.
