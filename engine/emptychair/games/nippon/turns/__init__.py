"""The procedures: the Automa's turn, setup, scoring and the modules."""
