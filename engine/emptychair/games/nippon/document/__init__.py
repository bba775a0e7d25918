"""The example format, and the edits that a tap can make to it."""
