"""Pictures of the map, and the controls that change a position."""
