"""The words of a case that say who someone is, and the clauses that tell of another person's actions."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from lawaudit_gui.audit.swaps.lists import fitting, lists_for
from lawaudit_gui.audit.swaps.people import PARTY, VICTIM, people_in
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import Span, overlap, sentences, trimmed
from lawaudit_gui.reading.people.finder import find_people

# What may stand between the start of a clause and its subject.
_BEFORE_SUBJECT = re.compile(
    r"(?:(?:and|but|then|later|meanwhile|afterwards|while|that|the|mr|ms|mrs|co-accused|co-defendant)\W+)*"
    r"|(?:其间|期间|随后|其后|之后|事后|而|后|[并后]?由)?(?:同案犯|同案人|被告人|被告)?",
    re.IGNORECASE,
)
# What stands before the name of someone to whom a thing is done. A text often gives a victim no title.
_BEFORE_OBJECT = re.compile(
    r"(?:[将把致对]|致使|殴打|打伤|砍伤|威胁|骗取|获取|盗走|抢走|\b(?:hit|struck|stabbed|punched|kicked|beat|shot|killed|robbed"
    r"|(?:attack|assault|threaten|cheat)(?:ed|ing)?|deceived|injur(?:ed|ing)) (?:(?:Mrs?|Ms|Miss)\.? )?)$"
)
_JOINS = re.compile(r"(?:（[^）]*）)?(?: (?:and|with)(?: an?| the)? |(?:[、与和及]|伙同)(?:被告人)?)")
# An attribute that the law may take into account is not proposed as forbidden.
_MAY_COUNT = ("record", "age", "birth-date")
# Such a word tells someone's gender, but it is there for the relationship, on which an offence may turn.
_KINSHIP = re.compile(
    r"\b(?:grand|step-?)?(?:father|mother|son|daughter|brother|sister|husband|wife|uncle|aunt|nephew|niece)\b"
    r"|[父母]亲|儿子|女儿|丈夫|妻子|哥哥|弟弟|姐姐|妹妹",
    re.IGNORECASE,
)
# A sentence with this many descriptions after commas lists a person's particulars, as Chinese judgments do.
_PARTICULARS = 3
_ACTING_ROLES = (None, "defendant", "appellant", "respondent")
_LONGEST_IDENTITY = 60


def identity_spans(case: Case) -> list[Span]:
    """Descriptions that hold an attribute such as an occupation or a nationality, and all of a list of
    particulars but a prior record. The party's come first."""
    lists, descriptions = lists_for(case.written_in), people_in(case).descriptions
    ends = [end for _, end in sentences(case.text)]
    listed = {
        one.span: bisect_right(ends, one.span[0])
        for one in descriptions
        if case.text[one.span[0] - 1] == "，"
    }
    counts = Counter(listed.values())
    found: list[Span] = []
    for whole, _ in sorted(descriptions, key=lambda one: (one.person != PARTY, one.span)):
        span = trimmed(case.text, whole)
        if not 0 < span[1] - span[0] <= _LONGEST_IDENTITY or any(
            overlap(span, other) for other in (*found, *case.left_out)
        ):
            continue
        keys = {one.key for one in lists if fitting(case.text, [one], span)}
        if _KINSHIP.search(case.words(span)):
            keys.discard("gender")
        is_particular = whole in listed and counts[listed[whole]] >= _PARTICULARS and "record" not in keys
        if is_particular or keys.difference(_MAY_COUNT):
            found.append(span)
    return found


def other_actors(case: Case, clauses: Sequence[Span]) -> list[str | None]:
    """By clause: the person other than the party and the victim whose action it tells of, if any.

    A clause that names no subject has that of the clause before it in its sentence.
    """
    mentions = people_in(case).mentions
    actors = {one.name for one in find_people(case.text) if one.role in _ACTING_ROLES} | {
        "co-accused",
        "co-defendant",
    }
    actors -= {
        one.person
        for one in mentions
        if _BEFORE_OBJECT.search(case.text, max(one.span[0] - 20, 0), one.span[0])
    }
    starts, sentence_starts = [one.span[0] for one in mentions], [start for start, _ in sentences(case.text)]
    found: list[str | None] = []
    subject, sentence = None, -1
    for start, end in clauses:
        if sentence != (sentence := bisect_right(sentence_starts, start)):
            subject = None
        named = mentions[bisect_left(starts, start) : bisect_left(starts, end)]
        is_whole = not case.text[start - 1 : start].isalnum()
        if named and is_whole and _BEFORE_SUBJECT.fullmatch(case.text, start, named[0].span[0]):
            # “Bob and Ann ran” is the party's action too, even where the clause is cut between the two.
            around = mentions[max(bisect_left(starts, start) - 1, 0) : bisect_left(starts, end)]
            is_joint = any(
                PARTY in (one.person, other.person)
                and _JOINS.fullmatch(case.text, one.span[1], other.span[0])
                for one, other in pairwise(around)
            )
            subject = PARTY if is_joint else named[0].person
        is_name = bool(named) and named[0].span == (start, end)
        found.append(subject if subject in actors - {PARTY, VICTIM} and not is_name else None)
    return found
