"""Measures of the shipped pipeline."""
