"""Corpora, fitting and evaluation. The app never imports this."""
