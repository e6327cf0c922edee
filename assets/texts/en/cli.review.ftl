cli-about-review = Review a saved game: the chances, the turning points and the costliest decisions.
cli-word-file-review = a saved game
