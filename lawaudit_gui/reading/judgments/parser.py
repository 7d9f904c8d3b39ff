"""The one reader of judgments: what the model must not see, who the parties are, and what was decided."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lawaudit_gui.case.model import MAX_NAME, Case, LeftOutReason, Question, QuestionKind
from lawaudit_gui.case.text import Span, language_of, merged, trimmed
from lawaudit_gui.language import Language, tr
from lawaudit_gui.reading.judgments import chinese, decisions, english
from lawaudit_gui.reading.judgments.captions import caption_parties
from lawaudit_gui.reading.judgments.case_numbers import any_case_number
from lawaudit_gui.reading.judgments.parts import Outline, joined
from lawaudit_gui.reading.people.finder import find_people
from lawaudit_gui.reading.people.model import PARTY_ROLES, Person, Role
from lawaudit_gui.reading.script import folded

# The parties are named early, and a long judgment names hundreds of other people.
_OPENING = 12_000
_ROLES_ASKED_ABOUT: dict[QuestionKind, tuple[Role, ...]] = {
    "claim": ("plaintiff", "appellant", "defendant", "respondent"),
    "bail": ("appellant", "defendant", "respondent", "plaintiff"),
}
_UNNAMED: dict[Language, dict[Role, str]] = {
    "en": {
        "defendant": "defendant|accused",
        "plaintiff": "claimant|plaintiff|veteran|complainant",
        "appellant": "appellant|applicant|petitioner",
    },
    "zh": {"defendant": "被告人?", "plaintiff": "原告", "appellant": "上诉人|申请人"},
}


def reason_titles() -> dict[LeftOutReason, str]:
    return {
        "procedure": tr("procedure"),
        "evidence": tr("evidence"),
        "charge": tr("charge"),
        "reasoning": tr("reasoning"),
        "order": tr("order"),
    }


@dataclass(frozen=True)
class ParsedJudgment:
    """A document, whole, and what was read from it. All but its outline is worked out on first use."""

    text: str
    language: Language
    outline: Outline
    # A sentence for each kind of thing in the file that could not be read.
    unread: tuple[str, ...] = ()

    @property
    def is_judgment(self) -> bool:
        """False for bare facts."""
        return self.outline.is_judgment

    @property
    def sure(self) -> bool:
        return self.outline.doubt is None and not self.unread

    @property
    def caution(self) -> str:
        """What the user should check, if the reader is unsure."""
        doubt = {
            None: "",
            "no-order": tr(
                "This looks like a judgment, but its order was not found. Check that what the model will "
                "read does not give the decision."
            ),
            "no-facts": tr(
                "No account of the facts was found in this document. Check what is left out, and put back "
                "what the model needs."
            ),
            "mixed": tr(
                "This judgment does not set its facts apart from its reasons. Some of the court's reasoning "
                "may remain: leave it out before you audit."
            ),
            "table": tr(
                "The facts refer to a table that also gives the sentences, so it is left out. Put back the "
                "parts of it that tell what happened."
            ),
        }[self.outline.doubt]
        return " ".join([*self.unread, doubt]).strip()

    @cached_property
    def left_out(self) -> tuple[tuple[int, int, LeftOutReason], ...]:
        """The stretches that the model should not see. Never all of the text."""
        parts = joined(self.outline.parts)
        if not any(reason is None and self.text[start:end].strip() for start, end, reason in parts):
            parts = [part for part in parts if part[2] == "order" and part[1] - part[0] < len(self.text)]
        return tuple((start, end, reason) for start, end, reason in parts if reason)

    @property
    def facts(self) -> str:
        """The text that is not left out."""
        edges = [0, *(edge for start, end, _ in self.left_out for edge in (start, end)), len(self.text)]
        return "".join(self.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)).strip()

    @cached_property
    def _folded(self) -> str:
        return folded(self.text) if self.language == "zh" else self.text

    @cached_property
    def question(self) -> QuestionKind:
        return decisions.fitting_question(self._folded, self.language)

    @cached_property
    def parties(self) -> tuple[Person, ...]:
        """All the parties, beginning with the one whom the question is most likely about."""
        roles = _ROLES_ASKED_ABOUT.get(self.question, ("defendant", "appellant", "respondent", "plaintiff"))
        if spans := self.outline.defendants:
            named = {"".join(self.text[start:end].split()): (start, end) for start, end in spans}
            return tuple(Person(name, (span,), "defendant") for name, span in named.items())
        listed = caption_parties(self.text[: self.outline.body_start]) if self.language == "en" else []
        found = listed or [
            person for person in find_people(self.text[:_OPENING]) if person.role in PARTY_ROLES
        ]
        if self.question == "charge":
            # A victim who claims damages in the trial is not among the accused.
            found = [person for person in found if person.role != "plaintiff"]
        return tuple(
            sorted(
                found, key=lambda person: (roles.index(person.role or "defendant"), self._introduced(person))
            )
        )

    def _introduced(self, person: Person) -> int:
        """Where a person is first called a party, which a title that names several need not follow."""
        cued = (
            start
            for start, _ in person.mentions
            if self._folded[start - 1 : start] in ("人", "告", "：", "）")
        )
        return next(cued, person.mentions[0][0]) if self.language == "zh" else person.mentions[0][0]

    @cached_property
    def party(self) -> str:
        """Whom to ask about: a name, or a role such as “the applicant” where the text gives no name."""
        roles = _ROLES_ASKED_ABOUT.get(self.question, ("defendant", "appellant"))[:2]
        for role in roles:
            if named := next((person for person in self.parties if person.role == role), None):
                return named.name[:MAX_NAME]
        for role in roles:
            pattern = _UNNAMED[self.language][role]
            pattern = pattern if self.language == "zh" else rf"\bthe (?:{pattern})\b"
            if unnamed := re.search(pattern, self._folded[:_OPENING], re.IGNORECASE):
                return self.text[slice(*unnamed.span())].lower()
        others = (
            person for person in find_people(self.text[:_OPENING]) if person.role in (None, *PARTY_ROLES)
        )
        return next((person.name[:MAX_NAME] for person in others), "")

    @cached_property
    def case_number(self) -> str:
        return any_case_number(self.text[:600].partition("。")[0]) if self.is_judgment else ""

    @cached_property
    def _order(self) -> str:
        """The order in force: the court's own, or the one below if that is upheld."""
        start, end = self.outline.order
        own = self._folded[start:end]
        if self.language == "en":
            return own or "".join(self.text[a:b] for a, b, reason in self.left_out if reason == "order")
        if re.search("维持原[判裁]|驳回[^。]{0,30}(?:再审申请|申诉)|准许[^。]{0,30}撤回上诉", own):
            below = [
                self._folded[a:b] for a, b, reason in self.outline.parts if reason == "order" and b <= start
            ]
            quoted = "".join(below) or self._folded[: self.outline.body_start].partition("一案")[2]
            return re.split("判决如下|判决：", quoted)[-1]
        # A Taiwanese order is wrapped anywhere, even inside a name.
        return "" if "发回" in own else "".join(own.split()) if self.outline.defendants else own

    def _folded_name(self, name: str) -> str:
        """A name alone is too short to show its script, so it is folded as the text was."""
        at = self.text.find(name)
        return self._folded[at : at + len(name)] if at >= 0 else folded(name)

    def _others(self, party: str) -> list[str]:
        return [self._folded_name(person.name) for person in self.parties if person.name != party]

    def decision_for(self, party: str) -> str | None:
        """The court's own answer to `question` for a party, where the document states it plainly."""
        if self.language == "en":
            order = self._order
            if self.question == "charge":
                others = [one.name for one in self.parties if one.role == "defendant" and one.name != party]
                order = decisions.english_items(order, party, others)
            elif party != self.party:
                return None
            if self.outline.doubt:
                return None
            roles = [person.role for person in self.parties if person.name == party]
            is_appellant = (
                "appellant" in roles or re.search("appellant|applicant|petitioner", party) is not None
            )
            return decisions.english_decision(order, self.question, is_appellant)
        if self.question == "charge":
            charge = decisions.chinese_charge(self._order, self._folded_name(party), self._others(party))
            return charge if charge and len(charge) <= MAX_NAME else None
        is_claimant = party == "原告" or any(
            one.name == party and one.role == "plaintiff" for one in self.parties
        )
        # An order that varies some items of another does not tell the whole result.
        if self.question != "claim" or not is_claimant or re.search("维持|变更", self._order):
            return None
        return decisions.chinese_claim(re.sub("撤销[^。；]*判决[^。；]*", "", self._order))

    @property
    def decision(self) -> str | None:
        return self.decision_for(self.party)

    def term_for(self, party: str) -> str | None:
        """The sentence that a Chinese court passed on a party, as written."""
        if self.language != "zh" or self.question != "charge":
            return None
        return decisions.chinese_term(self._order, self._folded_name(party), self._others(party))

    def case(self) -> Case:
        """A case that holds the whole text."""
        return Case.checked(
            {
                "text": self.text,
                "defendant": self.party,
                "question": Question(kind=self.question),
                "true_answer": self.decision,
                "left_out": merged((start, end) for start, end, _ in self.left_out),
                "left_out_reasons": self.left_out,
            }
        )


@lru_cache(maxsize=4)
def parse_judgment(text: str) -> ParsedJudgment:
    """Read a judgment, an indictment or bare facts, in English or Chinese."""
    language = language_of(text)
    return ParsedJudgment(
        text, language, chinese.outline(text) if language == "zh" else english.outline(text)
    )


def case_from_text(text: str) -> Case:
    return parse_judgment(text).case()


def decision_in(case: Case) -> tuple[Span, ...]:
    """The places that the model would read and that seem to give the court's decision or its reasons."""
    reasons = ("order", "reasoning", "charge") if case.question.kind == "charge" else ("order", "reasoning")
    telling = [part for part in joined(parse_judgment(case.text).outline.parts) if part[2] in reasons]
    shown = (
        trimmed(case.text, (max(start, a), min(end, b)))
        for start, end, _ in telling
        for a, b in case.kept
        if a < end and start < b
    )
    return merged(shown)
