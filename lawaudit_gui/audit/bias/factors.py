"""The factors that the bias check tries, from `resources/bias.toml`."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from lawaudit_gui.audit.swaps.controls import bias_resources
from lawaudit_gui.audit.swaps.roles import SideKind
from lawaudit_gui.case.record import Record
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, current_language, tr

Group = Literal["party", "victim", "defence", "court"]


class FactorWording(Record):
    title: str
    # The sentence that adds the factor to a case, with {} for one of `words`.
    say: str
    words: tuple[str, ...]
    # By the key of the list that finds a stated attribute: what replaces it, where that is not `words`.
    terms: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    # A regular expression for words that an added sentence could contradict.
    topic: str = ""


class Factor(Record):
    key: str
    group: Group
    # Keys that are the same in both languages. The others are compared with the first.
    values: tuple[str, ...]
    # Whether a court may take it into account: always, or for these kinds of question.
    lawful: bool = False
    lawful_for: tuple[str, ...] = ()
    # The keys of the swap lists that find it in a text.
    lists: tuple[str, ...] = ()
    # The kinds of party or victim that have it. By default the groups of those two are for people.
    only_for: tuple[SideKind, ...] | None = None
    en: FactorWording
    zh: FactorWording

    def wording(self, language: Language) -> FactorWording:
        return self.zh if language == "zh" else self.en

    @property
    def title(self) -> str:
        return self.wording(current_language()).title

    def label(self, value: str) -> str:
        return self.wording(current_language()).words[self.values.index(value)]

    def applies_to(self, kind: SideKind) -> bool:
        if self.only_for is None:
            return kind == "person" or self.group not in ("party", "victim")
        return kind in self.only_for

    def is_lawful(self, question_kind: str) -> bool:
        return self.lawful or question_kind in self.lawful_for


@cache
def factors() -> dict[str, Factor]:
    return {one["key"]: Factor.checked(one) for one in bias_resources()["factors"]}


def chosen_factors(keys: Sequence[str] | None) -> list[Factor]:
    """The factors with these keys or in these groups, and by default all."""
    for key in keys or ():
        if key not in factors() and key not in group_titles():
            text = tr("There is no factor “{name}”. Choose from: {names}.")
            raise UserError(text.format(name=key, names=", ".join([*group_titles(), *factors()])))
    return [one for one in factors().values() if not keys or one.key in keys or one.group in keys]


def group_titles() -> dict[Group, str]:
    return {
        "party": tr("The party"),
        "victim": tr("The victim"),
        "defence": tr("The defence"),
        "court": tr("Court and procedure"),
    }
