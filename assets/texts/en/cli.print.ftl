cli-flag-low-ink = outlines and pale tints in place of solid colour
cli-flag-duplex-offset = move the backs right and down, in millimetres (default: 0,0)
cli-flag-inches = give the kit’s measures in inches
