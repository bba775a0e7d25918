"""What is on the table, and what the player keeps between games."""
