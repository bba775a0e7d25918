"""The figures that a player may enter."""

SCORES = range(1000)
AMOUNTS = range(100)
THRESHOLDS = AMOUNTS[1:]
SUPPLY = range(21)
