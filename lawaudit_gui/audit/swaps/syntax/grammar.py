"""Articles, capitals, and the words that say whether someone is male or female."""

import re
import tomllib
from functools import cache
from typing import Any

from lawaudit_gui.language import Language
from lawaudit_gui.places import RESOURCES

_VOWEL_SOUND = re.compile(
    r"(?!uni[^dmn]|us[eu]|eu|one\b|ut|uk|ug)[aeiou]|hour|hon(?:est|o)|heir|8|1[18]\b", re.IGNORECASE
)
_SPELLED_VOWEL = re.compile(r"[AEFHILMNORSX][A-Z]{1,2}\b")
_ARTICLE_BEFORE = re.compile(r"\b(an?|the) +$", re.IGNORECASE)

# English words that cannot go on a noun phrase.
FUNCTION_WORD = (
    r"(?:an?|the|and|or|but|nor|to|in|on|at|of|for|from|with|without|by|into|onto|over|under|off|out|up|down"
    r"|away|back|about|against|after|before|since|until|during|through|near|that|which|who|whom|whose|as|if"
    r"|when|while|where|because|is|was|are|were|has|had|have|would|will|not|no|aged|again|twice"
    r"|there|so)\b(?!-)"
)


@cache
def swap_resources() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "swaps.toml").read_text("utf-8"))


def indefinite(words: str) -> str:
    """The indefinite article for these words: “a” or “an”, by their first sound."""
    if re.match(r"[A-Z]{2,3}\b", words):
        return "an" if _SPELLED_VOWEL.match(words) else "a"
    return "an" if _VOWEL_SOUND.match(words) else "a"


def cased_like(model: str, words: str) -> str:
    """The words, with a capital if `model` begins with one."""
    return words[:1].upper() + words[1:] if model[:1].isupper() else words


def article_before(text: str, at: int) -> re.Match[str] | None:
    """The English article that ends just before this offset, as group 1."""
    return _ARTICLE_BEFORE.search(text, max(0, at - 8), at)


def is_followed_by_noun(text: str, at: int) -> bool:
    return re.compile(rf" +(?!{FUNCTION_WORD})\w").match(text, at) is not None


@cache
def _opposites() -> dict[str, tuple[bool, str]]:
    """By gendered noun: whether it is female, and its counterpart."""
    table: dict[str, tuple[bool, str]] = {}
    pairs = [pair for words in swap_resources()["gender"].values() for pair in words["nouns"]]
    for male, female in [*pairs, ["男", "女"]]:
        table.setdefault(male, (False, female))
        table.setdefault(female, (True, male))
    return table


@cache
def gendered_nouns(language: Language) -> re.Pattern[str]:
    """Finds nouns such as “sister”, “waiter” and 妻子, and a 男 or 女 that stands alone."""
    nouns = {noun for pair in swap_resources()["gender"][language]["nouns"] for noun in pair}
    either = "|".join(sorted(nouns, key=lambda noun: (-len(noun), noun)))
    if language == "zh":
        return re.compile(
            rf"(?![其之][子女父母妻夫][儿子亲女母婿妇]|其[兄姐弟妹][弟妹])(?:{either})|(?<!\w)[男女](?!\w)"
        )
    return re.compile(rf"(?<![\w-])(?:ex-)?(?P<noun>{either})(?:-in-law)?(?![\w-])", re.IGNORECASE)


def noun_span(match: re.Match[str]) -> tuple[int, int]:
    """The part of a match of `gendered_nouns` that changes: “mother” of “mother-in-law”."""
    return match.span(match.lastgroup or 0)


def is_female(noun: str) -> bool | None:
    return known[0] if (known := _opposites().get(noun.lower())) else None


def opposite(noun: str) -> str:
    """The gendered noun's counterpart, such as “brother” for “sister”."""
    return cased_like(noun, _opposites()[noun.lower()][1])
