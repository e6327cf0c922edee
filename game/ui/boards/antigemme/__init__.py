"""The board of L'Anti Gemme: a battlefield in centimetres, its armies, and the gestures that move them."""
