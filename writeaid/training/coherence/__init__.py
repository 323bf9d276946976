"""Training of the coherence score."""
