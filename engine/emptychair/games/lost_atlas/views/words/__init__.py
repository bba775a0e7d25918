"""The sentences for every step, reason and question."""
