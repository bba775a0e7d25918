"""The pictures and controls of Nippon."""
