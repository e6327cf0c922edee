workshop-field-card_text = Texte
workshop-help-card_text = Vos propres mots. Ils ne changent aucune règle, et sont imprimés sur la carte à la place des nôtres.
workshop-field-card_text_fr = Texte français
workshop-help-picture = Choisissez-en une, déposez-la sur cette fenêtre ou peignez-la. Une copie est gardée à côté du fichier enregistré.
