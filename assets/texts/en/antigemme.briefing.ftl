## On a scenario's map

antigemme-briefing-own-points = Pairs of gems and felled columns score as usual (A16).
antigemme-award-pairs = Pairs of gems
antigemme-award-column = Columns felled
