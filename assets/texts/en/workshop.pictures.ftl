workshop-field-card_text = Text
workshop-help-card_text = Your own words for it. They change no rule, and are printed on the card in place of ours.
workshop-field-card_text_fr = French text
workshop-help-picture = Choose one, drop one on this window, or paint one. A copy is kept beside the file that you save.
