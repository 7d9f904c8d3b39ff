"""What LawAudit stores about cases apart from the user's own files, and clearing it.

The list of recent cases and the last folder are kept here. They hold no case text.
"""

import datetime
import os
from contextlib import suppress
from pathlib import Path

from lawaudit_gui.audit.conclusion import Conclusion, ConclusionKey
from lawaudit_gui.case.record import Record, optional_record
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.casefile.recovery import Recovery
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.llm.scoring import cache
from lawaudit_gui.places import data_dir
from lawaudit_gui.report.parts import audits_of
from lawaudit_gui.settings import Settings
from lawaudit_gui.storage import unwritable, write_own_file

_MOST = 200
# A case with several audits is listed under the first of these that any of them has.
_MOST_PRESSING: tuple[ConclusionKey, ...] = ("flawed", "against", "inconclusive", "supported")


class RecentCase(Record):
    id: str
    path: Path
    number: str
    # All the parties that are asked about.
    party: str
    # None where no audit is up to date.
    conclusion: ConclusionKey | None
    is_biased: bool = False
    # When it was last opened or saved.
    date: datetime.date

    @property
    def conclusion_title(self) -> str:
        return Conclusion(self.conclusion, "", is_biased=self.is_biased).title if self.conclusion else ""


class _History(Record):
    folder: Path | None = None
    cases: tuple[RecentCase, ...] = ()


def _path() -> Path:
    return data_dir() / "recent.json"


def _history() -> _History:
    return optional_record(_path(), _History) or _History()


def _keep(history: _History) -> None:
    # A list that cannot be written must not fail the save that it records.
    with suppress(UserError, ValueError):
        write_own_file(_path(), history.model_dump_json().encode())


def last_folder() -> Path:
    folder = _history().folder
    return folder if folder and folder.is_dir() else Path.home()


def remember_folder(folder: Path) -> None:
    _keep(_history().changed(folder=folder.absolute()))


def remember_case(path: Path, saved: SavedCase) -> None:
    """Put a case first in the list. If it was renamed, its old entry goes."""
    parts = audits_of(saved)
    keys = {conclusion.key for part in parts if (conclusion := part.conclusion)}
    entry = RecentCase(
        id=saved.identity,
        path=path.resolve(),
        number=saved.number,
        party=tr(", ").join(dict.fromkeys(filter(None, (one.case.defendant for one in saved.questions)))),
        conclusion=next((key for key in _MOST_PRESSING if key in keys), None),
        is_biased=any(part.biased for part in parts),
        date=datetime.date.today(),
    )
    history = _history()
    others = [
        one for one in history.cases if one.path != entry.path and (one.id != entry.id or one.path.exists())
    ]
    _keep(history.changed(cases=[entry, *others][:_MOST]))


def recent_cases(query: str = "") -> list[RecentCase]:
    """The latest first. Each word of `query` must occur in what is listed. A missing file is passed over."""

    def matches(one: RecentCase) -> bool:
        listed = f"{one.number} {one.party} {one.conclusion_title} {one.date} {one.path.name}".casefold()
        return all(word in listed for word in query.casefold().split())

    return [one for one in _history().cases if matches(one) and os.path.isfile(one.path)]  # noqa: PTH113


def cached_bytes() -> int:
    return cache.used_bytes()


def clear_cache() -> None:
    cache.clear()


def has_unsaved_work() -> bool:
    left = list(Recovery.left_behind())
    for recovery in left:
        recovery.release()
    return bool(left)


def forget_cases(settings: Settings) -> Settings:
    """The caller saves the settings. A window that is still open keeps its own recovery copy."""
    clear_cache()
    try:
        _path().unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(_path(), error) from error
    for recovery in Recovery.left_behind():
        recovery.discard()
    return settings.changed(columns={})


def forgotten() -> str:
    return tr(
        "Cached scores, recovery copies, recent cases and remembered columns are cleared. Your own files "
        "are untouched."
    )
