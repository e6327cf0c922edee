
## La fiche du scénario

print-skirmish-facts =
    { $game } · { $seats } joueurs · { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    }
print-skirmish-by = Un scénario de { $name }
print-skirmish-caption = Échelle 1/{ $ratio }. Centres en centimètres, depuis la gauche puis depuis le haut.
print-skirmish-continued = Le scénario, suite
print-skirmish-key = Sur le plan
print-skirmish-victory = Victoire
print-skirmish-term = **{ $title }.** { $detail }
print-skirmish-key-line = **{ $name }** · { $about }. { $where }
print-skirmish-of-size = { $kind }, taille { $size }
print-skirmish-passable = Terrain dégagé
print-skirmish-hidden = Jetons face cachée
print-skirmish-about-hidden = Mélangez { $mix }
print-skirmish-about-token = Jeton
print-skirmish-about-route = Itinéraire
print-skirmish-about-zone =
    Zone, tenue { $by ->
        [power] à la Puissance
        [cost] au coût
       *[models] au nombre
    }
print-skirmish-about-building =
    Structure{ $owned ->
        [yes] {" "}de { $who }
       *[no] {""}
    }, Résistance { $resilience }, Santé { $health }, taille { $size }
print-skirmish-about-entry =
    Entrée{ $owned ->
        [yes] {" "}pour { $who }
       *[no] {""}
    }
print-skirmish-about-exit =
    Sortie{ $owned ->
        [yes] {" "}pour { $who }
       *[no] {""}
    }
print-skirmish-place = ({ $x } ;{"\u00a0"}{ $y })
print-skirmish-at = En { $places }
print-skirmish-shape-at = { $shape }, en { $places }
print-skirmish-patch = Environ { $width } × { $depth }
print-skirmish-strip = { $width } de large, de { $first } à { $last }
print-skirmish-line = De { $first } à { $last }
print-skirmish-along =
    { $depth } de profondeur, le long du bord { $edge ->
        [left] gauche
        [right] droit
        [top] supérieur
       *[bottom] inférieur
    }

## L’aide de jeu

print-skirmish-reference = Aide de jeu
print-skirmish-reference-advice = Avec les valeurs de ce scénario, dont les règles spéciales priment. On mesure de bord à bord.
print-skirmish-credit = Les règles d’escarmouche et les dessins sont ceux de Tablée. L’ordre du tour, la table des tests et les tranches de portée s’inspirent de descriptions publiques de Confrontation et d’AT-43, de Rackham.
print-skirmish-chapter-turn = Un tour
print-skirmish-chapter-tests = Les tests
print-skirmish-chapter-activation = Une activation
print-skirmish-chapter-moving = Se déplacer
print-skirmish-chapter-attacks = Les attaques
print-skirmish-chapter-morale = Le moral
print-skirmish-chapter-objects = Sur cette table
print-skirmish-reference-start = **Pour se déployer**, faites un jet tactique. Le joueur qui suit le vainqueur pose une unité, puis chacun à son tour. Les éclaireurs viennent en dernier, sur toute la table à plus de { $scout_distance } cm de l’ennemi.
print-skirmish-reference-roll = **1. Jet tactique**, une fois les réserves arrivées : un dé plus votre meilleure Autorité. Le vainqueur dit qui commence.
print-skirmish-reference-activate = **2. Activations.** Activez une unité à tour de rôle, jusqu’à ce que toutes aient agi.
print-skirmish-reference-control = **3. Contrôle.** Les neutres agissent, les zones changent de mains et les objectifs rapportent.
print-skirmish-reference-test = Ôtez la difficulté de votre valeur pour savoir ce que demande chaque dé. Un 6 donne un dé de plus.
print-skirmish-needs =
    { $needs ->
        [none] Échec
        [all] Auto
       *[die] { $face }+
    }
print-skirmish-reference-orders = Un déplacement, un tir ou une frappe, et un sort, dans n’importe quel ordre. On ne bouge plus après avoir frappé.
print-skirmish-reference-walk = **Marcher** jusqu’à son Mouvement, sans finir au contact.
print-skirmish-reference-run = **Courir** jusqu’à Mouvement × { $run_factor }, sans tir ni sort.
print-skirmish-reference-assault = **Donner l’assaut** jusqu’à Mouvement × { $assault_factor }, sans tir, pour finir au contact d’une cible, que l’on peut frapper.
print-skirmish-reference-engaged = **Engagée**, une unité serre les rangs jusqu’à son Mouvement et frappe, ou s’éloigne au pas sans rien faire d’autre.
print-skirmish-reference-ground = On ne traverse que ses amis. Le terrain **difficile** compte × { $difficult_factor }, sauf sous une route ou un pont.
print-skirmish-reference-cohesion = Une unité finit en une seule chaîne, sans écart de plus de { $cohesion } cm.
print-skirmish-reference-sight =
    **La vue** va de centre à centre. Elle est coupée par une structure, ou par un décor plus haut que les deux figurines et qui n’en contient aucune.{ $sight ->
        [0] {""}
       *[other] {" "}Elle porte à { $sight } cm.
    }
print-skirmish-reference-shoot = **Tirer**, si l’on est libre, sur une cible libre que le chef voit à portée. Testez la Précision, à 1 par tranche entière de { $range_band } cm, plus { $cover_penalty } si plus de la moitié de la cible est à couvert.
print-skirmish-reference-strike = **Frapper** avec chaque figurine au contact : Attaque contre Défense.
print-skirmish-reference-wounds = **Blesser** : pour chaque touche, Force contre Résistance. Un succès ôte 1 en Santé, d’abord à une figurine blessée, puis à la plus proche.
print-skirmish-reference-cast = **Lancer un sort** sur une cible en vue et à portée : sa Précision contre sa difficulté.
print-skirmish-reference-courage = La première fois qu’une unité tombe à { $morale_percent }{"\u00a0"}% de ses figurines, testez son **Courage** avec un dé, à { $morale_difficulty }.
print-skirmish-reference-fear = Après un assaut, une unité qui ne cause pas la **peur** teste son Courage contre la peur de l’autre.
print-skirmish-reference-routed = En cas d’échec, elle est **en déroute**. Elle fuit de Mouvement × { $flee_factor } vers son bord, et elle est perdue si elle l’atteint. Activée, elle ne fait que retenter le test, pour se rallier ou fuir.
print-skirmish-reference-zones = Une **zone** revient, à chaque contrôle, au camp qui y a strictement le plus. Il suffit qu’un socle y morde. Les neutres et les unités en déroute ne comptent pas.
print-skirmish-reference-tokens = Une unité prend les **jetons** qu’elle touche en fin d’activation, dans la limite de sa Puissance, et les retourne. Elle les lâche si elle est en déroute ou détruite.
print-skirmish-reference-structures = Une **structure** arrête les déplacements et la vue. Les coups la touchent toujours, et n’ont qu’à blesser. Ni les sorts ni les tirs ne l’entament, sauf l’artillerie. Un camp n’attaque pas les siennes.
print-skirmish-reference-neutrals = Un **neutre** bouge et attaque au plus une fois par tour : dès qu’un déplacement finit à sa portée, sinon en fin de tour. Il n’est jamais en déroute. Pour le toucher, donnez-lui l’assaut.
print-skirmish-reference-reserves = Les **réserves** se déploient tout entières dans leur entrée, ou à { $edge_depth } cm au plus de leur bord, et agissent dès ce tour. Faute de place, elles attendent.
print-skirmish-reference-exits = Une unité qui a un socle dans une **sortie** peut partir avec tout ce qu’elle porte, sauf en déroute.
print-antigemme-reference-puppets = Au début du tour, chaque colonne debout fait sortir { $appear_dice }d6 **pantins**, dans la limite de ses places. Ils attaquent tout combattant à moins de { $zone } cm d’elle, ne vont pas plus loin, et rentrent quand il n’y en a plus.
print-antigemme-reference-gems = Un pantin tué laisse une **gemme**. Une unité en porte autant qu’elle a de Puissance. À chaque tour, une paire de Lumière et de Ténèbres rapporte { $elixir_per_pair } PE. Pour { $elixir_cost } PE, une unité ajoute { $elixir_bonus } à tous les tests de son activation.
print-antigemme-reference-columns = Aucune **colonne** ne tombe avant que { $first_lock } paires aient été libérées, ni la seconde avant { $second_lock }.
print-antigemme-reference-points = { $pairs_needed } paires valent { $pairs_points } **PV**, et une colonne abattue { $column_points }.

## La feuille de marque

print-skirmish-score = Feuille de marque
print-skirmish-score-advice = Notez les points dans les cases blanches. Un objectif ne rapporte rien dans une case grise.
print-skirmish-score-turn = Tour { $turn }
print-skirmish-score-end = Fin
print-skirmish-score-worth =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } { $most ->
        [yes] à qui en a le plus
       *[no] à chaque fois
    }
print-skirmish-score-running = Total cumulé
print-skirmish-score-from = Avec { $points } d’avance
print-skirmish-score-player = Joué par
print-skirmish-score-losses =
    PA perdus, sur { $pa }{ $breaks_at ->
        [0] {""}
       *[other] {" "}(rupture à { $breaks_at })
    }
print-skirmish-score-winner = Vainqueur
print-skirmish-score-date = Date
print-antigemme-score-own = Gemmes et colonnes

## Cartes et pions

print-skirmish-counters = Pions en taille réelle
print-skirmish-tokens = Jetons de { $cm } cm, à plier sur les pointillés et à coller
print-skirmish-flags = Marqueurs pour qui tient une zone
print-skirmish-artillery = Artillerie : ses tirs peuvent endommager une structure.
print-skirmish-neutral-facts =
    Neutre · { $models ->
        [one] 1 figurine
       *[other] { $models } figurines
    } · socle de { $base } cm · taille { $size }
print-skirmish-structure-facts = Structure · taille { $size }
print-skirmish-askew = { $shape }, tourné comme sur le plan
print-skirmish-tags = Étiquettes : { $tags }.
print-special-pieces = Matériel des règles spéciales
