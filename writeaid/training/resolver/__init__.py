"""The network that parses sentences and resolves links, and its training."""
