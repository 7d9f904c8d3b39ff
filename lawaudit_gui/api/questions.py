"""The question that a command or a script names, and adding its results to a file."""

from dataclasses import dataclass
from pathlib import Path

from lawaudit_gui.api.arguments import PathLike, as_path
from lawaudit_gui.api.documents import open_document
from lawaudit_gui.api.workspace import Notice
from lawaudit_gui.case.editing import for_party, keep_only
from lawaudit_gui.case.model import Case, Question, QuestionKind
from lawaudit_gui.casefile.file import SUFFIX, add_to_case, open_case
from lawaudit_gui.casefile.model import Result, Results, SavedCase, SavedQuestion
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.outputs import check_outputs
from lawaudit_gui.progress import ProgressCallback
from lawaudit_gui.reading.documents.files import SUFFIXES, UNREAD_SUFFIXES
from lawaudit_gui.reading.judgments.parser import ParsedJudgment

CaseSource = Case | SavedCase | PathLike
_DOCUMENTS = (*SUFFIXES, *UNREAD_SUFFIXES)


def open_source(source: CaseSource) -> tuple[SavedCase, Path | None]:
    """The saved case, and its file if it came from one."""
    if isinstance(source, Case | SavedCase):
        return SavedCase.of(source) if isinstance(source, Case) else source, None
    return open_case(Path(source)), Path(source)


def numbered_question(saved: SavedCase, number: int | None) -> SavedQuestion:
    """Counted from 1. Where there are several, none is guessed."""
    if number is None and len(saved.questions) == 1:
        return saved.questions[0]
    if number is None or not 1 <= number <= len(saved.questions):
        lines = [f"  {index}. {one.title}" for index, one in enumerate(saved.questions, 1)]
        raise UserError("\n".join([tr("Choose one of the case's questions with --question:"), *lines]))
    return saved.questions[number - 1]


def next_question(
    saved: SavedCase, case: Case, party: str, kind: QuestionKind, parsed: ParsedJudgment | None
) -> Case:
    """`case` put to this party and kind of question, with the court's decision where that is known."""

    def decision(kind: QuestionKind) -> str | None:
        asked = (
            one.case
            for one in saved.questions
            if (one.case.defendant, one.case.question.kind) == (party, kind)
        )
        if entered := next((one.true_answer for one in asked if one.true_answer), None):
            return entered
        if parsed is None or not party:
            return None
        if kind == "sentence":
            return parsed.term_for(party)
        return parsed.decision_for(party) if kind == parsed.question else None

    question = case.question if kind == case.question.kind else Question(kind=kind)
    if kind in ("sentence", "suspended"):
        question = Question(kind=kind, charge=decision("charge") or "")
    # Two questions of the user's own have only their kind in common.
    court = None if kind in ("custom", "scale", "amount") else decision(kind)
    return case.changed(defendant=party, question=question, judgment=None, true_answer=court)


@dataclass(frozen=True)
class Job:
    """One question of a case, as it is about to be put to a model."""

    saved: SavedCase
    path: Path | None
    # As the file has it, and with the caller's options applied.
    question: SavedQuestion
    case: Case
    # What the reader of a document was unsure of.
    caution: str = ""

    def held(self, out: PathLike | None = None) -> list[Results]:
        """All results that are up to date for this case, in its file and in `out`, the latest first."""
        files = [self.saved, *filter(None, [self._existing(out)])]
        every = [results for saved in files for one in saved.questions for results in one.results]
        return [current for results in reversed(every) if (current := results.current(self.case)).all]

    def check_out(self, out: PathLike | None, pdf: PathLike | None = None) -> None:
        """For before the work begins."""
        check_outputs({SUFFIX: as_path(out), ".pdf": as_path(pdf)}, [self.path])
        self._existing(out)

    def _existing(self, out: PathLike | None) -> SavedCase | None:
        if out is None or not (path := Path(out)).exists() or not path.stat().st_size:
            return None
        if (saved := open_case(path)).text != self.case.text:
            text = tr(
                "{path} holds a case with another text. Give the output another name, or delete it first."
            )
            raise UserError(text.format(path=path))
        return saved

    def with_result(self, *results: Result | None) -> SavedCase:
        """The case as it was opened, with these results added."""
        saved = self.saved.changed(study=None)
        if not self.question.results:
            saved = saved.with_question(self.question.changed(case=self.case))
        return saved.with_result(self.case, *results)

    def save(self, out: PathLike | None, report: ProgressCallback, *results: Result | None) -> Path | None:
        """Add the results to `out` as it is by now. Returns the file that was written, if any."""
        if out is None:
            return None
        written = add_to_case(
            Path(out), self.with_result(*results), lambda old: old.with_result(self.case, *results)
        )
        if written != Path(out):
            text = tr("{out} has meanwhile been given another text, so the results go to {written}.")
            report(Notice(text.format(out=out, written=written)))
        return written


def open_question(
    source: CaseSource,
    question: int | None = None,
    judgment: str | None = None,
    excerpt: bool = False,
    party: str | None = None,
    kind: QuestionKind | None = None,
) -> Job:
    """From a case, its file, or a text, Word or PDF document. `party` and `kind` ask something else of it."""
    path: Path | None
    caution, parsed = "", None
    if not isinstance(source, Case | SavedCase) and Path(source).suffix.lower() in _DOCUMENTS:
        parsed = open_document(path := Path(source))
        saved, caution = SavedCase.of(parsed.case()).changed(number=parsed.case_number or ""), parsed.caution
    else:
        saved, path = open_source(source)
    chosen = numbered_question(saved, question)
    case = chosen.case
    asked = party or case.defendant, kind or case.question.kind
    if asked != (case.defendant, case.question.kind):
        case = next_question(
            saved, case if asked[0] == case.defendant else for_party(case, asked[0]), *asked, parsed
        )
    if judgment and case.question.is_ordered:
        raise UserError(tr("A term, an amount or a scale is audited whole, so --judgment cannot apply."))
    if excerpt and not case.phrases:
        raise UserError(tr("The case has no phrases, so --excerpt would keep nothing."))
    case = case if judgment is None else case.changed(judgment=judgment.strip() or None)
    return Job(saved, path, chosen, keep_only(case) if excerpt else case, caution)
