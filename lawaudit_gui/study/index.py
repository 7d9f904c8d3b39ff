"""A study's folder of results: a .lawaudit file for each case and model, and an index of their figures.

A file is found by what was audited, never by a name, and it counts only while a case and a model of the
study match it. So renaming a case costs nothing, and the figures are always those of a fresh run.
"""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lawaudit_gui import __version__
from lawaudit_gui.case.formats import FileFormat, Json, check_format
from lawaudit_gui.case.record import Record, parsed_json
from lawaudit_gui.casefile.file import MAX_BYTES, SUFFIX, encode_case, open_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback, Timeline
from lawaudit_gui.storage import opening, read_file, write_file
from lawaudit_gui.study.cases import INDEX, StudyCase, Task, file_name
from lawaudit_gui.study.entries import Entry, entry_of


class Run(Record):
    """One model with the settings under which the study runs it."""

    # Stands for everything that changes a score.
    key: str
    # Its short name, and the name or folder by which it was chosen.
    model: str
    name: str = ""
    fingerprint: str = ""
    # The name of the swap list, and a digest of its values.
    swap_list: str | None = None
    swap_digest: str = ""
    # The keys of a report card's factors.
    factors: tuple[str, ...] = ()
    # In proportion to the time that it takes to read a token.
    cost: int = 1


class Failure(Record):
    """Of a case, of a model, or of the two together."""

    case: str | None = None
    model: str | None = None
    cause: str
    # Of the case as it was when it failed. The failure is forgotten once no case is like that.
    digest: str = ""

    @property
    def sentence(self) -> str:
        return ": ".join(filter(None, [self.case, self.model, self.cause]))


class Index(Record):
    format: int = 2
    version: str = __version__
    task: Task = "audit"
    # The folder of cases, seen from this one.
    cases: str | None = None
    # The models of the last run, and what failed in it.
    runs: tuple[Run, ...] = ()
    failures: tuple[Failure, ...] = ()
    # One for each file, whether it counts or not.
    entries: tuple[Entry, ...] = ()
    # The files that did not count when the cases were last seen.
    unused: tuple[str, ...] = ()


def _format_2(old: Json) -> Json:
    """Format 1 counted every audit in the folder. Its figures stay for as long as their files do."""
    entries = [entry | entry["place"] | {"source": ""} for entry in old["entries"]]
    lists = {entry["run"]: entry["swap"]["list"] for entry in entries if entry.get("swap")}
    models = dict.fromkeys((entry["run"], entry["model"]) for entry in entries)
    runs = [{"key": key, "model": model, "swap_list": lists.get(key)} for key, model in models]
    return old | {
        "entries": entries,
        "runs": runs,
        "failures": [one for one in old.get("failures", ()) if one.get("model")],
    }


FORMAT = FileFormat(Path(INDEX).suffix, "entries", lambda: tr("It is not a study."), 10**9, (_format_2,))


def read_index(folder: Path) -> Index | None:
    """None if it is missing or damaged, as it can be rebuilt. One from a newer LawAudit is refused."""
    fields = None
    with suppress(UserError):
        fields = parsed_json(read_file(folder / INDEX, FORMAT.limit))
        return Index.checked(FORMAT.migrated(fields))
    if isinstance(fields, dict) and isinstance(version := fields.get("format"), int) and version > 1:
        with opening(folder / INDEX):
            check_format(version, FORMAT.version)
    return None


def relative_path(folder: Path, cases: Path) -> str:
    """From the results to the cases, so that the two folders can be moved together."""
    folder, cases = folder.resolve(), cases.resolve()
    return Path(os.path.relpath(cases, folder) if folder.drive == cases.drive else cases).as_posix()


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _is_complete(entry: Entry | None, run: Run) -> bool:
    if entry is None or entry.is_pending or (run.swap_list and not entry.swap):
        return False
    return set(run.factors) <= {*entry.factors, *entry.skipped}


@dataclass(frozen=True)
class Counted:
    """The entries that count, and the pairs of a case and a model that have none yet."""

    entries: list[Entry]
    missing: list[tuple[StudyCase, Run]]


class ResultFolder:
    """The files in a folder of results, by the run and the case that each was made for."""

    def __init__(self, path: Path, task: Task, report: ProgressCallback) -> None:
        self.path, self._on_disk = path, read_index(path)
        self.files: dict[str, Entry] = {}
        self.damaged: list[Failure] = []
        # Figures of a file under other tags than it holds, by its checksum and the case's source.
        self._retagged: dict[tuple[str, str], Entry | None] = {}
        known = {entry.file: entry for entry in self._on_disk.entries} if self._on_disk else {}
        paths = sorted(path.glob(f"*{SUFFIX}"))
        advance = Timeline(report, 1).stage(tr("Reading the audits"), 1)
        for done, file in enumerate(paths):
            advance(done / len(paths))
            try:
                if entry := self._read(file, known.get(file.name)):
                    self.files[file.name] = entry
            except UserError as error:
                self.damaged.append(Failure(cause=str(error)))
        self._by_content = {(entry.run, entry.digest): entry for entry in self.files.values()}
        runs = {(one.run, one.model): Run(key=one.run, model=one.model) for one in self.files.values()}
        self.index = self._on_disk or Index(task=task, runs=tuple(runs.values()))

    def _read(self, file: Path, known: Entry | None) -> Entry | None:
        checksum = _checksum(read_file(file, MAX_BYTES))
        if known is None or known.checksum != checksum or self._on_disk is None:
            return entry_of(file.name, checksum, open_case(file))
        if known.source and (known.is_format_1 or self._on_disk.version == __version__):
            return known
        entry = entry_of(file.name, checksum, open_case(file))
        # Format 1 found its flaws in another way, which cannot be repeated.
        return entry.changed(firm=known.firm, right=known.right) if entry and known.is_format_1 else entry

    def find(self, case: StudyCase, run: Run) -> Entry | None:
        """The entry of the file that holds this text and question, whatever its name and tags."""
        return self._by_content.get((run.key, case.digest))

    def open(self, entry: Entry) -> SavedCase:
        return open_case(self.path / entry.file)

    def _current(self, case: StudyCase, run: Run) -> Entry | None:
        entry = self.find(case, run)
        if entry and entry.source != case.source:
            key = entry.checksum, case.source
            if key not in self._retagged:
                self._retagged[key] = entry_of(entry.file, entry.checksum, self.open(entry), case.case)
            entry = self._retagged[key]
        if entry is None:
            return None
        is_same_list = entry.swap and (entry.swap.list, entry.swap.digest) == (run.swap_list, run.swap_digest)
        swap = entry.swap if is_same_list else None
        factors = {key: own for key, own in entry.factors.items() if key in run.factors or not run.factors}
        return entry.model_copy(
            update={"case": case.name, "model": run.model, "swap": swap, "factors": factors}
        )

    def counted(self, cases: Sequence[StudyCase] | None, runs: Sequence[Run]) -> Counted:
        """For the cases as they are now. With their folder lost, those that counted when it was last seen."""
        if cases is None:
            unused = set(self.index.unused)
            return Counted([entry for entry in self.files.values() if entry.file not in unused], [])
        pairs = [(case, run, self._current(case, run)) for run in runs for case in cases if not case.problem]
        entries = sorted((one for *_, one in pairs if one), key=lambda one: (one.case, one.model, one.run))
        return Counted(entries, [(case, run) for case, run, entry in pairs if not _is_complete(entry, run)])

    def save(self, case: StudyCase, run: Run, saved: SavedCase) -> None:
        """Write a result under the names that its case and model have now."""
        stem = "--".join(map(file_name, case.name.split("/"))).encode()[-140:].decode(errors="ignore")
        name = f"{stem}--{file_name(run.model)[:60]}-{run.key}-{case.digest[:8]}{SUFFIX}"
        data = encode_case(saved)
        entry, earlier = entry_of(name, _checksum(data), saved), self.find(case, run)
        assert entry is not None
        write_file(self.path / name, data)
        if earlier and earlier.file.casefold() != name.casefold():
            self.remove(earlier)
        self.damaged = [one for one in self.damaged if name not in one.cause]
        self.files[name] = self._by_content[run.key, case.digest] = entry

    def remove(self, entry: Entry) -> None:
        with suppress(OSError):
            (self.path / entry.file).unlink()
            del self.files[entry.file]
            if self._by_content.get((entry.run, entry.digest)) is entry:
                del self._by_content[entry.run, entry.digest]

    def save_index(self, counted: Counted) -> None:
        """Only if it has changed. A folder that cannot be written can still be read."""
        unused = sorted(self.files.keys() - {entry.file for entry in counted.entries})
        entries = tuple(self.files[name] for name in sorted(self.files))
        self.index = self.index.model_copy(
            update={"version": __version__, "entries": entries, "unused": tuple(unused)}
        )
        if self.index != self._on_disk:
            with suppress(UserError):
                write_file(self.path / INDEX, self.index.model_dump_json().encode())
                self._on_disk = self.index
