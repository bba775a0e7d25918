"""A whole solo game with no screen: who acts, what is legal, and what a move does."""
