"""The settings and the loaded model, which the window, the commands and scripts share."""

import os
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, get_args

from lawaudit_gui.audit.result import Audit
from lawaudit_gui.errors import ModelError, UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.llm.masks import MaskName, first_mask
from lawaudit_gui.llm.pool import ModelPool
from lawaudit_gui.llm.prompting.prompts import Prompt
from lawaudit_gui.models import hub
from lawaudit_gui.models.locate import NotInstalled, find_model, is_usable
from lawaudit_gui.models.offers import offer
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.progress import Progress, ProgressCallback, silent
from lawaudit_gui.settings import ScoreName, Settings, load_settings, save_settings

if TYPE_CHECKING:
    from lawaudit_gui.llm.model import LanguageModel

T = TypeVar("T")


class Notice(Progress):
    """A sentence for the user to read before the work goes on, such as how long it will take."""


def last(results: Iterable[T]) -> T:
    """Run a job that yields ever fuller results to its end."""
    return deque(results, maxlen=1)[0]


def check_choice(option: str, value: object, choices: object) -> None:
    """Refuse a keyword's value that is not in its `Literal` type. A script has no parser to do so."""
    if value is not None and value not in get_args(choices):
        raise UserError(
            tr("“{place}” is “{value}”, which is unknown. Use {allowed}.").format(
                place=option, value=value, allowed=", ".join(get_args(choices))
            )
        )


@dataclass(frozen=True)
class Method:
    """How a model is asked and scored, once the options and the settings have both had their say."""

    prompt: Prompt
    score: ScoreName
    # None for the default mask.
    mask: MaskName | None
    threshold: float
    # Whether the figures that lead are those computed as the paper does.
    as_published: bool


class Workspace:
    """In every method an option that is None follows the settings."""

    def __init__(self, settings: Settings | None = None, pool: ModelPool | None = None) -> None:
        self.settings = load_settings() if settings is None else settings
        self.pool = pool or ModelPool()

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        # On a read-only disk the choice still holds until the program ends.
        with suppress(UserError):
            save_settings(settings)

    def model_name(self, asked: str | os.PathLike[str] | None, language: Language) -> str:
        if name := asked or self.settings.models.get(language):
            return os.fspath(name)
        raise ModelError(
            tr("No model is chosen for this case's language. Choose one in the window, or use --model.")
        )

    def resuming(self, audit: Audit, language: Language) -> "Workspace":
        """With the model and the method that made a stopped audit, whatever has been chosen since."""
        setup, settings = audit.setup, self.settings
        # A model in a folder of the user's is recorded by the folder's name alone.
        chosen = filter(is_usable, settings.models.values())
        name = next((one for one in chosen if find_model(one).name == setup.model), setup.model)
        is_as_precise = self.open_model(name).placement.precision == setup.precision
        own = settings.changed(
            models={language: name},
            prompts={language: setup.prompt.name},
            own_prompts=[setup.prompt],
            score=setup.score,
            mask=audit.mask,
            as_published=audit.as_published,
            # Asking for the same precision in other words would load the model again.
            precision=settings.precision if is_as_precise else setup.precision,
        )
        return Workspace(own, self.pool)

    def download(self, name: str, report: ProgressCallback = silent, mirror: str | None = None) -> Path:
        def announce(weight_bytes: int) -> None:
            from lawaudit_gui.models.machine import this_machine, working_rates

            machine = this_machine()
            found = offer(name, machine, working_rates(machine), self.settings.precision, weight_bytes)
            report(Notice(f"{name}: {found.sentence}"))

        return hub.download(name, report, mirror or self.settings.mirror, announce)

    def open_model(
        self,
        name: str,
        precision: Precision | None = None,
        device: DeviceChoice | None = None,
        download: bool = False,
        report: ProgressCallback = silent,
    ) -> "LanguageModel":
        check_choice("precision", precision, Precision)
        check_choice("device", device, DeviceChoice)
        if download:
            try:
                find_model(name)
            except NotInstalled:
                self.download(name, report)
        return self.pool.open(name, precision or self.settings.precision, device or self.settings.device)

    def threshold(self, asked: float | None = None) -> float:
        return (self.settings if asked is None else self.settings.changed(threshold=asked)).threshold

    def method(
        self,
        name: str,
        language: Language,
        prompt: str | None = None,
        score: ScoreName | None = None,
        mask: MaskName | None = None,
        threshold: float | None = None,
        as_published: bool | None = None,
    ) -> Method:
        """An option that is given wins over `as_published`, which wins over the other settings."""
        check_choice("score", score, ScoreName)
        check_choice("mask", mask, MaskName)
        settings = self.settings
        published = settings.as_published if as_published is None else as_published
        if published:
            prompt = prompt or {"en": "paper", "zh": "paper-zh"}[language]
            score, mask = score or "published", mask or _papers_mask(name)
        return Method(
            settings.prompt_for(name, language, prompt),
            score or settings.score,
            mask if published else mask or settings.mask,
            self.threshold(threshold),
            published,
        )


def _papers_mask(name: str) -> MaskName | None:
    try:
        return first_mask(find_model(name).revision, None, as_published=True).name
    except ModelError:
        # The model is yet to be downloaded, and the audit then chooses in the same way.
        return None


def window_workspace(settings: Settings) -> Workspace:
    """One whose jobs, on a worker's thread, leave the window's thread running."""
    return Workspace(settings, ModelPool(beside_window=True))


_SHARED_POOL = ModelPool()


def shared_workspace() -> Workspace:
    """For a caller that has none: the saved settings, and the model that the last call left loaded."""
    return Workspace(pool=_SHARED_POOL)
