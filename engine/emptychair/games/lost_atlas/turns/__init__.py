"""The Conglomerate's procedures, which are the same with a map and without."""
