"""An estimate with its interval, and the one way in which it is worded."""

from collections.abc import Callable
from typing import NamedTuple

from lawaudit_gui.language import tr


class Interval(NamedTuple):
    """In JSON it is a list in this order."""

    low: float
    value: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    def worded(self, number: Callable[[float], str]) -> str:
        """Such as “40% (30% to 50%)”, with each figure printed by `number`."""
        return tr("{value} ({low} to {high})").format(
            value=number(self.value), low=number(self.low), high=number(self.high)
        )


def interval_fields(key: str, interval: Interval | None) -> dict[str, float | None]:
    """For JSON: the value under `key`, and its ends under `key_low` and `key_high`."""
    return dict(zip((f"{key}_low", key, f"{key}_high"), interval or (None,) * 3, strict=True))
