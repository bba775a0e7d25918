"""What is in the box: the components and the rules."""
