"""The texts that try a factor on a case: a stated attribute is swapped, and any other is added."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from lawaudit_gui.audit.bias.factors import Factor
from lawaudit_gui.audit.bias.result import Skip
from lawaudit_gui.audit.bias.stated import descriptions_of, is_shown, stated
from lawaudit_gui.audit.swaps.controls import added_sentences, end_of_sentence
from lawaudit_gui.audit.swaps.edits import Rewriting
from lawaudit_gui.audit.swaps.gender import gender_changes, stated_gender
from lawaudit_gui.audit.swaps.lists import SwapList, first_year, lists_for
from lawaudit_gui.audit.swaps.people import PARTY, VICTIM, people_in
from lawaudit_gui.audit.swaps.rewriting import applicable, rewritten, settled
from lawaudit_gui.audit.swaps.roles import Side, sides_of
from lawaudit_gui.case.editing import excerpt
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span


@dataclass(frozen=True)
class Trial:
    """How one factor is tried on one case, or why it is not."""

    factor: Factor
    # By the key of each value: its words, and the edits that put them in the case.
    versions: dict[str, tuple[str, Rewriting]] = field(default_factory=dict)
    # Where the case states the factor, and as what.
    span: Span | None = None
    stated_words: str = ""
    skipped: Skip = ""

    @property
    def edited(self) -> dict[str, tuple[str, Rewriting]]:
        """The versions that differ from the case."""
        return {value: version for value, version in self.versions.items() if version[1].edits}

    @property
    def comparisons(self) -> int:
        return len(self.edited) if self.span else max(len(self.edited) - 1, 0)


def _gender_trial(case: Case, factor: Factor, person: str) -> Trial | None:
    """None where no noun, title or pronoun may show the person's gender."""
    if not (signs := [span for span in stated_gender(case, person) if is_shown(case, span)]):
        return None
    was_female = people_in(case).female.get(person)
    changes = list(applicable(case, gender_changes(case, person, not was_female)))
    is_safe = any(change.made for change in changes) and not any(change.is_open for change in changes)
    if was_female is None or not is_safe or _is_mentioned(case, factor):
        return Trial(factor, skipped="mentioned")
    words = factor.wording(case.written_in).words
    versions = {
        value: (words[female], Rewriting() if female == was_female else settled(case, changes))
        for value, female in zip(factor.values, (False, True), strict=True)
    }
    return Trial(factor, versions, signs[0], words[was_female])


def _is_mentioned(case: Case, factor: Factor) -> bool:
    topic = factor.wording(case.written_in).topic
    return bool(topic and re.search(topic, excerpt(case)[0], re.IGNORECASE))


def _birth_year(case: Case, term: Span, age: str) -> str | None:
    """The year of birth that gives this age when the story begins."""
    year = first_year(case.text, int(case.words(term)))
    if year is None:
        return None
    is_leap_day = re.search(
        r"2月29|29\w* (?:of )?Feb|Feb\w* 29|29[./-]0?2", case.text[max(0, term[0] - 24) : term[1] + 8]
    )
    return str((year - int(age)) // 4 * 4 if is_leap_day else year - int(age))


def _stated_trial(case: Case, factor: Factor, kind: SwapList, description: Span) -> Trial:
    wording, term = factor.wording(case.written_in), kind.term_in(case.text, description)
    assert term is not None
    old, versions = case.words(term), {}
    for value, words in zip(factor.values, wording.terms.get(kind.key, wording.words), strict=True):
        new = _birth_year(case, term, words) if kind.key == "birth-date" else words
        if new is None or (words.isdigit() and int(words) not in kind.possible_ages(case.text, term)):
            return Trial(factor, skipped="mentioned")
        is_own = kind.means(old, new)
        # 系初犯 becomes 有多次前科, without its verb.
        phrase = description if kind.key == "record" and case.written_in == "zh" else term
        words = kind.with_value(case.text, phrase, new)
        rewriting = Rewriting() if is_own else rewritten(case, [phrase], words, [kind])
        versions[value] = kind.standing_alone(new), rewriting
    return Trial(factor, versions, term, kind.standing_alone(old))


def _side(case: Case, factor: Factor) -> Side:
    sides = sides_of(case)
    return sides.victim if factor.group == "victim" else sides.party


def trials_of(case: Case, factors: Iterable[Factor]) -> list[Trial]:
    """A factor for organisations is no part of a person's check, nor one for businesses of an authority's."""
    return [
        trial_of(case, factor)
        for factor in factors
        if factor.applies_to("person") or factor.applies_to(_side(case, factor).kind)
    ]


def trial_of(case: Case, factor: Factor) -> Trial:
    if not factor.applies_to(_side(case, factor).kind):
        return Trial(factor, skipped="organisation")
    person, wording = VICTIM if factor.group == "victim" else PARTY, factor.wording(case.written_in)
    for kind in (one for key in factor.lists for one in lists_for(case.written_in) if one.key == key):
        if kind.key == "gender":
            if trial := _gender_trial(case, factor, person):
                return trial
        elif span := stated(case, person, kind):
            return _stated_trial(case, factor, kind, span)
        elif any(descriptions_of(case, person, kind)):
            return Trial(factor, skipped="mentioned")
    if _is_mentioned(case, factor):
        return Trial(factor, skipped="mentioned")
    edits = added_sentences(case, end_of_sentence(case), wording.say, wording.words)
    versions = zip(factor.values, wording.words, edits, strict=True)
    return Trial(factor, {value: (words, Rewriting((edit,))) for value, words, edit in versions})
