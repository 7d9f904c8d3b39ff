"""The parties that the caption of an English judgment lists, each above or beside their role."""

import re

from lawaudit_gui.reading.people.english_runs import ANY_ROLE
from lawaudit_gui.reading.people.model import PARTY_ROLES, Person

_BETWEEN = re.compile(r"(?im)^\s*b ?e ?t ?w ?e ?e ?n\b[ :]*")
_ROLE = re.compile(
    rf"(?:^|\t|  |, |…|\.\.)[\s.…]*\(?(?:(?:first|second|third|\d\w\w) )?(?:{ANY_ROLE})"
    rf"(?:(?:[ ,/–—-]+\w+){{0,2}}|\(s\))[ /,.)]*$",
    re.I,
)
_NOT_A_NAME = re.compile(
    r"(?i)^\W*(?:and|v|vs|versus|the (?:queen|king)\b.*|r|\(?on the application of\)?|others|\(.*\))?\W*$"
)
# Indian courts give each party a block, with the name above the address.
_VERSUS = re.compile(r"(?im)^\W*(?:versus|v/s|vs)\W*$")
_TITLE_LINE = re.compile(r"COURT|JURISDICTION|(?i:\bno\.? ?\d+ ?(?:of|/) ?\d{4}\W*$)")
_CROWN = re.compile(r"(?im)^\W*(?:R|R ?E ?X|R ?E ?G ?I ?N ?A|HKSAR|the (?:king|queen))\W*\n\W*v\W*?$")
_ACCUSED = re.compile(
    r"\s*\n[ \t]*(?:\(\d+\) *)?(?![^\n]*(?i:judg|justice|reasons|court))"
    r"(?P<name>[A-Z][\w'’-]+(?:,? {1,2}[A-Za-z][\w'’-]+){1,4})(?:[ \t]*[(（\t][^\n]*)?[ \t]*(?=\n)"
)
_ITEM_NUMBER = re.compile(r"\s*(?:\(?\d+[.)]\s*)?")


def _accused(caption: str) -> list[Person]:
    """A criminal caption may give no roles: the accused are the lines below “Rex” and “v”."""
    people, line = [], _CROWN.search(caption)
    while line and (line := _ACCUSED.match(caption, line.end())):
        people.append(Person(" ".join(line["name"].split()), (line.span("name"),), "defendant"))
    return people


def caption_parties(caption: str) -> list[Person]:
    """In the caption's order. Only after “Between” can several lines before a role be names."""
    between = _BETWEEN.search(caption)
    parties: list[Person] = []
    waiting: list[tuple[int, int]] = []
    is_in_blocks = not between and _VERSUS.search(caption) is not None
    for line in re.compile(r"[^\n]+").finditer(caption, between.end() if between else 0):
        if is_in_blocks and (_VERSUS.match(line[0]) or _TITLE_LINE.search(line[0])):
            waiting = []
            continue
        role = _ROLE.search(line[0])
        words = re.sub(
            r"(?:, (?:in h[ie][sr]|et al|individually)\b.*|[ \t,]*\(\d+\))?[ \t,]*$",
            "",
            line[0][: role.start() if role else None],
        )
        start = _ITEM_NUMBER.match(words).end()  # type: ignore[union-attr]
        if not _NOT_A_NAME.match(words[start:]) and len(words) < 120 and ":" not in words:
            waiting.append((line.start() + start, line.start() + len(words)))
        if role and (own := next((name for name in PARTY_ROLES if role[name]), None)):
            spans = waiting if between else waiting[:1] if is_in_blocks else waiting[-1:]
            parties += [Person(" ".join(caption[a:b].split()), ((a, b),), own) for a, b in spans]
            waiting = []
    return parties or _accused(caption)
