
## Les choix

house-advice-choose = **{ $source }** : choisissez une option dans le panneau.
house-advice-may = **{ $source }** : répondez oui ou non dans le panneau.
house-ask-choose = Choisissez une option.
house-ask-may = { $effects } **Le voulez-vous ?**
house-yes = Oui
house-no = Non

## Les conseils

house-suggest-pick = Option { $number } : { $option }
house-suggest-act = Utilisez « { $name } ».
house-suggest-act-with = Utilisez « { $name } » avec { $unit }.
