"""Who acts, what is legal, and what a move does."""
