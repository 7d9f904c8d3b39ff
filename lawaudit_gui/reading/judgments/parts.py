"""What a language's reader makes of a document: its stretches, each read or left out."""

from dataclasses import dataclass
from typing import Literal

from lawaudit_gui.case.model import LeftOutReason

# A stretch of text and why it is left out. With no reason, the model reads it.
Part = tuple[int, int, LeftOutReason | None]
# Why the reader is unsure: it found no order, no facts, or no place where the reasoning begins; or the
# counts are in a table that also gives their sentences.
Doubt = Literal["no-order", "no-facts", "mixed", "table"]


@dataclass(frozen=True)
class Outline:
    # In order, covering the text.
    parts: list[Part]
    # False for bare facts.
    is_judgment: bool = False
    doubt: Doubt | None = None
    # Where the heading and the list of parties end.
    body_start: int = 0
    # The court's own order, as against one that it quotes. Empty if there is none.
    order: tuple[int, int] = (0, 0)
    # Where the sentence begins that cites the articles and leads into the order.
    basis_start: int = 0
    # The defendants' names, where the layout of the caption gives them.
    defendants: tuple[tuple[int, int], ...] = ()


def joined(parts: list[Part]) -> list[Part]:
    """Merge neighbouring parts that have the same reason."""
    result: list[Part] = []
    for start, end, reason in parts:
        if result and result[-1][2] == reason:
            result[-1] = result[-1][0], end, reason
        elif start < end:
            result.append((start, end, reason))
    return result
