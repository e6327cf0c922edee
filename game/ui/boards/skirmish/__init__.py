"""The board of any skirmish: a battlefield in centimetres, its armies, and the gestures that move them.

A scenario subclasses `SkirmishBoard`, and names there what it adds.
"""
