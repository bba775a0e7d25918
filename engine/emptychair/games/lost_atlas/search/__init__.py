"""Paths and routes. With `state.network`, the only home of packed integers."""
