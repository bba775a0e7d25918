"""The spatial facts of a turn, worked out on a map."""
