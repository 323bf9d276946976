"""Spans, edits, normalisation, prose blocks and sentences."""
