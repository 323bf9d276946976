"""Training of the model that decides voice findings."""
