"""The largest input that writeaid takes."""

MOST_CHARACTERS = 1_000_000
MOST_BYTES = 100_000_000
"""Of a Word file, which may hold pictures, and of the XML inside it."""
