workshop-army-tab-units = Profil
workshop-army-tab-rules = Capacités
workshop-army-tab-spells = Sorts
workshop-army-about-rules = Des règles et des actions pour cette seule armée. Pour en réserver une à certaines unités, donnez-leur une étiquette dans leur profil, et nommez-la dans la règle.
workshop-army-about-spells = Des sorts et des miracles que seuls connaissent les lanceurs de cette armée.
