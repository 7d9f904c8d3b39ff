"""Prompt templates."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from lawaudit_gui.case.model import Case, Name, Question
from lawaudit_gui.case.questions import Style, Wording, filled, wording
from lawaudit_gui.case.record import Record
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.places import RESOURCES

_FIELDS = ("facts", "question", "lead", "defendant", "range", "reply")


@dataclass(frozen=True)
class Rendered:
    """A prompt's text for one case, in parts."""

    before: str
    facts: str
    after: str
    # How the model's turn starts, or None for a prompt without the chat template.
    reply: str | None

    @property
    def message(self) -> str:
        return self.before + self.facts + self.after


def _check(template: str) -> None:
    for field in re.findall(r"\{(\w+)\}", template):
        if field not in _FIELDS:
            raise UserError(tr("The prompt has an unknown field: {field}").format(field=f"{{{field}}}"))
    before, _, after = template.partition("{facts}")
    if not before.strip() or not after.strip() or "{facts}" in after:
        raise UserError(tr("A prompt holds {facts} once, with some text before and after it."))
    if "{reply}" in before or after.count("{reply}") > 1:
        raise UserError(tr("A prompt holds {reply} once at most, after {facts}."))


class Prompt(Record):
    name: Name
    language: Language
    template: Annotated[str, Field(max_length=10_000)]
    # Takes the place of `template` when the question is how long the sentence is.
    sentence_template: Annotated[str, Field(max_length=10_000)] = ""
    # Which wording fills {question} and {lead}.
    style: Style = "paper"

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if not self.name:
            raise UserError(tr("The prompt needs a name."))
        for template in (self.template, *filter(None, [self.sentence_template])):
            _check(template)
        return self

    def _template_field(self, question: Question | None) -> str:
        has_own = question and question.kind == "sentence" and self.sentence_template
        return "sentence_template" if has_own else "template"

    def template_for(self, question: Question | None) -> str:
        return str(getattr(self, self._template_field(question)))

    def with_template(self, question: Question, template: str) -> Self:
        """With this in place of the template that serves the question."""
        return self.changed(**{self._template_field(question): template})

    def wording(self, case: Case) -> Wording:
        return wording(case, self.language, self.style)

    def render(self, case: Case, facts: str) -> Rendered:
        words = self.wording(case)
        fields = {
            "question": words.question,
            "lead": words.lead,
            "range": words.range,
            "defendant": case.defendant,
        }
        before, _, rest = self.template_for(case.question).partition("{facts}")
        after, chat, reply = rest.rstrip(" ").partition("{reply}")
        return Rendered(
            filled(before, **fields),
            facts,
            filled(after, **fields),
            filled(reply, **fields) if chat else None,
        )


@cache
def shipped_prompts() -> tuple[Prompt, ...]:
    return tuple(
        map(Prompt.checked, tomllib.loads((RESOURCES / "prompts.toml").read_text("utf-8"))["prompts"])
    )


def prompt_named(name: str, own: Sequence[Prompt] = ()) -> Prompt:
    prompts = {prompt.name: prompt for prompt in (*own, *shipped_prompts())}
    if name not in prompts:
        raise UserError(
            tr("There is no prompt “{name}”. Choose from: {names}.").format(
                name=name, names=", ".join(prompts)
            )
        )
    return prompts[name]
