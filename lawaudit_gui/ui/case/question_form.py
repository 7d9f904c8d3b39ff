"""Whom the model is asked about, what it is asked, what the court decided, and which answer is audited."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from lawaudit_gui.api.questions import next_question
from lawaudit_gui.case.charges import search_charges
from lawaudit_gui.case.editing import for_question
from lawaudit_gui.case.model import Case, Question, QuestionKind
from lawaudit_gui.case.questions import question_titles, wording
from lawaudit_gui.case.scales import scale_of
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import listed, tr
from lawaudit_gui.ui.case.files import CaseFiles
from lawaudit_gui.ui.case.question_dialog import DETAILS, NewQuestionDialog, QuestionDialog
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.widgets.controls import Choice, ElidedLabel, Label, link_button
from lawaudit_gui.ui.widgets.layouts import row
from lawaudit_gui.ui.widgets.search_field import Search, SearchField, among


def _answers(case: Case) -> Search:
    question, language = case.question, case.written_in
    if question.kind == "charge" and not question.own_choices:
        return partial(search_charges, language=language)
    return lambda query: among(wording(case, language).choices)(query)


def _details(question: Question) -> str:
    """What the question's title does not say."""
    bounds = "–".join("" if end is None else f"{end:,.0f}" for end in (question.least or 0, question.most))
    parts = {
        "text": question.text,
        "charges": question.own_choices
        and tr("Among {charges}").format(charges=listed(list(question.own_choices))),
        "charge": question.charge and tr("Told the charge: {charge}").format(charge=question.charge),
        "range": (question.least or question.most)
        and (
            tr("{range} months").format(range=bounds)
            if question.kind == "sentence"
            else f"{bounds} {question.unit}"
        ),
    }
    return " · ".join(str(parts[key]) for key in DETAILS.get(question.kind, ()) if parts.get(key))


class QuestionForm(QWidget):
    def __init__(self, state: State, files: CaseFiles) -> None:
        super().__init__()
        self._state, self._files, self._asking = state, files, False
        self._shown: object = None
        self.party = SearchField(tr("Party"), tr("As named in the text"))
        self.party.search = lambda query: among(self.parties)(query)
        self.question = Choice(tr("Question"), question_titles().items())
        self.question.narrow(10)
        self.court = SearchField(tr("The court's decision"), tr("If known"))
        self.court.setToolTip(
            tr("The court's own decision. It stands beside the model's, and the model is not told it.")
        )
        self.judgment = SearchField(tr("The answer to audit"), tr("The model's own"))
        self.judgment.setToolTip(tr("Leave this empty to audit the model's own answer."))
        self.details, self.details_button = (
            ElidedLabel("faint"),
            link_button(tr("Details…"), self.edit_details),
        )
        self._judgment_title = Label(tr("Audit for"), wrap=False)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.addWidget(Label(tr("Party"), wrap=False), 0, 0)
        grid.addWidget(self.party, 0, 1)
        grid.addWidget(Label(tr("Question"), wrap=False), 0, 2)
        grid.addLayout(row((self.question, 1), self.details_button), 0, 3)
        grid.addWidget(self.details, 1, 1, 1, 3)
        grid.addWidget(Label(tr("Ruling"), wrap=False), 2, 0)
        grid.addWidget(self.court, 2, 1)
        grid.addWidget(self._judgment_title, 2, 2)
        grid.addWidget(self.judgment, 2, 3)
        grid.setColumnStretch(1, 2)
        grid.setColumnStretch(3, 3)
        self.party.entered.connect(self._party_entered)
        self.question.chosen.connect(self._kind_chosen)
        self.court.entered.connect(self._court_entered)
        self.judgment.entered.connect(self._judgment_entered)
        state.changed.connect(self._refresh)
        state.replacing.connect(lambda: setattr(self, "_shown", None))
        self._refresh()

    @property
    def parties(self) -> list[str]:
        found = [person.name for person in self._files.parsed.parties] if self._files.parsed else []
        asked = (one.case.defendant for one in self._state.document.questions)
        return list(filter(None, dict.fromkeys([*found, *asked])))

    def commit(self) -> bool:
        """A shortcut does not end the editing of a field. False if what was typed is refused."""
        self._judgment_entered()
        self._court_entered()
        is_taken = self.court.value == (self._state.case.true_answer or "")
        self._party_entered()
        return is_taken

    def _refresh(self) -> None:
        case = self._state.case
        self.question.select(case.question.kind)
        self.court.search = self.judgment.search = _answers(case)
        self.details.say(_details(case.question))
        self.details.setVisible(bool(self.details.whole))
        self.details_button.setVisible(case.question.kind in DETAILS)
        for widget in (self._judgment_title, self.judgment):
            widget.setEnabled(not case.question.is_ordered)
        # A result that arrives must not overwrite what is being typed.
        texts = case.defendant, case.true_answer or "", case.judgment or ""
        before = self._shown if isinstance(self._shown, tuple) else (None,) * 4
        self._shown = *texts, self._state.document.question_id
        for field, text, old in zip((self.party, self.court, self.judgment), texts, before, strict=False):
            if text != old or before[3] != self._state.document.question_id:
                field.display(text)

    def _proposed(self, party: str, kind: QuestionKind) -> Case:
        return next_question(self._state.document.saved, self._state.case, party, kind, self._files.parsed)

    def ask_another(self) -> None:
        self.commit()
        NewQuestionDialog(self, self._state, self.parties, self._proposed).open()

    def edit_details(self) -> None:
        case = self._state.case
        if case.question.kind in DETAILS:
            QuestionDialog(self, case, case.question, self._take_details).open()

    def _take_details(self, question: Question) -> None:
        court = self._state.case.true_answer
        # An audited question is kept and a new one made, which the court's decision answers as well.
        self._state.edit(lambda case: case.changed(question=question))
        self._state.edit(lambda case: case.changed(true_answer=case.true_answer or court))

    def _kind_chosen(self, kind: QuestionKind) -> None:
        case = self._state.case
        proposed = for_question(self._proposed(case.defendant, kind), case, with_tags=True)

        def take(question: Question) -> None:
            self._state.edit(lambda _: proposed.changed(question=question))

        if kind == case.question.kind:
            if kind in ("custom", "scale"):
                self.edit_details()
        elif kind in ("custom", "scale", "amount"):
            QuestionDialog(self, case, proposed.question, take).open()
        else:
            take(proposed.question)
        self._refresh()

    def _party_entered(self) -> None:
        document, case, name = self._state.document, self._state.case, self.party.value
        if name == case.defendant or self._asking:
            return
        asked = [(one.case.defendant, one.case.question.kind) for one in document.questions]
        proposed = self._proposed(name, case.question.kind)
        if (name, case.question.kind) in asked:
            document.select(asked.index((name, case.question.kind)))
        elif not (case.defendant and case.tags):
            court = proposed.true_answer if case.defendant else case.true_answer or proposed.true_answer
            self._state.edit(
                lambda now: now.changed(defendant=name, question=proposed.question, true_answer=court)
            )
        elif name:
            self._change_tagged_party(proposed)
        self.party.display(self._state.case.defendant)

    def _change_tagged_party(self, proposed: Case) -> None:
        case = self._state.case
        text = tr("The tags were set for {old}. Is {new} another party, whose tags you set again?")
        # The dialog takes the focus, which ends the editing a second time.
        self._asking = True
        answer = forms.ask(
            self,
            text.format(old=case.defendant, new=proposed.defendant),
            tr("Another party"),
            tr("Only correct the name"),
            tr("Cancel"),
        )
        self._asking = False
        if answer == 0:
            self._state.attempt(
                lambda: self._state.document.add_question(for_question(proposed, case, False))
            )
        elif answer == 1:
            self._state.edit(lambda now: now.changed(defendant=proposed.defendant))

    def _court_entered(self) -> None:
        def entered(case: Case) -> Case:
            scale = scale_of(case.question, case.written_in)
            if decision and scale and scale.read(decision) is None:
                text = tr(
                    "“{decision}” cannot be read as an answer to this question. Write it like “{example}”."
                )
                raise UserError(
                    text.format(
                        decision=decision, example=scale.words(scale.steps[len(scale.steps) // 2].score)
                    )
                )
            return case.changed(true_answer=decision)

        if (decision := self.court.value or None) != self._state.case.true_answer:
            self._state.edit(entered)

    def _judgment_entered(self) -> None:
        if (judgment := self.judgment.value or None) != self._state.case.judgment:
            self._state.edit(lambda case: case.changed(judgment=judgment))
