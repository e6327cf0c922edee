"""The trainer: it learns all that is in `assets/learnt`, from nothing, under the real rules."""
