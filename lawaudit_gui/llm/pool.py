"""The loaded model, kept between jobs."""

from typing import TYPE_CHECKING

from lawaudit_gui.models.locate import find_model
from lawaudit_gui.models.placement import DeviceChoice, Precision

if TYPE_CHECKING:
    from lawaudit_gui.llm.model import LanguageModel


class ModelPool:
    """Holds one model at a time, as an office PC has no memory for two."""

    def __init__(self, beside_window: bool = False) -> None:
        """With `beside_window`, a large tokenizer gets its own process, so the window never pauses."""
        self._beside_window = beside_window
        self._model: LanguageModel | None = None

    def open(
        self, name: str, precision: Precision | None = None, device: DeviceChoice | None = None
    ) -> "LanguageModel":
        """The model that is held if its files and settings are unchanged, and else a new one."""
        folder, held = find_model(name), self._model
        if held and (held.folder, held.asked_precision, held.asked_device) == (folder, precision, device):
            return held
        # Only now torch, so that a mistaken name is reported at once.
        from lawaudit_gui.llm.encoder_process import load_encoder_apart
        from lawaudit_gui.llm.model import LanguageModel

        self.release()
        encoder = load_encoder_apart(folder) if self._beside_window else None
        self._model = LanguageModel(folder, precision, device, encoder)
        return self._model

    def release(self) -> None:
        if self._model:
            self._model.unload()
        self._model = None
