"""The user's choices, shared by the window and the command line."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from lawaudit_gui.audit.swaps.lists import SwapList
from lawaudit_gui.case.record import Record, optional_record
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language
from lawaudit_gui.llm.answers.answer import ScoreKind
from lawaudit_gui.llm.masks import MaskName
from lawaudit_gui.llm.prompting.prompts import Prompt, prompt_named
from lawaudit_gui.models.catalogue import default_prompt
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.places import config_dir
from lawaudit_gui.reading.tables.columns import Columns
from lawaudit_gui.storage import write_own_file

Paper = Literal["a4", "letter"]
ScoreName = ScoreKind


class Settings(Record):
    """None means that the product chooses."""

    # By the case's language, since few models suit both.
    models: dict[Language, str] = {}  # noqa: RUF012
    prompts: dict[Language, str] = {}  # noqa: RUF012
    score: ScoreName = "answers"
    mask: MaskName | None = None
    precision: Precision | None = None
    device: DeviceChoice | None = None
    # Sets the prompt, the score, the mask and the figures as the paper does, whatever is chosen above.
    as_published: bool = False
    threshold: Annotated[float, Field(ge=0, lt=1)] = 0.0
    own_prompts: tuple[Prompt, ...] = ()
    own_lists: tuple[SwapList, ...] = ()
    # By a hash of a table's header.
    columns: dict[str, Columns] = {}  # noqa: RUF012
    language: Language | None = None
    theme: Literal["light", "dark"] | None = None
    paper: Paper = "a4"
    mirror: str | None = None

    def without_model(self, name: str) -> "Settings":
        return self.changed(models={language: own for language, own in self.models.items() if own != name})

    def prompt_for(self, model: str, language: Language, asked: str | None = None) -> Prompt:
        return prompt_named(
            asked or self.prompts.get(language) or default_prompt(model, language), self.own_prompts
        )


class WindowLayout(Record):
    """Qt's own records of the window and its splitters are kept in hexadecimal."""

    geometry: str = ""
    zoom: int = 0
    # Both by the name of a tab.
    panes: dict[str, str] = {}  # noqa: RUF012
    # For each view whose divider the user has moved, the summary's share of the page.
    dividers: dict[str, dict[str, Annotated[float, Field(ge=0, le=1)]]] = {}  # noqa: RUF012


def load_layout() -> WindowLayout:
    return optional_record(config_dir() / "window.json", WindowLayout) or WindowLayout()


def save_layout(layout: WindowLayout) -> None:
    # A read-only disk must not keep the window from closing.
    with suppress(UserError):
        write_own_file(config_dir() / "window.json", layout.model_dump_json().encode())


def _path() -> Path:
    return config_dir() / "settings.json"


def load_settings() -> Settings:
    """A damaged file is set aside, not overwritten: it may hold prompts that the user wrote."""
    settings = optional_record(_path(), Settings)
    if settings is None:
        with suppress(OSError):
            _path().replace(_path().with_name("settings.damaged.json"))
    return settings or Settings()


def save_settings(settings: Settings) -> None:
    write_own_file(_path(), settings.model_dump_json(indent=1, exclude_defaults=True).encode())
