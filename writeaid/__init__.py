"""Finds where a reader of Japanese will lose the thread, and offers the mend."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from writeaid.advice.findings import Finding, Level, Suggestion
    from writeaid.analyzer import Analyzer
    from writeaid.discourse.results import Link, Order
    from writeaid.errors import StaleSuggestionError, TextTooLongError, WriteaidError
    from writeaid.report import Report
    from writeaid.text.spans import Span

__all__ = [
    "Analyzer",
    "Finding",
    "Level",
    "Link",
    "Order",
    "Report",
    "Span",
    "StaleSuggestionError",
    "Suggestion",
    "TextTooLongError",
    "WriteaidError",
]

_MODULES = ("errors", "text.spans", "discourse.results", "advice.findings", "report", "analyzer")


def __getattr__(name: str) -> object:
    """Imports on first use, so that the editor's window opens without waiting for the models' libraries."""
    modules = (import_module(f"writeaid.{module}") for module in _MODULES if name in __all__)
    for module in modules:
        if hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module 'writeaid' has no attribute {name!r}")
