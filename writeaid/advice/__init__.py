"""The checks, each from an analysed passage to findings."""
