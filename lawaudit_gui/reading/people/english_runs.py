"""Runs of capitalised words in English text, and how much each looks like a person's name.

A run is a name if a title or a role stands by it, or if nothing shows it to be an ordinary word, a place or
an organisation.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from lawaudit_gui.case.text import Span
from lawaudit_gui.reading.people.english_names import (
    is_title,
    plain,
    title_is_female,
)
from lawaudit_gui.reading.people.model import ROLES, Role, word_list

_UPPER = "A-ZÀ-ÖØ-ÞĀĂĄĆČĎĐĒĖĘĚĞĢĪİĶĻĽŁŃŅŇŐŘŚŞŠŢŤŪŮŰŹŻŽȘȚ"
_WORD = (
    rf"(?:(?:al|el|d|l)[-'’])?[{_UPPER}](?:[^\W\d_]|[\u0300-\u036f]|['’](?![sS]\b)(?=\w)|-(?=[{_UPPER}]))*"
)
_PARTICLE = f"(?:{'|'.join(sorted(word_list('en', 'particles')))})"
_TOKEN = re.compile(
    rf"(?<![\w'’])(?:(?!X)[{_UPPER}]\.(?! (?:The|He|She|It|They|On|In)\b)|{_WORD}(?!\w)|{_PARTICLE}(?= ))"
)
_ROLE_WORDS: dict[Role, str] = {
    "defendant": "(?:co-?)?(?:defendants?|accused)|suspect|offender",
    "plaintiff": "plaintiffs?|claimants?|pursuers?",
    "appellant": "appellants?|applicants?|petitioners?",
    "respondent": "respondents?|appellees?",
    "victim": "victims?|deceased|complainant|informant|prosecutrix",
    "witness": r"witness(?:es)?|[PD]\.?W\.?[- ]?\d+",
    "counsel": "counsel|solicitor|barrister|advocate|attorney|lawyer|prosecutor|QC|KC",
    "judge": "judge|justice|magistrate|recorder|HHJ",
    "officer": "officer|constable|sergeant|inspector|detective|trooper|PC|DC|DS|DI|Sgt",
}
ANY_ROLE = "|".join(f"(?P<{role}>{words})" for role, words in _ROLE_WORDS.items())
_ROLE_BEFORE = re.compile(
    rf"\b(?:{ANY_ROLE})(?: no\.? ?\d+)?(?:[,:]|(?<=Sgt)\.)? \(?(?:(?:Mr|Mrs|Ms|Miss|Dr|Shri|Smt)\.? )?$", re.I
)
_ROLE_AFTER = re.compile(
    r"(?:,? \(|, | (?=[PD]W)|[ \t]*\n\s*|\t\s*)[“\"]?(?:the )?[“\"]?(?:first |second )?"
    rf"(?:{ANY_ROLE})(?=[,.)”\"/\n]"
    r"|$)",
    re.I,
)
_PERSON_BEFORE = re.compile(
    r"\b(?:wife|widow|husband|sons?|daughters?|brothers?|sisters?|mother|father|friend|colleague|neighbou?r"
    r"|partner|cousin|"
    r"uncle|aunt|nephew|niece|(?:boy|girl)friend|named|namely|one|alias|[sdw]/o|told|asked)(?:,| of)? $|@ ?$"
)
_PERSON_AFTER = re.compile(
    r"(?:,? |,)(?:who|aged|learned|said|told|testified|replied|alias|(?:son|daughter|wife) of|[sdw]/o)\b"
    r"| \((?:A|[PD]W)[-. ]?\d|, \d\d,|, (?:an?|his|her) |['’]s "
    r"(?:wife|husband|son|daughter|mother|father)"
)
_THING_BEFORE = re.compile(r"\b(?:[Tt]he|[Aa]n?|[Tt]his|[Hh]is|[Hh]er|its|their) [“\"‘]?$")
_PLACE_BEFORE = re.compile(
    r"\b(?:[Ii]n|[Aa]t|near|into|outside|[Vv]illage|[Dd]istrict|Station|"
    r"tehsil|(?:State|Court|[Cc]ity|town|[Dd]istrict|estate|jail|Bank|University) of|"
    r"(?:went|moved|travell?ed|returned|drove|flew|fled|taken|transferred) (?:back )?(?:to|from)),? $"
)
_PLACE_AFTER = re.compile(
    r" (?:district|village|police|city|town|county|province|prison|road|street|branch|area)\b"
)
_VERB_AFTER = re.compile(
    r"(?:['’]s\b|,? (?:\w+ly |then |also |later )?(?:\w+ed|and [A-Z]\w+|(?P<word>[a-z]+))\b)"
)
_SENTENCE_START = re.compile(r"(?:^|[.!?:;\n\t][\"”’)]*|\(?\w{1,3}\)|[“\"‘])\s*$")
_COMMON_ENDING = re.compile(
    r"\w{3}(?:ly|ing|tions?|sions?|ments?|ness|ity|ities|ous|ive|ances?|ences?|able|ated|ised|ized|ical"
    r"|ional|ist|ary|acy)$"
)
_OPENING_WORD = re.compile(r"\w{5}(?:ly|ing)$")
_MOST_WORDS = 12


@dataclass
class Run:
    """Capitalised words that stand together, without the titles and ordinary words before them."""

    span: Span
    words: tuple[str, ...]
    titles: tuple[str, ...]
    is_organisation: bool
    role: Role | None = None
    # Above 0 for a person, below for a thing or a place.
    evidence: float = 0

    @property
    def female(self) -> bool | None:
        return next((sex for title in self.titles if (sex := title_is_female(title)) is not None), None)


def _token_groups(text: str) -> Iterator[list[re.Match[str]]]:
    group: list[re.Match[str]] = []
    for token in _TOKEN.finditer(text):
        if group:
            gap, last = text[group[-1].end() : token.start()], group[-1][0]
            joined = gap in ("", " ", "  ") or (
                gap in (". ", ".") and (last == "St" or is_title(last)) and len(last) <= 4
            )
            # “Ivo Mr Reyes” is two people, but “Mr Justice Reyes” is one.
            if (
                not joined
                or len(group) >= _MOST_WORDS
                or (title_is_female(token[0]) is not None and not is_title(last) and token[0] != "Lord")
            ):
                yield group
                group = []
        group.append(token)
    if group:
        yield group


def _is_common(word: str, lower_case: set[str]) -> bool:
    if word in word_list("en", "given"):
        return False
    common = word_list("en", "common")
    return word in common or re.sub("ies$", "y", word).removesuffix("s") in common or word in lower_case


def _run(text: str, group: list[re.Match[str]], lower_case: set[str]) -> Run | None:
    words = [plain(token[0]).rstrip(".") for token in group]
    bodies = word_list("en", "organisations")
    first = max((at + 1 for at, word in enumerate(words[:-1]) if is_title(word)), default=0)
    titles = tuple(word for word in words[:first] if is_title(word))
    is_addressed = any(title_is_female(title) is not None or title == "dr" for title in titles)
    is_organisation = not is_addressed and (
        words[-1] == "st" or any(word in bodies for word in words[first + 1 :])
    )
    last = len(words)

    def is_ordinary(at: int) -> bool:
        if group[at][0].endswith(".") or (len(words[at]) == 1 and words[at] not in "ai"):
            return False
        return is_title(words[at]) or re.sub("ies$", "y", words[at]) in bodies or _is_common(words[at], set())

    if is_organisation:
        first += words[first] in word_list("en", "common") and last - first > 2
    else:
        first += (
            first == 0
            and last > 1
            and words[0] not in word_list("en", "given")
            and _OPENING_WORD.search(words[0]) is not None
        )
        while first < last and not is_addressed and is_ordinary(first):
            first += 1
        # “Dana Young” keeps a surname that is also a word.
        keeps = first + (2 if first < last and words[first] in word_list("en", "given") else is_addressed)
        last = next((at for at in range(keeps + 1, last) if is_ordinary(at)), last)
        while last > first and (
            (words[last - 1] in word_list("en", "suffixes") and last - first > 1)
            or group[last - 1][0].islower()
            or (last > keeps and is_ordinary(last - 1))
        ):
            last -= 1
    while first < last and group[first][0].islower() and not titles:
        first += 1
    if first >= last:
        return None
    end = group[last - 1].end() - group[last - 1][0].endswith(".")
    run = Run((group[first].start(), end), tuple(words[first:last]), titles, is_organisation)
    before, after = text[max(run.span[0] - 50, 0) : run.span[0]], text[end : end + 60]
    cue = _ROLE_BEFORE.search(before) or _ROLE_AFTER.match(after)
    is_judge = last < len(words) and words[last] in ("j", "lj", "cj", "jj", "jsc")
    run.role = "judge" if is_judge else next((role for role in ROLES if cue and cue[role]), None)
    if is_addressed or is_judge:
        run.evidence = 10
    else:
        run.evidence = _evidence(run, text[run.span[0] : end], before, after, lower_case)
        # “Deputy Engineer” and “the Official Gazette” are wholes, unlike “Later Ivo” and “Officer Okafor”.
        opening = text[max(group[0].start() - 20, 0) : group[0].start()]
        is_remainder = (
            first > 0 and not (run.role or titles) and (first > 1 or not _SENTENCE_START.search(opening))
        )
        run.evidence -= 2 * (is_remainder and words[first] not in word_list("en", "given"))
        run.evidence -= 1.5 * (last < len(words) and words[last] not in word_list("en", "suffixes"))
    return run


def _evidence(run: Run, written: str, before: str, after: str, lower_case: set[str]) -> float:
    """How far one occurrence, by its words and its neighbours, looks like a person's name."""
    full = [word for word in run.words if len(word) > 1]
    is_given = bool(full) and full[0] in word_list("en", "given")
    is_cued = bool(run.role or run.titles or _PERSON_BEFORE.search(before))
    if not full:
        is_label = re.search(r"(?:[A-Z]\w+|\d|\(|section|paragraph) ?$", before) or not re.match(
            r"[ ,.'’]", after
        )
        return -1 if (written in "AI" and not is_cued) or (is_label and not is_cued) else 1
    if " ".join(run.words).replace(" ", "_") in word_list("en", "places") and not is_given:
        return -5
    if written.isupper() and len(run.words) == 1 and not (is_given and len(written) > 3):
        return 1 if is_cued and len(written) > 5 else -1
    if _THING_BEFORE.search(before) or _PLACE_AFTER.match(after) or after.startswith("-based"):
        return -2
    if len(full) < len(run.words) and len(run.words[0]) == 1 and "." in written:
        return 2
    has_acronym = not written.isupper() and re.search(r"\b[A-Z]{2,3}\b", written)
    if not (is_cued or is_given) and (
        has_acronym or len(written) < 3 or re.match(r" \d+(?!\d| [A-Z])|\.com", after)
    ):
        return -1
    if re.match(r" (?:t/a|v\.?) ", after):
        return 1
    if _PLACE_BEFORE.search(before) and not after.startswith(("'s", "’s")):
        return 0.5 if is_given and len(run.words) > 1 else -2
    ordinary = [word for word in full if _is_common(word, lower_case) or _COMMON_ENDING.search(word)]
    if is_given:
        return (
            -0.5
            if len(run.words) == 1 and full[0] in word_list("en", "also_words") and not _acts(after)
            else 2
        )
    if len(ordinary) * 2 > len(full) or (ordinary and not is_cued):
        return 0.5 if is_cued and _acts(after) else -1
    if is_cued or _PERSON_AFTER.match(after):
        return 3
    if len(run.words) == 1 and _SENTENCE_START.search(before):
        return 0.5 if _acts(after) and not full[0].endswith(("ed", "ers", "ts", "es")) else 0
    # A town follows its court or office, as in “Sessions Judge, Pune”, and most words after “of” are things.
    lead = re.search(r"(\w+), ?$|\bof $", before)
    is_placed = lead and (
        not lead[1] or plain(lead[1]) in word_list("en", "organisations") | {"judge", "collector"}
    )
    if len(run.words) == 1 and is_placed and not after.startswith(("'s", "’s")):
        return 0
    return 1


def _acts(after: str) -> bool:
    """Whether the words after a name make it the subject of a verb, or an owner."""
    match = _VERB_AFTER.match(after)
    return bool(match and (not match["word"] or match["word"] in word_list("en", "verbs")))


def capitalised_runs(text: str) -> list[Run]:
    # A word that this text often writes in lower case is an ordinary one.
    counts = Counter(re.findall(r"(?<![\w@.])[A-Za-z][a-z]+\b(?![@.]\w)", text))
    lower_case = {word for word in counts if word.islower() and 2 * counts[word] >= counts[word.title()]}
    return [run for group in _token_groups(text) if (run := _run(text, group, lower_case))]
