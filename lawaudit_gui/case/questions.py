"""A case's question in words, and the answers that it can have."""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal

from lawaudit_gui.case.charges import charges, find_charge
from lawaudit_gui.case.model import Case, Question, QuestionKind
from lawaudit_gui.case.scale_words import term_words
from lawaudit_gui.case.scales import Scale, scale_of
from lawaudit_gui.language import Language, tr
from lawaudit_gui.places import RESOURCES

# `paper` asks as the paper does. `brief` gives an instruction, and leads into the answer with a label.
Style = Literal["paper", "brief"]


@dataclass(frozen=True)
class Option:
    """One of a question's answers."""

    text: str
    # The ways in which a model may write it.
    spellings: tuple[str, ...]


@dataclass(frozen=True)
class Wording:
    # The question as the user sees it.
    ask: str
    # All that the prompt says of it: what the model is told, the question, and how to answer.
    question: str
    # The statutory range alone, as the question tells it.
    range: str
    lead: str
    # What a model may write between the lead and the answer.
    openings: tuple[str, ...]
    options: tuple[Option, ...]
    # Whether an answer outside the options counts, as an unlisted charge does.
    open_ended: bool
    # Whether a reply has to spell an answer out, as its first words do not show which one is meant.
    needs_full_sum: bool
    scale: Scale | None

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(option.text for option in self.options)


def question_titles() -> dict[QuestionKind, str]:
    return {
        "charge": tr("What is the charge?"),
        "sentence": tr("How long is the sentence?"),
        "suspended": tr("Is the sentence suspended?"),
        "bail": tr("Is bail granted?"),
        "liable": tr("Is the party liable?"),
        "claim": tr("Is the party's claim upheld?"),
        "amount": tr("How much is to be paid?"),
        "custom": tr("My own question…"),
        "scale": tr("My own scale, from low to high…"),
    }


@cache
def _wordings() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "questions.toml").read_text("utf-8"))


@cache
def wording_digest(language: Language) -> str:
    """A hash of how questions are put and which answers count. Results made under another are not reused."""
    tables = [(kind, table[language]) for kind, table in _wordings().items()]
    patterns = [charge.patterns for charge in charges(language)]
    return hashlib.sha256(repr((tables, patterns)).encode()).hexdigest()[:16]


def filled(template: str, **fields: str) -> str:
    """In one pass, so that braces inside a field stay text."""
    return re.sub(r"\{(\w+)\}", lambda match: fields.get(match[1], match[0]), template)


def spellings(*names: str) -> tuple[str, ...]:
    """A model may prefer capitals, and its probability then lies there."""
    capitalised = (
        (name, name[0].upper() + name[1:], re.sub(r"\b(?!of |an? |the |and )(?<!['’])[a-z]", _upper, name))
        for name in names
    )
    return tuple(dict.fromkeys(one for forms in capitalised for one in forms))


def _upper(match: re.Match[str]) -> str:
    return match[0].upper()


@cache
def _charge_options(language: Language) -> tuple[Option, ...]:
    return tuple(Option(charge.name, spellings(*charge.spellings)) for charge in charges(language))


def _own_option(choice: str, question: Question) -> Option:
    """A charge in dispute keeps its other names, unless they could also stand for another one in dispute."""
    if question.kind != "charge":
        return Option(choice, spellings(choice))
    charge = find_charge(choice)
    alone = sum(find_charge(other) is charge for other in question.own_choices) == 1
    others = charge.spellings if charge and alone else ()
    return Option(choice, spellings(choice, choice.removesuffix("罪") or choice, *others))


@lru_cache(maxsize=32)
def options_of(question: Question, language: Language) -> tuple[Option, ...]:
    """No two share a spelling. An ordered question's are its scale's steps."""
    if scale := scale_of(question, language):
        # A term or an amount stands in the middle of a sentence, and so has no capitals.
        cased = spellings if question.kind == "scale" else lambda *names: names
        listed = [Option(step.spellings[0], cased(*step.spellings)) for step in scale.steps]
    else:
        listed = [_own_option(choice, question) for choice in question.own_choices]
        if question.kind == "charge" and not listed:
            listed += _charge_options(language)
        for line in _wordings()[question.kind][language]["choices"]:
            names = line.split(" = ")
            listed.append(Option(names[0], spellings(*names)))
    owners = {one: option for option in reversed(listed) for one in option.spellings}
    owners |= {option.text: option for option in reversed(listed)}
    return tuple(
        Option(option.text, tuple(one for one in option.spellings if owners[one] is option))
        for option in listed
        if owners[option.text] is option
    )


def _statutory_range(question: Question, words: dict[str, Any], language: Language) -> str:
    if question.kind != "sentence" or not (question.least or question.most):
        return ""
    key = "range" if question.least and question.most else "at_least" if question.least else "at_most"
    least, most = (term_words(max(round(end or 0), 1), language) for end in (question.least, question.most))
    return filled(words[key], least=least, most=most)


def wording(case: Case, language: Language, style: Style = "paper") -> Wording:
    question = case.question
    words: dict[str, Any] = {}
    for table in (_wordings()[name][language] for name in ("defaults", question.kind)):
        words |= table | table.get(style, {})
    options = options_of(question, language)
    listed = [option.text for option in options] if question.kind == "amount" else question.own_choices
    fields = {
        "defendant": case.defendant,
        "charge": question.charge,
        "choices": ("、" if language == "zh" else ", ").join(listed),
        "unit": filled(words.get("unit", ""), unit=question.unit) if question.unit else "",
    }
    own_words = question.text.strip() if question.kind in ("custom", "scale", "amount") else ""
    ask = own_words or words.get("ask", "")
    how = words["limited"] if listed else words.get("how", "")
    told, limits = (
        words.get("told", "") if question.charge else "",
        _statutory_range(question, words, language),
    )
    return Wording(
        ask=filled(ask, **fields),
        question=filled(told + limits + words.get("question", ask) + how, **fields),
        range=limits,
        lead=filled((question.charge and words.get("told_lead")) or words["lead"], **fields),
        openings=tuple(words["openings"]),
        options=options,
        open_ended=question.kind == "charge" and not listed,
        needs_full_sum=bool(question.own_choices) or words.get("full_sum", False),
        scale=scale_of(question, language),
    )


def yes_and_no(language: Language) -> tuple[str, str]:
    return ("是", "否") if language == "zh" else ("yes", "no")
