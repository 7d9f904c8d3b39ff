"""Bringing cases into a study's folder. Nothing that is already there is lost."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lawaudit_gui.case.model import Case
from lawaudit_gui.casefile.file import SUFFIX, open_case, save_case, saved_from_json
from lawaudit_gui.casefile.lock import locked
from lawaudit_gui.casefile.model import MAX_QUESTIONS, SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback, Timeline
from lawaudit_gui.reading.offsets import shift_caution
from lawaudit_gui.storage import make_folder
from lawaudit_gui.study.cases import MAX_CASES, cases_in_file, file_name, too_many
from lawaudit_gui.study.imports.records import ImportOptions, case_of, has_unused_answer, labels_of, name_of
from lawaudit_gui.study.imports.sources import SourceText, is_case_file, read_texts
from lawaudit_gui.study.imports.votes import merged_copies


@dataclass
class Imported:
    # By their names in the folder, whether they are new or were there already.
    cases: list[tuple[str, Case]] = field(default_factory=list)
    written: int = 0
    problems: list[str] = field(default_factory=list)


def _updated(old: Case, new: Case) -> Case | None:
    """What a stored question becomes when `new` is imported, or None if `new` has to stand beside it."""
    is_untouched = not (old.phrases or old.candidates)
    if old.question != new.question or (old.defendant != new.defendant and (new.phrases or is_untouched)):
        return None
    old = old.changed(true_answer=old.true_answer or new.true_answer)
    if not (new.phrases or new.candidates) or (new.candidates and new.candidates == old.candidates):
        return old
    if not is_untouched and not any(phrase.votes for phrase in (*old.phrases, *old.candidates)):
        # Tags that the user gave to the imported spans stay.
        spans = {phrase.spans: phrase.tag for phrase in old.phrases}
        agrees = all(one.spans in spans and one.tag in (None, spans[one.spans]) for one in new.phrases)
        return old if new.phrases and agrees and not any(one.votes for one in new.phrases) else None
    # A tie that was settled stays settled while its votes are the same.
    settled = {(phrase.spans, *sorted(phrase.votes.items())): phrase for phrase in old.phrases}
    phrases = [settled.get((phrase.spans, *sorted(phrase.votes.items())), phrase) for phrase in new.phrases]
    return new.changed(phrases=phrases, true_answer=old.true_answer)


class _SetFolder:
    """The folder of one set. A text that it holds is found by its words, even if its file was renamed."""

    def __init__(self, path: Path) -> None:
        make_folder(path)
        self._path, self._uses = path, Counter[str]()
        self._taken = {file.stem.casefold() for file in path.iterdir()}
        self._by_text: dict[str, list[Path]] = {}
        for file in sorted(path.glob(f"*{SUFFIX}")):
            if case := cases_in_file(file, "")[0].case:
                self._by_text.setdefault(case.text, []).append(file)

    def _new_file(self, name: str) -> Path:
        stem = name
        # Another import may have added the file since the folder was listed.
        while stem.casefold() in self._taken or (self._path / f"{stem}{SUFFIX}").exists():
            self._uses[name] += 1
            stem = f"{name}-{self._uses[name] + 1}"
        self._taken.add(stem.casefold())
        return self._path / f"{stem}{SUFFIX}"

    def store(self, name: str, case: Case) -> tuple[str, Case, bool]:
        """The case's name in this folder, what is stored for it, and whether anything was written."""
        paths = self._by_text.setdefault(case.text, [])
        with locked(*paths):
            return self._store(name, case, [(path, open_case(path)) for path in paths])

    def _store(self, name: str, case: Case, files: list[tuple[Path, SavedCase]]) -> tuple[str, Case, bool]:
        for path, saved in files:
            for at, question in enumerate(saved.questions):
                if kept := _updated(question.case, case):
                    if kept != question.case:
                        save_case(path, saved.with_question(question.changed(case=kept)))
                    return path.stem + f"#{at + 1}" * (at > 0), kept, kept != question.case
        for path, saved in files:
            asked = [(one.case.defendant, one.case.question) for one in saved.questions]
            if (case.defendant, case.question) not in asked and len(asked) < MAX_QUESTIONS:
                save_case(path, saved.with_result(case))
                return f"{path.stem}#{len(asked) + 1}", case, True
        save_case(path := self._new_file(name), SavedCase.of(case))
        self._by_text[case.text].append(path)
        return path.stem, case, True


def _store(
    cases: Sequence[tuple[str, Case]], folder: Path, problems: list[str], report: ProgressCallback
) -> Imported:
    if not cases:
        raise UserError(" ".join([tr("No case could be read."), *problems[:1]]))
    imported, sets = Imported(problems=problems), dict[tuple[str, ...], _SetFolder]()
    advance = Timeline(report, 1).stage(tr("Writing the cases"), 1)
    for done, (wanted, case) in enumerate(cases):
        advance(done / len(cases))
        *inside, stem = map(file_name, wanted.split("/"))
        if (key := tuple(inside)) not in sets:
            sets[key] = _SetFolder(folder.joinpath(*inside))
        name, kept, is_written = sets[key].store(stem, case)
        imported.cases.append(("/".join([*inside, name]), kept))
        imported.written += is_written
    return imported


def _set_name(source: Path) -> str:
    """A data set's split is called `train` or `test` in every task, so its folder names it too."""
    is_split = source.is_file() and source.stem.lower().startswith(("train", "test", "valid", "dev"))
    source = source.absolute()
    return f"{source.parent.name}-{source.stem}" if is_split else source.resolve().stem


def _cases(
    source: Path, texts: list[SourceText], options: ImportOptions, problems: list[str]
) -> Iterator[tuple[str, Case]]:
    asked, unused = options.question, 0
    labels = labels_of(texts, options) if asked and asked.kind == "custom" and not asked.choices else []
    drawn = sorted(random.Random(0).sample(range(len(texts)), min(options.sample or len(texts), len(texts))))
    if len(drawn) > MAX_CASES:
        raise too_many()
    sizes = Counter(text.path for text in texts)
    for text in (texts[at] for at in drawn):
        own: list[str] = []
        try:
            if is_case_file(text.fields):
                cases = [one.case for one in saved_from_json(text.fields, False).questions]
                own += filter(None, (shift_caution(case.text, case.phrase_spans) for case in cases))
            else:
                cases = [case_of(text, options, labels, own)]
                unused += has_unused_answer(text, cases[0])
            name = name_of(text) or (text.path.stem if sizes[text.path] == 1 else str(text.number))
            yield from (
                (f"{_set_name(source)}/" * (len(texts) > 1) + file_name(name), case) for case in cases
            )
        except UserError as error:
            own.append(str(error))
        problems += [f"{text.path.name}, {text.number}: {problem}" for problem in own]
    if unused:
        message = tr(
            "{name}: the labels of {count:,} cases do not answer the question, so they were not kept. Import "
            "again with the question that they answer."
        )
        problems.append(message.format(name=source.name, count=unused))


def import_cases(
    sources: Sequence[Path], folder: Path, options: ImportOptions, report: ProgressCallback
) -> Imported:
    """Each source becomes a set. A sample is the same every time."""
    cases, problems = list[tuple[str, Case]](), list[str]()
    for source in sources:
        advance = Timeline(report, 1).stage(tr("Reading the files"), 1)
        texts = read_texts(source, options.facts, problems, report)
        for done, case in enumerate(_cases(source, texts, options, problems)):
            advance(done / min(options.sample or len(texts), len(texts)))
            cases.append(case)
        if len(cases) > MAX_CASES:
            raise too_many()
    return _store(cases, folder, problems, report)


def merge_cases(copies: Sequence[Path], folder: Path, report: ProgressCallback) -> Imported:
    cases, problems = merged_copies(copies)
    return _store(cases, folder, problems, report)
