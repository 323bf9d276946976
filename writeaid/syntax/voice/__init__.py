"""Rewriting a clause between the active and the passive."""
