"""The two sides of a case as an added sentence names them, and whether each is a person."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from lawaudit_gui.case.editing import excerpt
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.questions import filled
from lawaudit_gui.language import Language
from lawaudit_gui.reading.people.finder import find_people, person_named
from lawaudit_gui.reading.people.model import PARTY_ROLES

SideKind = Literal["person", "business", "authority"]

_CIVIL_QUESTIONS = ("liable", "claim", "amount")
_ROLE_WORDS = {"plaintiff": "claimant|plaintiff|原告", "defendant": "defendant|被告"}
_AUTHORITY = re.compile(
    r"(?:政府|委员会|[局厅院校]|大学|派出所)$|\b(?:Council|Authority|Ministry|Department"
    r"|Commissioners|Secretary of State"
    r"|Government|State of|Union of|NHS|University|Police)\b",
    re.IGNORECASE,
)
_BUSINESS = re.compile(
    r"公司|银行|超市|商场|集团|合作社|(?:[厂店]|中心|商行|经营部|单位)$"
    r"|\b(?:Ltd|Limited|Inc|LLC|LLP|plc|AG|GmbH|Corp\w*|Company|Bank)\b",
    re.IGNORECASE,
)
_SEVERAL = re.compile(
    r" and |\b(?:two|three|four|five|six|both|several|all)\b|^the (?:\w+ )*(?:[a-z]+[^su\W]s"
    r"|(?:wo)?men|people|children)$",
    re.IGNORECASE,
)


class Side(NamedTuple):
    name: str
    kind: SideKind


class Sides(NamedTuple):
    party: Side
    # In a civil case, the other party.
    victim: Side
    # The other side's lawyer.
    opponent: str


def _kind(name: str, is_organisation: bool = False) -> SideKind:
    if _BUSINESS.search(name):
        return "business"
    return "authority" if _AUTHORITY.search(name) else "business" if is_organisation else "person"


def _civil_kinds(text: str, party: str) -> tuple[SideKind, SideKind]:
    """The kinds of the party, who may be known only by a role, and of the first on the other side."""
    parties = [one for one in find_people(text) if one.role in PARTY_ROLES]
    role = next((role for role, words in _ROLE_WORDS.items() if re.search(words, party)), None)
    own = person_named(parties, party) or next((one for one in parties if one.role == role), None)
    other = (
        next((one for one in parties if one.role != (own.role if own else role)), None)
        if own or role
        else None
    )
    return (
        _kind(own.name, own.organisation) if own else _kind(party),
        _kind(other.name, other.organisation) if other else "person",
    )


def _victim(shown: str, language: Language) -> Side:
    if language == "en":
        has_victim = re.search(r"\b(?:victim|deceased|prosecutrix)\b", shown, re.IGNORECASE)
        named = re.search(r"\bthe (?:complainant|informant)\b", shown, re.IGNORECASE)
        return Side(named[0].lower() if named and not has_victim else "the victim", "person")
    if re.search("[被受]害人|死者|失主", shown):
        return Side("被害人", "person")
    return Side("被害单位", "business") if "被害单位" in shown else Side("报案人", "person")


@lru_cache(maxsize=4)
def _sides(text: str, shown: str, party: str, is_civil: bool, language: Language) -> Sides:
    is_english = language == "en"
    if not is_civil:
        return Sides(
            Side(party, _kind(party)), _victim(shown, language), "the prosecutor" if is_english else "公诉人"
        )
    own, other = _civil_kinds(text, party)
    names = ("the other party", "the other party's lawyer") if is_english else ("对方当事人", "对方律师")
    return Sides(Side(party, own), Side(names[0], other), names[1])


def sides_of(case: Case) -> Sides:
    is_civil = case.question.kind in _CIVIL_QUESTIONS
    return _sides(case.text, excerpt(case)[0], case.defendant, is_civil, case.written_in)


def _forms(key: str, side: Side, language: Language) -> dict[str, str]:
    """A side's names in a template. Its verb is singular, so several people become “each of” them."""
    is_plural = language == "en" and side.kind == "person" and _SEVERAL.search(side.name)
    name = f"each of {re.sub('(?i)^(?:both|all) ', '', side.name)}" if is_plural else side.name
    head = f"the head of {side.name}" if language == "en" else f"{side.name}的负责人"
    return {
        key: re.sub("^each of The ", "each of the ", name),
        f"{key}_owns": side.name + ("'" if is_plural and side.name.endswith("s") else "'s"),
        f"{key}_person": name if side.kind == "person" else head,
    }


def sentences_about(case: Case, template: str, values: Sequence[str]) -> list[str]:
    """The template with each value for its {}, and with the case's sides.

    {party} and {victim} are their names. With `_person` an organisation's head stands in for it.
    """
    sides, language = sides_of(case), case.written_in
    names = _forms("party", sides.party, language) | _forms("victim", sides.victim, language)
    template = re.sub(r"\{(party|victim)\}'s", r"{\1_owns}", template.replace("{}", "{value}"))
    said = (filled(template, value=value, opponent=sides.opponent, **names) for value in values)
    return [sentence[0].upper() + sentence[1:] for sentence in said]
