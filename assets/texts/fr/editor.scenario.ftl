
## Le côté scénario de l’éditeur

editor-tab-scenario = Scénario
editor-tab-map = Table
editor-tab-piece = Sélection
editor-add-scenario = Ajouter un scénario
editor-add-scenario-help = **Un scénario** ajoute à cette carte des objectifs, des réserves, des neutres et des règles spéciales, enregistrés avec elle.
editor-restart-scenario = Repartir de zéro
editor-story-help = Donnez-lui un titre et une présentation.
editor-its-name = Le nom que lisent les joueurs
editor-move-up = Monter
editor-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
editor-ask-points = Points de victoire
editor-ask-from_turn = Le premier tour qui compte
editor-ask-max = Le maximum de points à la fois
editor-ask-turn = Le tour d’arrivée
editor-ask-roll = Le jet nécessaire

## Objectifs

editor-objectives = Objectifs
editor-objectives-add = Ajouter un objectif
editor-objectives-open = Renommer…
editor-objectives-none = Sans objectif, chaque unité ennemie détruite vaut un point.
editor-objective-way =
    { $most ->
        [yes] pour le plus de
       *[no] par
    }
editor-objective-count =
    { $most ->
        [yes] points
       *[no] point
    } d’un compte
editor-objective-add-seat = Pour un seul joueur…
editor-objective-add-from_turn = Seulement à partir d’un tour
editor-objective-add-max = Avec un maximum de points
editor-objective-add-if = Seulement si…
editor-objective-start-hold-each-turn = Tenir les zones, à chaque tour
editor-objective-start-hold = Tenir les zones à la fin
editor-objective-start-carry = Porter les jetons à la fin
editor-objective-start-bank = Emporter des jetons hors de la table
editor-objective-start-destroy = Abattre les structures
editor-objective-start-kill = Détruire des unités ennemies
editor-objective-start-slay = Vaincre les neutres
editor-objective-start-exit = Percer jusqu’à une sortie
editor-objective-start-survive = Rester en vie
editor-objective-name-hold-each-turn = Tenir les zones
editor-objective-name-hold = Le dernier mot
editor-objective-name-carry = Porter les jetons
editor-objective-name-bank = Filer avec le butin
editor-objective-name-destroy = Abattre les structures
editor-objective-name-kill = Détruire l’ennemi
editor-objective-name-slay = Vaincre les neutres
editor-objective-name-exit = Faire une percée
editor-objective-name-survive = Rester en vie

## Réserves

editor-reserves = Réserves
editor-reserves-add = Ajouter des renforts
editor-reserves-open = Renommer…
editor-reserve-name = Renforts
editor-reserve-start-turn = Des renforts au tour 3
editor-reserve-start-roll = Des renforts sur un jet de dé
editor-reserve-start-seat = Des secours pour un seul joueur
editor-reserve-start-call = Des unités qu’une règle appelle
editor-reserve-roll = { $turn } ou plus tard, sur un jet de { $roll } ou plus
editor-reserve-add-roll = Seulement sur un jet de dé

## Neutres

editor-neutrals = Neutres
editor-neutrals-add = Ajouter un neutre
editor-neutrals-open = Modifier son profil…
editor-neutral-name = Créature
editor-neutral-own = Un neutre à vous…
editor-neutral-own-help = Donnez-lui un profil et un comportement. Il rejoint alors la palette.
editor-neutral-summary =
    { $behaviour } · { $count ->
        [0] absent de la carte
       *[other] { $count } sur la carte
    }
editor-neutral-place = En poser un sur la carte
editor-neutral-title = Le profil d’un neutre
editor-neutral-conduct = Ce qu’il fait, sauf avis contraire de la carte
editor-neutral-no-route = Aucun
editor-neutral-no-change = Rien ne change
editor-neutral-name-taken = Un autre neutre s’appelle « { $name } ».

## Règles, places et fin

editor-special-rules = Règles spéciales
editor-rules-add = Ajouter une règle
editor-all-rules = Toutes les règles et les sorts…
editor-mend-for-rules = Elles pourront être modifiées une fois l’erreur du scénario corrigée.
editor-battle = La bataille
editor-battle-more = Autres fins, et toutes les options
editor-players = { $count } joueurs
editor-players-and-teams = { $players }, { $teams }
editor-no-army = Choisir une armée…
editor-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
editor-battle-lasts = Elle dure { $turns }.
editor-battle-points_to_win = Elle finit plus tôt si un camp mène avec { $amount }.
editor-battle-break_percent = Elle finit plus tôt si un camp a perdu { $amount } de son armée.
editor-battle-handicap = { $who } commence avec { $amount }.
editor-battle-add-points_to_win = Finir à un nombre de points
editor-battle-add-break_percent = Finir quand une armée cède
editor-battle-add-handicap = Donner de l’avance à un joueur
editor-in-side-panel = Choisissez-les à côté de la carte, sous **La bataille**.

## Erreurs

editor-bad-scenario = Le scénario a une erreur
editor-on-line = Ligne { $line } : { $message }
editor-names-nothing = Il nomme « { $name } », qui n’existe plus. Cliquez pour choisir autre chose.
editor-renamed = Le scénario nomme encore « { $old } », devenu « { $new } ».
editor-follow-name = Prendre le nouveau nom
editor-source = Le scénario en texte
editor-source-open = Modifier en texte
editor-source-help = Le TOML du scénario, avec ses commentaires. Il est enregistré à côté de la carte.
editor-source-sound = Il ne contient aucune erreur.
editor-briefing-hint = L’histoire que les joueurs lisent d’abord. Entrée commence un paragraphe.
editor-title-other-hint = S’il est vide, le premier titre sert
editor-briefing-other-hint = Si elle est vide, la première présentation sert
editor-objective = { $when } : { $points } { $way } { $thing } { $which }.
editor-objective-any = de n’importe quel nom
editor-objective-named = du nom de { $names }
editor-objective-such = ({ $such })
editor-objective-nothing-yet = (rien sur la carte pour l’instant)
editor-advice-sentence =
    **Cliquez sur un mot doré** pour le changer.{ $lit ->
        [yes] {" "}La carte montre ce dont il s’agit.
       *[no] {""}
    }
editor-print-short = Imprimer
editor-objective-if = Seulement si { $condition }
