"""The spatial facts of a turn, asked of a player who has given no map."""
