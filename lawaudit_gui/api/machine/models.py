"""Looking after the models on this machine: listing, adding, verifying, calibrating and removing them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lawaudit_gui.api.arguments import PathLike
from lawaudit_gui.api.workspace import Workspace
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.llm.masks import CALIBRATION_STEPS, calibration_sentence, keep_calibration
from lawaudit_gui.models import locate, store
from lawaudit_gui.models.catalogue import catalogue
from lawaudit_gui.models.offers import Offer, offers, recommended
from lawaudit_gui.models.placement import Precision
from lawaudit_gui.models.sanity_record import sanity_check_of
from lawaudit_gui.progress import ProgressCallback, silent
from lawaudit_gui.sections.model import Column, Section, Sentence, Table

_MAX_STEPS = 100_000


@dataclass(frozen=True)
class Outcome:
    """What was done, in sentences and as the command's JSON."""

    lines: list[str]
    data: dict[str, Any]
    failures: int = 0

    def to_dict(self) -> dict[str, Any]:
        return self.data

    def sections(self) -> list[Section]:
        return [Section("models", sentences=list(map(Sentence, self.lines)), place="summary")]


@dataclass(frozen=True)
class ModelList:
    """The catalogue and the models on this machine, each weighed for this machine."""

    device_name: str
    offers: list[Offer]
    # Those that `remove_model` takes, and those among them whose folder is the user's and stays.
    removable: frozenset[str] = frozenset()
    linked: frozenset[str] = frozenset()

    def recommended(self, language: Language) -> str:
        return recommended(self.offers, language)

    def to_dict(self) -> dict[str, Any]:
        known = {entry.name: entry.model_dump() for entry in catalogue()}
        return {
            "models": [
                known.get(one.name, {"name": one.name})
                | {"path": one.folder and str(one.folder.path), "memory": one.memory, "seconds": one.seconds}
                for one in self.offers
                if one.folder or one.name in known
            ],
            "recommended": {language: self.recommended(language) for language in ("en", "zh")},
        }

    def sections(self) -> list[Section]:
        rows = [one.cells for one in self.offers]
        table = Table(list(map(Column, rows[0])), [list(row.values()) for row in rows])
        best = tr("Recommended here: {english} for English, and {chinese} for Chinese.")
        sentences = [
            Sentence(best.format(english=self.recommended("en"), chinese=self.recommended("zh"))),
            Sentence(tr("Of a model that is not marked as tested, only the architecture has been."), "note"),
        ]
        return [Section("models", sentences=sentences, table=table, place="summary")]


def list_models(workspace: Workspace) -> ModelList:
    """List the catalogue, and the models on this machine."""
    from lawaudit_gui.models.machine import this_machine, working_rates

    settings = workspace.settings
    machine = this_machine(settings.device)
    found = offers(machine, working_rates(machine), settings.precision, settings.models.values())
    removable = frozenset([*store.kept(), *(one.name for one in found if store.is_begun(one.name))])
    return ModelList(machine.device_name, found, removable, frozenset(filter(store.link, removable)))


def installed_models() -> list[str]:
    return locate.installed()


def make_available(
    workspace: Workspace, name: str, download: bool, progress: ProgressCallback = silent
) -> None:
    """Raises if the model is not on this machine and may not, or cannot, be downloaded."""
    if download and not locate.is_usable(name):
        workspace.download(name, progress)
    locate.find_model(name)


def download_model(
    workspace: Workspace, name: str, mirror: str | None = None, progress: ProgressCallback = silent
) -> Outcome:
    """Download a model from Hugging Face, or resume its download."""
    path = str(workspace.download(name, progress, mirror))
    return Outcome([path], {"path": path})


def add_models(place: PathLike, copy: bool = False, progress: ProgressCallback = silent) -> Outcome:
    """Add models from a folder or drive."""
    names = locate.add_models(Path(place), copy, progress)
    return Outcome([tr("{name} was added.").format(name=name) for name in names], {"models": names})


def verify_model(workspace: Workspace, name: str, progress: ProgressCallback = silent) -> Outcome:
    """Check a model's files, and try it on plain cases in both languages."""
    model = workspace.open_model(name)
    from lawaudit_gui.llm.answers.sanity_check import verified

    lines = verified(name, model, progress)
    check = sanity_check_of(model.folder)
    return Outcome(lines, {"findings": lines, "right": check and check.tallies})


def calibrate_model(
    workspace: Workspace,
    name: str,
    steps: int = CALIBRATION_STEPS,
    precision: Precision | None = None,
    progress: ProgressCallback = silent,
) -> Outcome:
    """Train a model's learned mask."""
    if not 1 <= steps <= _MAX_STEPS:
        raise UserError(tr("Give --steps a number from 1 to {limit:,}.").format(limit=_MAX_STEPS))
    model = workspace.open_model(name, precision)
    from lawaudit_gui.llm.mask_training import calibrate

    result = calibrate(model, progress, steps)
    path = str(keep_calibration(result))
    return Outcome(
        [calibration_sentence(result), path], result.model_dump(exclude={"vector"}) | {"path": path}
    )


def remove_model(workspace: Workspace, name: str) -> Outcome:
    """Delete the files alone, for the window, which changes its settings on its own thread."""
    # Windows cannot delete weights that are mapped into memory.
    workspace.pool.release()
    return Outcome([store.remove(name)], {"removed": name})


def uninstall_model(workspace: Workspace, name: str) -> Outcome:
    """Delete LawAudit's copy of a model. A folder that was only pointed to stays."""
    outcome = remove_model(workspace, name)
    if name in workspace.settings.models.values():
        workspace.configure(workspace.settings.without_model(name))
    return outcome
