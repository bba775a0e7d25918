"""Rules, rankings, turns, records and views. Nothing here knows any game."""
