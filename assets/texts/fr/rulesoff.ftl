rulesoff-title = Retirer les règles
rulesoff-help = Copier cette position sur une table où tout est permis.
rulesoff-done = Les règles sont retirées. La partie quittée reste telle quelle dans les **parties enregistrées**.
rulesoff-too-large = Avec ses réserves à côté, cette table dépasserait { $most } cm : elle est trop grande pour être copiée.

## Pièces et emplacements

rulesoff-board = Plateau
rulesoff-dice = Dés
rulesoff-die = D{ $faces }
rulesoff-deck = Pioche
rulesoff-start = Départ
rulesoff-waiting = À placer
rulesoff-wall = Mur
rulesoff-walls = Murs
rulesoff-tiles = Tuiles
rulesoff-played = Tuiles jouées
rulesoff-unused = Dans la boîte
rulesoff-tokens = Jetons
rulesoff-wound = Blessure
rulesoff-flag = Drapeau ({ $name })
rulesoff-leader = { $name } (chef)
rulesoff-supply = Matériel
rulesoff-reserves = Réserves
rulesoff-left = Unités sorties
rulesoff-casualties = Pertes

## Leurs notes

rulesoff-line = { $name } : { $value }
rulesoff-stat = { $name }{"\u00a0"}{ $value }
rulesoff-profile = { $stats }.
rulesoff-played-by = Camp : { $name }.
rulesoff-wounded = Santé { $left } sur { $full } au retrait des règles.
rulesoff-was-routed = Son unité était en déroute.
rulesoff-had-acted = Son unité avait joué ce tour-là.

## Compteurs

rulesoff-trophies = Trophées
rulesoff-chase = Poursuite
rulesoff-round = Tour
rulesoff-turn = Tour
rulesoff-abilities = Capacités utilisées
rulesoff-skips = Tours à passer
rulesoff-misses = Activations à passer
rulesoff-extra_steps = Pas en plus
rulesoff-extra_walls = Murs en plus
rulesoff-extra_turns = Tours en plus
rulesoff-numbered = { $name } { $number }
rulesoff-released-light = Lumière libérée
rulesoff-released-dark = Ténèbres libérées
