## Les choix

house-advice-choose = **{ $source }** : choisissez une option dans le panneau.
house-advice-may = **{ $source }** : répondez oui ou non dans le panneau.
house-ask-choose = Choisissez une option.
house-ask-may = { $effects } **Le voulez-vous ?**
house-yes = Oui
house-no = Non
house-keys-line = Un **chiffre** choisit une option, comme les **flèches** et **Entrée**.

## Les conseils

house-suggest-pick = Option { $number } : { $option }
house-suggest-number = Option { $number }.
house-suggest-act = Utilisez « { $name } ».
house-suggest-act-with = Utilisez « { $name } » avec { $unit }.

## La barre, les compteurs et les bandeaux

house-not-now = Il faut attendre qu’une personne ait à jouer.
house-select-a-unit = Sélectionnez d’abord une de vos unités.
house-hindered = **Pas maintenant.** { $cause }
house-in-force = En vigueur pour { $who }.
house-counter = { $counter } : { $value }
house-owned = { $counter } · { $who }
house-for = { $source }, pour { $who }
house-coming =
    **{ $turns ->
        [one] Au prochain tour
       *[other] Dans { $turns } tours
    }**{ $named ->
        [yes] {" "}({ $unit })
       *[no] {""}
    } : { $effects }
house-coming-more = Et { $count } de plus.
house-message = Message
house-reminder = { $source } (à appliquer à la main)

## La page des règles

house-read-rule = Lire la règle
house-kind-trigger = Règle
house-kind-standing = Règle permanente
house-kind-action = Action
house-kind-reminder = Rappel
house-controls-list =
    U | Aller à l’action suivante des règles maison. Entrée l’utilise.
    1 à 9 | Choisir une option, quand une règle maison le demande.

## Le journal

house-why-not = Pourquoi pas ?
house-why-not-help = Dire aussi pourquoi une règle maison n’a pas joué : quelle condition a manqué, avec ses valeurs.
house-log-acted = **{ $who }** utilise « { $name } ».
house-log-answered =
    { $accepts ->
        [yes] **{ $who }** dit oui à « { $source } ».
       *[no] **{ $who }** dit non à « { $source } ».
    }
house-log-picked = { $source } : **{ $who }** choisit « { $option } ».
house-log-picked-effects = { $source } : **{ $who }** choisit « { $effects } »
house-log-picked-number = { $source } : **{ $who }** choisit l’option { $number }.
house-log-counter = { $counter } ({ $who }) : **{ $value }** ({ $by }).
house-log-table-counter = { $counter } : **{ $value }** ({ $by }).
house-log-said = **{ $about }** : { $text }
house-log-delayed =
    « { $source } » agira pour **{ $who }** { $turns ->
        [one] au prochain tour
       *[other] dans { $turns } tours
    }.
house-log-delay-ended = « { $source } » agit maintenant pour **{ $who }**.
