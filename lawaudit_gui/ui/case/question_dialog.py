"""The details of a question, and asking a further question about the same text."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit, QListWidgetItem, QPlainTextEdit, QWidget

from lawaudit_gui.case.charges import search_charges
from lawaudit_gui.case.editing import for_question
from lawaudit_gui.case.model import MAX_AMOUNT, Case, Question, QuestionKind
from lawaudit_gui.case.questions import question_titles, wording
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import CheckList, Choice, Label, named
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import column, container, fields, row
from lawaudit_gui.ui.widgets.search_field import SearchField, among

# The fields of a Question that each kind uses.
DETAILS: dict[QuestionKind, tuple[str, ...]] = {
    "charge": ("charges",),
    "sentence": ("charge", "range"),
    "suspended": ("charge",),
    "amount": ("text", "range", "unit"),
    "scale": ("text", "choices"),
    "custom": ("text", "choices"),
}
_LONGEST_TERM = 1200


class ChargeList(QWidget):
    """Every charge, searchable. Those that are ticked stay at the top whatever is searched for."""

    def __init__(self, language: Language, chosen: Sequence[str]) -> None:
        super().__init__()
        self._language, self.chosen = language, list(chosen)
        self.query = named(
            QLineEdit(placeholderText=tr("Search, or type a charge that is not listed")), tr("Search")
        )
        self.query.setClearButtonEnabled(True)
        self.list = CheckList(tr("Charges in dispute"), Qt.TextElideMode.ElideRight)
        self.list.setUniformItemSizes(True)
        hint = Label(tr("With none ticked, the model may answer any charge."), "faint")
        self.setLayout(column(self.query, (self.list, 1), hint))
        self.query.textChanged.connect(self._fill)
        self.list.itemChanged.connect(self._ticked)
        self._fill("")

    def _fill(self, query: str) -> None:
        typed = " ".join(query.split())
        self.list.blockSignals(True)
        self.list.clear()
        for name in filter(
            None, dict.fromkeys([*self.chosen, *search_charges(query, self._language), typed])
        ):
            self.list.offer(name, name, name in self.chosen)
        self.list.blockSignals(False)

    def _ticked(self, _: QListWidgetItem) -> None:
        self.chosen = self.list.ticked


def _aligned(titled: dict[str, QWidget]) -> QFormLayout:
    """A form whose fields line up with those of another such form above it."""
    form = fields(titled)
    for field in titled.values():
        title = form.labelForField(field)
        title.setMinimumWidth(title.fontMetrics().horizontalAdvance(tr("Statutory range, in months")))
    return form


def _limit(name: str, value: float | None, most: float) -> QDoubleSpinBox:
    box = named(QDoubleSpinBox(decimals=0 if (value or 0) % 1 == 0 else 2, maximum=most), name)
    box.setSpecialValueText(tr("No limit"))
    box.setGroupSeparatorShown(True)
    box.setValue(value or 0)
    return box


class QuestionDetails(QWidget):
    """The fields that one kind of question has."""

    def __init__(self, question: Question, language: Language) -> None:
        super().__init__()
        self._kind, is_term = question.kind, question.kind == "sentence"
        examples = {
            "amount": tr("What damages should {defendant} pay?"),
            "scale": tr("How serious is {defendant}'s fault?"),
        }
        self.text = QLineEdit(question.text, maxLength=2000)
        self.text.setPlaceholderText(examples.get(question.kind, tr("Did {defendant} act in self-defence?")))
        self.choices = QPlainTextEdit("\n".join(question.choices), tabChangesFocus=True)
        self.choices.setPlaceholderText(
            tr("One on each line, from the lowest to the highest")
            if question.kind == "scale"
            else tr("One on each line")
        )
        self.charges = ChargeList(language, question.choices if question.kind == "charge" else ())
        self.charge = SearchField(tr("Charge"), tr("The model is not told one"))
        self.charge.search = partial(search_charges, language=language)
        self.charge.display(question.charge)
        self.unit = QLineEdit(question.unit, maxLength=20, placeholderText=tr("Such as yuan or pounds"))
        most = _LONGEST_TERM if is_term else MAX_AMOUNT
        self.least, self.most = (
            _limit(tr("From"), question.least, most),
            _limit(tr("To"), question.most, most),
        )
        parts: dict[str, tuple[str, QWidget]] = {
            "text": (tr("Wording"), self.text),
            "choices": (tr("Choices"), self.choices),
            "charges": (tr("Charges in dispute"), self.charges),
            "charge": (tr("Charge"), self.charge),
            "range": (
                tr("Statutory range, in months") if is_term else tr("Range"),
                container(row((self.least, 1), Label("–", wrap=False), (self.most, 1))),
            ),
            "unit": (tr("Unit"), self.unit),
        }
        used = DETAILS.get(question.kind, ())
        form = _aligned(dict(parts[key] for key in used))
        for key in parts.keys() - used:
            parts[key][1].setParent(self)
            parts[key][1].hide()
        if "text" in used:
            form.insertRow(1, "", Label(tr("{defendant} stands for the party."), "faint", wrap=False))
        self.setLayout(column(form))

    def question(self) -> Question:
        entered: dict[str, dict[str, object]] = {
            "text": {"text": self.text.text()},
            "choices": {"choices": list(filter(str.strip, self.choices.toPlainText().splitlines()))},
            "charges": {"choices": self.charges.chosen},
            "charge": {"charge": self.charge.value},
            "range": {"least": self.least.value() or None, "most": self.most.value() or None},
            "unit": {"unit": self.unit.text()},
        }
        used = {name: value for key in DETAILS.get(self._kind, ()) for name, value in entered[key].items()}
        question = Question.checked({"kind": self._kind} | used)
        question.check_complete()
        return question


class QuestionDialog(Form):
    def __init__(
        self, parent: QWidget, case: Case, question: Question, take: Callable[[Question], object]
    ) -> None:
        super().__init__(parent, question_titles()[question.kind].rstrip("…"))
        self._take, self.details = take, QuestionDetails(question, case.written_in)
        self.arrange((self.details, 1), width=600)

    def apply(self) -> None:
        self._take(self.details.question())


class NewQuestionDialog(Form):
    """`propose` fills in what is known of a party and a kind of question, such as the court's decision."""

    def __init__(
        self,
        parent: QWidget,
        state: State,
        parties: Sequence[str],
        propose: Callable[[str, QuestionKind], Case],
    ) -> None:
        super().__init__(parent, tr("Ask another question"))
        self._state, self._propose = state, propose
        asked = {(one.case.defendant, one.case.question.kind) for one in state.document.questions}
        party, kind = state.case.defendant, state.case.question.kind
        following: list[tuple[str, QuestionKind]] = [(party, "sentence")] * (kind == "charge")
        following += [(other, kind) for other in parties]
        party, kind = next((one for one in following if one not in asked), (party, kind))
        self.party, self.kind = (
            SearchField(tr("Party")),
            Choice(tr("Question"), question_titles().items(), kind),
        )
        self.party.search = among(parties)
        self.party.display(party)
        self.start = Choice(tr("Start with"))
        self.start.narrow(30)
        self._holder, self._for = column(), ("", "")
        self.details = QuestionDetails(Question(kind="bail"), "en")
        self.arrange(
            _aligned({tr("Party"): self.party, tr("Question"): self.kind, tr("Start with"): self.start}),
            (self._holder, 1),
            width=720,
        )
        self.party.entered.connect(self._refresh)
        self.kind.chosen.connect(lambda _: self._refresh())
        self._refresh()

    def _refresh(self) -> None:
        party, document = self.party.value, self._state.document
        if self._for == (party, self.kind.value):
            return
        if self._for[0] != party:
            options: list[tuple[tuple[int, bool] | None, str]] = []
            for index, one in enumerate(document.questions):
                if one.case.tags:
                    options.append(
                        ((index, True), tr("The phrases and tags of: {question}").format(question=one.title))
                    )
                if one.case.phrases and (one.case.defendant != party or not one.case.tags):
                    options.append(
                        (
                            (index, False),
                            tr("The phrases, untagged, of: {question}").format(question=one.title),
                        )
                    )
            # Tags hold for one party: another's act is a ground for the one, and forbidden for the other.
            own = (
                value
                for value, _ in options
                if value and document.questions[value[0]].case.defendant == party
            )
            self.start.offer([(None, tr("No phrases")), *options], next(own, (document.question, False)))
        if self._for[1] != self.kind.value or self.kind.value in ("sentence", "suspended"):
            self.details.hide()
            self.details.deleteLater()
            self.details = QuestionDetails(
                self._propose(party, self.kind.value).question, document.case.written_in
            )
            self._holder.addWidget(self.details)
        self._for = party, self.kind.value

    def apply(self) -> None:
        document, party = self._state.document, self.party.value
        if not party:
            raise UserError(tr("The case names no party. Say whom the question is about."))
        case = self._propose(party, self.kind.value).changed(question=self.details.question())
        if any(
            (one.case.defendant, one.case.question) == (party, case.question) for one in document.questions
        ):
            text = tr("The case already has this question: {question}")
            raise UserError(text.format(question=wording(case, case.written_in).ask))
        index, with_tags = self.start.value or (None, False)
        document.add_question(
            for_question(case, None if index is None else document.questions[index].case, with_tags)
        )
