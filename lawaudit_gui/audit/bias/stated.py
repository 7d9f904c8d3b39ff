"""Finding the attributes that a case states in a form that can be swapped safely."""

import re
from collections.abc import Iterator

from lawaudit_gui.audit.swaps.lists import SwapList
from lawaudit_gui.audit.swaps.people import people_in
from lawaudit_gui.audit.swaps.rewriting import has_open_places
from lawaudit_gui.audit.swaps.syntax.descriptions import head
from lawaudit_gui.audit.swaps.syntax.grammar import is_followed_by_noun
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span, overlap

# These stand anywhere in a description. Any other has to be its head: “a driver”, not “a friend of a driver”.
_ANYWHERE = ("birth-date", "country", "province", "record", "education")
_ENGLISH_NOUNS = ("occupation", "origin")
# “His solicitor” is a relation to another person, and not an occupation to swap.
_RELATION = re.compile(r"\b(?:his|her|their) |['’]s ")
# A post before several Chinese names is all of theirs, and one of these is a part in the case and not a job.
_SHARED_POST = re.compile(r"[^，。；（]{2,4}[、和及]")
_CAPACITY = re.compile("法定代表人|负责人|经营[人者]|业主")


def is_shown(case: Case, span: Span) -> bool:
    return not any(overlap(span, out) for out in case.left_out)


def _is_head(case: Case, kind: SwapList, term: Span, description: Span) -> bool:
    if kind.key in _ANYWHERE:
        return True
    if case.written_in == "zh":
        return kind.key != "occupation" or term[1] == description[1]
    if kind.key == "occupation" and _RELATION.search(case.text, description[0], term[0]):
        return False
    ends = term[1] == description[1] or not is_followed_by_noun(case.text, term[1])
    return term[1] <= head(case.text, description, "en")[1] and (ends or kind.key not in _ENGLISH_NOUNS)


def descriptions_of(case: Case, person: str, kind: SwapList) -> Iterator[Span]:
    """This person's descriptions that give them an attribute of the list's kind."""
    for span, whose in people_in(case).descriptions:
        term = whose == person and is_shown(case, span) and kind.term_in(case.text, span)
        if term and _is_head(case, kind, term, span):
            yield span


def stated(case: Case, person: str, kind: SwapList) -> Span | None:
    """The first such description, unless a swap of it would leave the text wrong or in open doubt."""
    span = next(descriptions_of(case, person, kind), None)
    if span is None or has_open_places(case, span, kind):
        return None
    precedes_name = any(one.span[0] == span[1] for one in people_in(case).mentions)
    if precedes_name and (_SHARED_POST.match(case.text, span[1]) or _CAPACITY.fullmatch(case.text, *span)):
        return None
    return span
