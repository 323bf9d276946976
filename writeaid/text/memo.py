"""A cache whose size follows the text's."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

# Room for undone edits and previewed orders beside what the text itself needs.
_SPARE = 300


class Memo(Generic[Key, Value]):
    """It takes many keys at once, so that what is missing can be computed step by step for all of them."""

    def __init__(self, compute: Callable[[list[Key]], list[Value]], spare: int = _SPARE) -> None:
        self._compute, self._spare = compute, spare
        self._asked = 0
        self._values: OrderedDict[Key, Value] = OrderedDict()

    def __call__(self, keys: Sequence[Key]) -> list[Value]:
        values, self._asked = self._values, len(keys)
        if missing := list(dict.fromkeys(key for key in keys if key not in values)):
            values.update(zip(missing, self._compute(missing), strict=True))
        for key in keys:
            values.move_to_end(key)
        return [values[key] for key in keys]

    def remember(self, pairs: Iterable[tuple[Key, Value]]) -> None:
        for key, value in pairs:
            self._values[key] = value
            self._values.move_to_end(key)

    def trim(self, needed: int = 0) -> None:
        """Forgets all but the most recently used: `needed` of them, or as many as were last asked for."""
        for _ in range(len(self._values) - max(needed, self._asked) - self._spare):
            self._values.popitem(last=False)
