"""A variant's text as edits to the case's own: applying them, finding them, and showing them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from lawaudit_gui.case.editing import excerpt, moved
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span, normalised, sentences, whole_words
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.sections.model import MarkedText

_TOKEN = re.compile(r"[A-Za-z0-9À-ɏ]+|.", re.DOTALL)
# A longer passage that differs throughout is one edit.
_MOST_COMPARISONS = 4_000_000
# A change of up to this many Chinese characters is marked whole.
_CHINESE_WORD = 8


class Edit(NamedTuple):
    """`words` in place of the case's text from `start` to `end`."""

    start: int
    end: int
    words: str

    @property
    def span(self) -> Span:
        return self.start, self.end


class Rewriting(NamedTuple):
    # In order, and none overlaps another.
    edits: tuple[Edit, ...] = ()
    # What the user should decide. A doubt that is also an edit was made as a guess, and any other was not
    # made. One whose words are the text's own proposes nothing: that place may no longer fit.
    doubts: tuple[Edit, ...] = ()

    def decided(self, decisions: Mapping[Span, bool]) -> "Rewriting":
        """With the doubts at these places settled: true to make the change, false to leave the text."""
        settled = [doubt for doubt in self.doubts if doubt.span in decisions]
        edits = {*self.edits} - {*settled} | {doubt for doubt in settled if decisions[doubt.span]}
        return Rewriting(tuple(sorted(edits)), tuple(one for one in self.doubts if one not in settled))


class Change(NamedTuple):
    """An edit that a rule suggests, whether it is made, and how sure that decision is."""

    edit: Edit
    made: bool = True
    sure: bool = True
    # Whether the text may well be wrong here, and not only worth a look. The bias check tries no such text.
    is_open: bool = False


def doubt_at(case: Case, span: Span, is_open: bool = False) -> Change:
    """Marks words that may no longer fit, and proposes nothing for them."""
    return Change(Edit(*span, case.words(span)), made=False, sure=False, is_open=is_open)


def _common_ends(old: str, new: str) -> tuple[str, str, str, str]:
    """The words that both begin with, what differs in each, and the words that both end with."""
    olds, news, ends = _TOKEN.findall(old), _TOKEN.findall(new), (list[str](), list[str]())
    for at, shared in zip((0, -1), ends, strict=True):
        while olds and news and olds[at] == news[at]:
            shared.append(olds.pop(at))
            del news[at]
    return "".join(ends[0]), "".join(olds), "".join(news), "".join(reversed(ends[1]))


def _party_after(case: Case, edits: Sequence[Edit], text: str) -> str:
    """The party's name follows the text, as “the nurse” or “Mr Lee” has to."""
    party, was_named = case.defendant, case.defendant.casefold() in case.text.casefold()
    if was_named and party.casefold() in text.casefold():
        return party
    for edit in edits:
        pair = (re.sub(r"(?i)^(?:an?|the) ", "", words) for words in (case.words(edit.span), edit.words))
        _, old, new, _ = _common_ends(*pair)
        if old.strip() and (found := re.search(whole_words(old), party)):
            renamed = party[: found.start()] + new + party[found.end() :]
            if renamed.casefold() in text.casefold() if was_named else len(old) > 1:
                return renamed
    return party


def moved_span(span: Span, edits: Sequence[Edit]) -> Span:
    """Where a span lies after the edits. Words that replace part of it belong to it, and those at its edge do
    not."""

    def place(at: int, is_start: bool) -> int:
        before = [edit for edit in edits if edit.start < at or (is_start and edit.span == (at, at))]
        growth = sum(len(edit.words) - (edit.end - edit.start) for edit in before)
        return max(at, before[-1].end if before else 0) + growth

    return place(span[0], True), place(span[1], False)


def applied(case: Case, edits: Sequence[Edit]) -> Case:
    """The case as edited."""
    ends = [0, *(edit.end for edit in edits)]
    text = "".join(case.text[end : edit.start] + edit.words for end, edit in zip(ends, edits, strict=False))
    text += case.text[ends[-1] :]
    edited = moved(case, text, lambda span: moved_span(span, edits))
    return edited.changed(defendant=_party_after(case, edits, text), language=case.written_in)


def shown_text(case: Case, edits: Sequence[Edit]) -> str:
    """The edited text as the model reads it."""
    return excerpt(applied(case, edits))[0]


def _diff(old: Sequence[str], new: Sequence[str]) -> Iterator[Edit]:
    offsets = [0, *accumulate(map(len, old))]
    for tag, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag != "equal":
            yield Edit(offsets[start], offsets[end], "".join(new[first:last]))


def _kept_starts(case: Case) -> tuple[str, list[tuple[int, int]]]:
    """The text that the model reads, and where each kept part starts in it and in the case."""
    shown, move = excerpt(case)
    return shown, [(move(span)[0], span[0]) for span in case.kept]


def _mapped(starts: Sequence[tuple[int, int]], span: Span) -> Span:
    """A span moved from the first kind of offset in `starts` to the second."""

    def place(at: int, is_start: bool) -> int:
        old, new = ([pair for pair in starts if pair[0] < at + is_start] or starts[:1])[-1]
        return at - old + new

    return place(span[0], span[0] < span[1]), place(span[1], False)


def edits_to(case: Case, text: str) -> tuple[Edit, ...]:
    """The edits after which the model reads this text."""
    shown, starts = _kept_starts(case)
    if not (text := normalised(text).rstrip()):
        raise UserError(tr("The corrected text is empty."))
    text += shown[len(shown.rstrip()) :]
    # Sentences are compared first, as comparing all the words of a judgment takes quadratic time.
    old, new = ([one[start:end] for start, end in sentences(one)] for one in (shown, text))
    edits = []
    for block in _diff(old, new):
        olds, news = _TOKEN.findall(shown[block.start : block.end]), _TOKEN.findall(block.words)
        whole = [Edit(0, block.end - block.start, block.words)]
        for edit in _diff(olds, news) if len(olds) * len(news) < _MOST_COMPARISONS else whole:
            edits.append(
                Edit(*_mapped(starts, (block.start + edit.start, block.start + edit.end)), edit.words)
            )
    return tuple(edits)


def marked(case: Case, rewriting: Rewriting) -> MarkedText:
    """What the model reads, with the old words struck, the new ones inserted, and the doubts marked."""
    shown, starts = _kept_starts(case)
    starts, at = [(start, place) for place, start in starts], 0
    runs: list[tuple[str, str]] = []
    for edit in sorted({*rewriting.edits, *rewriting.doubts}):
        start, end = _mapped(starts, edit.span)
        runs.append((shown[at:start], ""))
        if edit not in rewriting.edits:
            runs.append((shown[start:end], "unsure"))
        else:
            # Of a longer phrase only the words that differ are marked.
            is_word = end - start <= _CHINESE_WORD and not edit.words.isascii()
            first, old, new, rest = (
                ("", shown[start:end], edit.words, "")
                if is_word
                else _common_ends(shown[start:end], edit.words)
            )
            runs += [
                (first, ""),
                (old, "struck"),
                (new, "unsure" if edit in rewriting.doubts else "inserted"),
                (rest, ""),
            ]
        at = end
    return MarkedText([run for run in (*runs, (shown[at:], "")) if run[0]])


def changed_words(case: Case, edits: Iterable[Edit]) -> tuple[tuple[str, str], ...]:
    """Each different change once, as its old and new words."""
    return tuple(dict.fromkeys((case.words(edit.span), edit.words) for edit in edits))
