"""The window, and the worker process that analyses for it."""
