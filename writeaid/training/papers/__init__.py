"""The experiments of the two papers, on public corpora."""
