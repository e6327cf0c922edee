nim-title = Nim
nim-tagline = Take the last match.
nim-advice = Take one or two matches.
nim-refusal-too_many = Take one or two, and no more than there are.
nim-outcome-last = { $winner } took the last match.
