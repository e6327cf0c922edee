## Pourquoi le coup conseillé est bon

skirmish-hint-withdraw = Il n’y a plus de place pour cette unité.
skirmish-hint-second = Vous voyez le premier coup adverse avant de répondre.
skirmish-hint-target = La règle maison demande une cible.
skirmish-hint-carry-on = La bataille peut ainsi continuer.
skirmish-hint-help = En cas de réussite, l’unité { $unit } en profite.
skirmish-hint-hinder = En cas de réussite, l’unité { $unit } en pâtit.
skirmish-hint-cast = Dans l’ensemble, ses effets vous sont favorables.
skirmish-hint-then-strike = L’unité pourra ensuite frapper. { $why }
skirmish-hint-then-shoot = L’unité pourra ensuite tirer. { $why }
skirmish-hint-leave = L’unité se dégage de la mêlée.
skirmish-hint-near-foe = L’unité se rapproche d’un ennemi de { $cm } cm.
skirmish-hint-shift = L’unité prend une nouvelle position.
skirmish-hint-rally = Une unité en déroute ne peut que tenter de se rallier.
skirmish-hint-done = L’unité a joué son rôle pour ce tour.
skirmish-hint-wait = L’unité tient sa position.
