cli-about-review = Analyser une partie enregistrée : les chances, les tournants et les décisions les plus coûteuses.
cli-word-file-review = une partie enregistrée
