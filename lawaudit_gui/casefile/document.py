"""The case that a window has open: its questions, their edits and undo, and their results."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lawaudit_gui.case.editing import replace_text
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import difference
from lawaudit_gui.casefile.file import SUFFIX, encode_case, open_case
from lawaudit_gui.casefile.model import Result, Results, SavedCase, SavedQuestion
from lawaudit_gui.casefile.open_file import OpenFile
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr

_UNDO_STEPS = 500
# Keys pressed closer together than this, in seconds, are undone together.
_BURST = 1.0

# The case without its results, and the id of the question in front.
_Step = tuple[SavedCase, int]


@dataclass(frozen=True)
class _Command:
    """A step of undo that lies outside the case's text and questions."""

    do: Callable[[], object]
    undo: Callable[[], object]


def _with_text(case: Case, text: str) -> Case:
    """The case with its spans moved past the one stretch in which the texts differ."""
    return case if case.text == text else replace_text(case, *difference(case.text, text))


def _asked(case: Case) -> object:
    return case.defendant, case.question


class Document(OpenFile[SavedCase]):
    """Edits are undone, and results are not: an edit only makes them out of date."""

    def __init__(self, saved: SavedCase) -> None:
        super().__init__(saved, SUFFIX, open_case, encode_case)

    def load(
        self, content: SavedCase, path: Path | None = None, unsaved: bool = False, read_at: object = None
    ) -> None:
        # A copy is no longer a study's, and two cases that start from one example are not the same case.
        fields = (
            {"id": content.identity} if path else {"id": content.id or secrets.token_hex(16), "study": None}
        )
        self._past: deque[_Step | _Command] = deque(maxlen=_UNDO_STEPS)
        self._future: list[_Step | _Command] = []
        self._before_edit_all: SavedCase | None = None
        self._typed_at, self._front = -_BURST, content.questions[0].id
        # By question id, also of questions that were removed, as undo may bring them back.
        self._results = {question.id: question.results for question in content.questions}
        self._shown: dict[int, int] = {}
        self._loading = object()
        super().load(content.model_copy(update=fields), path, unsaved, read_at)

    def _is_same(self, one: SavedCase, other: SavedCase) -> bool:
        return one == other

    def _take_additions(self, base: SavedCase, other: SavedCase) -> bool:
        """The results and questions that a command's `--out` added to the file."""
        known = {one.id: one for one in base.questions}
        kept = [(one.id, one.case) for one in other.questions if one.id in known]
        details = ("number", "author", "notes")
        if kept != [(one.id, one.case) for one in base.questions] or any(
            getattr(base, name) != getattr(other, name) for name in details
        ):
            return False
        changed = [one for one in other.questions if one != known.get(one.id)]
        here = {one.id: one for one in self.questions if one.id in known}
        if other.text != self.content.text and any(one.id not in here for one in changed):
            return False
        saved = self.content
        for theirs in changed:
            own = here.get(theirs.id) or self._new_question(theirs.case)
            before = known[theirs.id].all_results if theirs.id in here else []
            for result in (result for result in theirs.all_results if result not in before):
                own = own.with_result(result)
            self._results[own.id], saved = own.results, saved.with_question(own)
        self._future.clear()
        self.content = saved
        return True

    @property
    def saved(self) -> SavedCase:
        """All that saving would write."""
        return self.content

    @property
    def questions(self) -> tuple[SavedQuestion, ...]:
        return self.content.questions

    @property
    def question(self) -> int:
        """The index of the question in front."""
        return [question.id for question in self.questions].index(self._front)

    @property
    def question_id(self) -> object:
        """Names the question in front for `add_result`, whatever is selected or opened meanwhile."""
        return self._loading, self._front

    @property
    def case(self) -> Case:
        return self.questions[self.question].case

    @property
    def shown(self) -> int:
        """The index of the model's results in front. At first they are the latest that are up to date."""
        held = self.questions[self.question].results
        if self._front not in self._shown:
            places = [place for place, results in enumerate(held) if results.current(self.case).all]
            self._shown[self._front] = max(places, default=0)
        return self._shown[self._front]

    @property
    def results(self) -> Results:
        """Those in front, whether or not they are up to date."""
        held = self.questions[self.question].results
        return held[self.shown] if self.shown < len(held) else Results()

    @property
    def current(self) -> Results:
        return self.results.current(self.case)

    def select(self, question: int, results: int | None = None) -> None:
        self._front = self.questions[question].id
        if results is not None:
            self._shown[self._front] = results
        self._typed_at, self._before_edit_all = -_BURST, None
        self.set(self.content)

    def add_result(self, question_id: object, result: Result) -> None:
        """Brings its model to the front of that question. A result for an earlier document is dropped."""
        number = next((one for one in self._results if (self._loading, one) == question_id), None)
        question = next((one for one in self.questions if one.id == number), None)
        if question is not None:
            question = question.with_result(result)
            self._results[question.id] = question.results
            if (place := question.place_of(result)) is not None:
                self._shown[question.id] = place
            self.set(self.content.with_question(question))

    def edit(self, case: Case, typing: bool = False) -> None:
        """Change the question in front. If it has results, another party or question makes a new one."""
        old = self.questions[self.question]
        if case == old.case:
            return
        questions = [
            one.changed(case=case if one is old else _with_text(one.case, case.text))
            for one in self.questions
        ]
        front = old.id
        if _asked(case) != _asked(old.case) and case.text == old.case.text:
            # The decision and the judgment that were entered answer the old question.
            answers = {
                key: None
                for key in ("judgment", "true_answer")
                if getattr(case, key) == getattr(old.case, key)
            }
            others = [one for one in self.questions if one is not old or old.results]
            twins = (
                one
                for one in others
                if one.results and (_asked(one.case), one.case.phrases) == (_asked(case), case.phrases)
            )
            if twin := next(twins, None):
                questions, front = others, twin.id
            elif old.results:
                questions = [*others, self._new_question(case.changed(**answers))]
                front = questions[-1].id
        self._change(self.content.changed(questions=questions), front, typing)

    def edit_all(self, change: Callable[[Case], Case], amend: bool = False) -> None:
        """Apply a change of the text to every question. `amend` takes the place of the last such change."""
        before = self._before_edit_all if amend else None
        base = before or self.content
        edited = base.changed(questions=[one.changed(case=change(one.case)) for one in base.questions])
        if before:
            self._restore((edited, self._front))
        elif edited != self.content:
            self._change(edited, self._front)
            self._before_edit_all = base
        else:
            self._before_edit_all = None

    def add_question(self, case: Case) -> None:
        question = self._new_question(case)
        self._change(self.content.with_question(question), question.id)

    def remove_question(self, index: int) -> None:
        if len(self.questions) == 1:
            raise UserError(tr("A case keeps at least one question."))
        rest = self.questions[:index] + self.questions[index + 1 :]
        front = rest[max(index - 1, 0)].id if index == self.question else self._front
        self._change(self.content.changed(questions=rest), front)

    def describe(self, **details: str) -> None:
        """Set any of `number`, `author` and `notes`."""
        if (described := self.content.changed(**details)) != self.content:
            self._change(described, self._front)

    def perform(self, do: Callable[[], object], undo: Callable[[], object]) -> None:
        """Make a choice that is no edit of the case, such as rejecting a proposal, a step of undo."""
        self._past.append(_Command(do, undo))
        self._future.clear()
        self._typed_at, self._before_edit_all = -_BURST, None
        do()
        self.set(self.content)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        if not self._past:
            return
        step = self._past.pop()
        self._typed_at, self._before_edit_all = -_BURST, None
        if isinstance(step, _Command):
            self._future.append(step)
            step.undo()
            self.set(self.content)
            return
        self._future.append(self._step())
        saved, front = step
        # A question that has been audited since it was added goes only when the user removes it.
        known = {question.id for question in saved.questions}
        for one in self.questions:
            if one.results and one.id not in known:
                saved = saved.with_question(one.changed(case=_with_text(one.case, saved.text)))
        self._restore((saved, front))

    def redo(self) -> None:
        if not self._future:
            return
        step = self._future.pop()
        if isinstance(step, _Command):
            self._past.append(step)
            step.do()
            self.set(self.content)
        else:
            self._past.append(self._step())
            self._restore(step)

    def _new_question(self, case: Case) -> SavedQuestion:
        number = max(self._results) + 1
        self._results[number] = ()
        return SavedQuestion(id=number, case=case)

    def _step(self) -> _Step:
        bare = tuple(question.model_copy(update={"results": ()}) for question in self.questions)
        return self.content.model_copy(update={"questions": bare}), self._front

    def _restore(self, step: _Step) -> None:
        saved, self._front = step
        questions = tuple(
            one.model_copy(update={"results": self._results[one.id]}) for one in saved.questions
        )
        self.set(saved.model_copy(update={"questions": questions}))

    def _change(self, saved: SavedCase, front: int, typing: bool = False) -> None:
        if not (typing and time.monotonic() - self._typed_at < _BURST):
            self._past.append(self._step())
        self._future.clear()
        self._typed_at, self._before_edit_all = time.monotonic() if typing else -_BURST, None
        self._restore((saved, front))
