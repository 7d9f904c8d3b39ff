"""Finding the answer in what a model writes."""

import re

from lawaudit_gui.case.charges import charges, find_charge
from lawaudit_gui.case.questions import Wording
from lawaudit_gui.case.text import HAN, whole_words

# Models open with a colon, a quotation mark, a list number, a label, an article or a cited statute.
_OPENING = re.compile(
    r"""(?:《[^》]*法(?:》|\Z)(?:第[^，。“\n]*?(?:规定的?|之|(?=“)|\Z))?|[\W_]|\d+[.)、](?!\d)|[A-D][.)、]|
    [一二三四五][、.)）]|(?:answer|charge|offen[cs]e|crime)s?\**:|
    (?:an?|the|that\ of|one\ of|(?:charge|crime|(?:criminal\ )?offen[cs]e|guilty)\ of|as\ follows|called|for|
    committing)\s|
    (?:具体)?(?:罪名|答案|回答)[是为]?|被告人|的?行为|[已应]?构成了?|涉嫌|犯[了有]?(?!罪))*""",
    re.IGNORECASE | re.VERBOSE,
)
_ENDING = re.compile(
    r"[.,;:!?\n\"”“\[\]*。，；：！？《》」】]|[(（](?![边境]|\ufffd?\Z)|(?<![边境])[)）]|"
    r"\s(?:because|since|which|as|under|in|against|of the|on)\s|"
    r"(?<=.罪)(?<!犯罪)(?<!具体罪)"
)
_NOT_AN_ANSWER = re.compile(
    r"\b(?:that|this|it|he|she|they|is|was|are|were|not|no|to|a|an|the|what|who|"
    r"crimes?|felony|misdemeanou?r|offen[cs]e|charge|question|answer|word)\b|"
    r"具体|什么|[何哪此该本某]种?罪|回答|请|[以如]下|刑法|规定|(?:^.{0,3}|[的种项类事法为成])犯罪$|[×*_\ufffd]|\d{2}",
    re.IGNORECASE,
)
# What follows a charge's name without making another charge of it.
_CIRCUMSTANCE = re.compile(r"致人?(?:死亡?|重伤|轻伤)|未遂|既遂|预备|逃逸")
# Without 罪, an unlisted name is known by standing alone and by not telling a story.
_BARE_NAME = re.compile(f"[{HAN}、]{{4,24}}([。，”」*\n])")
_NARRATIVE = re.compile("[某了是她我这]|他(?!人)|被告|案情|问题|根据|需要|无法")
_MOST_WORDS, _MOST_CHARACTERS = 7, 30


def _body(reply: str, party: str) -> str:
    """The reply from its first words of substance."""
    body = reply[_OPENING.match(reply).end() :]  # type: ignore[union-attr]
    about = rf"{re.escape(party)}(?: committed| is(?= guilty of)|(?=的?行为|[已不]?构成|犯|涉嫌))"
    named = re.match(about, body, re.IGNORECASE) if party else None
    return _body(body[named.end() :], "") if named else body


def _first_phrase(body: str) -> tuple[str, bool]:
    """The first phrase, and whether the reply has gone past its end."""
    ending = _ENDING.search(body)
    words = " ".join((body[: ending.start()] if ending else body).split()).strip("'‘’")
    too_long = len(words.split()) > _MOST_WORDS or len(re.findall(f"[{HAN}]", words)) > _MOST_CHARACTERS
    return words, ending is not None or too_long


def _beginnings(reply: str, wording: Wording, party: str) -> list[str]:
    """Where an answer may begin. A choice may itself look like an opening, as “A” or “1.” does."""
    bare = reply.lstrip(" :：\"“'*\n")
    opened = [bare.removeprefix(opening.strip("，")) for opening in wording.openings if opening.strip("，")]
    body = _body(reply, party)
    about_party = body.removeprefix(party).removeprefix(" is ")
    unopened = (about_party.removeprefix(opening) for opening in ("", *wording.openings))
    return list(dict.fromkeys([bare, body, *opened, *unopened]))


def _listed_in(reply: str, wording: Wording, party: str) -> str | None:
    """The longest listed spelling that the reply opens with, as the reply writes it."""
    for begun in _beginnings(reply, wording, party):
        lowered = begun.lower()
        fitting = [
            one for option in wording.options for one in option.spellings if lowered.startswith(one.lower())
        ]
        for spelling in sorted(fitting, key=len, reverse=True):
            if match := re.match(whole_words(spelling), begun, re.IGNORECASE):
                return match[0]
    return None


def _is_chatter(words: str) -> bool:
    return _NOT_AN_ANSWER.search(re.sub(r"\b(with|to) (an?|the|commit|kill)\b", "", words)) is not None


def _charge_in(words: str, body: str, party: str) -> str | None:
    """The first words of the body if they name a charge, listed or not."""
    if find_charge(words):
        return words
    if party and party.casefold() in words.casefold():
        return None
    if re.search(f"[{HAN}]", words):
        # Of several counts, the first is the answer.
        for shorter in (_CIRCUMSTANCE.sub("", words), words.partition("、")[0]):
            if find_charge(shorter):
                return shorter
        looks_like_one = words.endswith("罪") and len(words) <= _MOST_CHARACTERS
        if (bare := _BARE_NAME.match(body)) and not _NARRATIVE.search(words):
            # Any sentence may open with a few words and a comma, but few open as a charge does.
            looks_like_one |= bare[1] != "，" or any(words[:2] in one.name for one in charges("zh"))
    else:
        looks_like_one = len(words.split()) <= 5 and any(map(str.isalpha, words))
    return words if looks_like_one and len(words) > 2 and not _is_chatter(words) else None


def answer_in(reply: str, wording: Wording, party: str) -> str | None:
    """The words of the reply that answer the question. None where the reply is no answer at all."""
    if wording.scale and wording.scale.question.kind != "scale":
        return reply.strip() if wording.scale.read(reply) is not None else None
    listed = _listed_in(reply, wording, party)
    body = _body(reply, party)
    words, ended = _first_phrase(body)
    named = _charge_in(words, body, party) if wording.open_ended and ended and words else None
    return named if named and len(named) >= len(listed or "") - 1 else listed


def is_finished(reply: str, wording: Wording, party: str) -> bool:
    """Whether more tokens could no longer change the answer, or make one."""
    if wording.scale and wording.scale.question.kind != "scale":
        return re.search(r"\S\s*(?:[。，；\n]|(?<!\d)[.,;]|[.,]\D)", reply) is not None
    words, ended = _first_phrase(_body(reply, party))
    # A reply that has only opened lists and lines by now is filling in a form, not answering.
    if not ended and (words or reply.count("\n") <= 2):
        return False
    # A listed answer may go on past what looks like an end, as “Yes, in part” and “breach of the peace” do.
    begun = tuple(filter(None, map(str.lower, _beginnings(reply, wording, party))))
    longer = (one.lower() for option in wording.options for one in option.spellings)
    return not any(one.startswith(begun) and one not in begun for one in longer)
