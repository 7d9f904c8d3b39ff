"""One spelling of Chinese text for patterns to match, with every offset unchanged."""

import re
from collections.abc import Callable
from functools import cache

from lawaudit_gui.case.text import HAN

_TRADITIONAL = re.compile("[為爲與於訴決審實證國務號陳張劉楊黃對時會這個來車]")
_FULL_WIDTH = ((":", "："), (",", "，"), (";", "；"), ("(", "（"), (")", "）"), ("\u3000", " "))


@cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC

    return cache(OpenCC("t2s").convert)


def simplified(text: str) -> str:
    """Traditional characters as simplified ones, one for one."""
    converted = {ord(old): _converter()(old) for old in set(re.findall(f"[{HAN}]", text))}
    return text.translate({code: new for code, new in converted.items() if len(new) == 1})


def is_traditional(text: str) -> bool:
    """Whether a text has any of the commonest traditional characters. Converting one costs far more."""
    return _TRADITIONAL.search(text) is not None


def folded(text: str) -> str:
    """The text in simplified characters and full-width punctuation."""
    for narrow, wide in _FULL_WIDTH:
        text = text.replace(narrow, wide)
    return simplified(text) if is_traditional(text) else text
