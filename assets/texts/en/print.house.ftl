print-house-pieces = Pieces for the house rules
print-house-advice = Put a coin on the shaded cell of each track. Write a value that is off the track in its dashed box.
print-house-actions = Actions
print-house-table = The table
