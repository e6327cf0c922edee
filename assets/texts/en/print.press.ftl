
## The print dialog and its flags

print-title = Print and play
print-low-ink = Low ink
print-low-ink-help = Outlines and pale tints in place of solid colour. Pictures are paler.
print-offset = Shift the backs
print-offset-help = For a printer whose two sides do not line up. Hold a printed sheet to the light with the backs towards you, and say how far their marks must move. Pieces that fold are not moved.
print-offset-x = To the right, in mm (less than 0: to the left)
print-offset-y = Down, in mm (less than 0: up)
print-paper-a4 = PDF for A4…
print-paper-letter = PDF for Letter…
print-bad-offset = "{ $text }" is not an offset. Give two numbers of millimetres, right and then down, as in: --duplex-offset 1.5,-0.5
print-offset-too-large = The backs can be shifted by { $most } mm at most, each way.

## A box of the sandbox

print-sandbox-pieces = Cards and tokens
print-sandbox-backs = Backs
print-sandbox-back-of = Back of { $name }
print-sandbox-contents = In the box
print-sandbox-two-sided = Print pages 1 to { $last } on both sides, turning on the long edge, and the rest on one side only.
print-sandbox-table = The table measures { $width } × { $depth } cm.
print-sandbox-empty = This box has no pieces yet.
print-sandbox-copies = { $name } ({ $count })
print-sandbox-notes = Notes on the pieces
print-sandbox-dice-and-counters = Dice and counters
print-sandbox-dice-advice = Cut on the solid lines. Fold a die on its dashes, and glue its tabs inside. Mark a track with a coin.
print-sandbox-roll = An ordinary die of { $faces } faces can stand in for this one:
print-sandbox-again = Roll again
print-sandbox-three-dice = Roll three dice of 10 faces for the digits, with 000 as 1000. Roll again above { $faces }.
print-sandbox-tiled =
    { $count ->
        [0] "{ $name }" is larger than the paper, so it is spread over pages to tape together.
       *[other] "{ $name }" and other pieces are larger than the paper, so they are spread over pages to tape together.
    }
print-sandbox-too-large = "{ $name }" measures { $width } × { $depth } cm, which takes { $pages } pages at true size. A kit has { $most } at most. Make it smaller.
print-sandbox-cut-short =
    { $count ->
        [one] One text is too long for its piece. It ends in a number, and the last page gives it in full.
       *[other] { $count } texts are too long for their pieces. Each ends in a number, and the last pages give them in full.
    }
print-box-help = **Print…** A PDF of this box, to cut out and play on a real table.
