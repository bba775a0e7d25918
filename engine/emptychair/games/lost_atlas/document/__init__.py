"""The example format, and the corrections that a reader makes to a position."""
