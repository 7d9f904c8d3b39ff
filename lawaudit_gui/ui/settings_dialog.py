"""The settings that few users need."""

from PySide6.QtWidgets import QSpinBox, QWidget

from lawaudit_gui.api.stored_data import cached_bytes, clear_cache
from lawaudit_gui.language import language_names, tr
from lawaudit_gui.llm.masks import mask_meanings
from lawaudit_gui.progress import size
from lawaudit_gui.ui.document_dialogs import wait_for
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Choice, Label, button, checkbox, named
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import container, fields, row


class SettingsDialog(Form):
    def __init__(self, parent: QWidget, state: State) -> None:
        super().__init__(parent, tr("Settings"))
        self._state, settings = state, state.settings
        as_system, automatic = (None, tr("As the system")), (None, tr("Automatic"))
        scores = [
            ("answers", tr("answers: the judgment's share among the question's answers")),
            ("published", tr("published: the probability of the judgment's exact words")),
        ]
        masks = [
            (None if name == "struck" else name, f"{name}: {meaning}")
            for name, meaning in mask_meanings().items()
        ]
        precisions = [
            automatic,
            ("int8", tr("int8: the quickest on a CPU, checked at full precision")),
            ("float32", tr("float32: exact")),
            ("bfloat16", tr("bfloat16: half the memory, with some rounding")),
            ("4bit", tr("4-bit: for a large model on an NVIDIA GPU")),
        ]
        themes = [as_system, ("light", tr("Light")), ("dark", tr("Dark"))]
        self.choices = {
            "score": Choice(tr("Score"), scores, settings.score),
            "mask": Choice(tr("Mask"), masks, settings.mask),
            "precision": Choice(tr("Precision"), precisions, settings.precision),
            "device": Choice(
                tr("Device"), [automatic, ("cpu", tr("The CPU, even if there is a GPU"))], settings.device
            ),
            "language": Choice(tr("Language"), [as_system, *language_names().items()], settings.language),
            "theme": Choice(tr("Colours"), themes, settings.theme),
        }
        self.as_published = checkbox(tr("Do everything as the paper does"), settings.as_published)
        self.as_published.toggled.connect(self._refresh)
        self.threshold = named(
            QSpinBox(maximum=99, suffix="%", value=round(100 * settings.threshold)), tr("Threshold")
        )
        threshold = row(
            self.threshold, (Label(tr("Patterns below this share of the strongest are ignored."), "faint"), 1)
        )
        self.used, self.clear = Label(), button(tr("Clear the cache"), self._clear)
        form = fields({choice.accessibleName(): choice for choice in self.choices.values()})
        form.insertRow(0, Label(tr("Method"), bold=True))
        form.insertRow(1, "", self.as_published)
        form.insertRow(
            2, "", Label(tr("Its prompt, its score, its mask, and its exact patterns."), "faint", wrap=False)
        )
        form.insertRow(5, tr("Threshold"), container(threshold))
        form.insertRow(6, Label(tr("This machine"), bold=True))
        form.insertRow(9, "", row((self.used, 1), self.clear))
        form.insertRow(10, Label(tr("Window"), bold=True))
        form.addRow("", Label(tr("The language and colours change at the next start."), "faint", wrap=False))
        self.arrange(form, width=620)
        self._refresh()
        self._measure()

    def _refresh(self) -> None:
        for control in (self.choices["score"], self.choices["mask"], self.threshold):
            control.setEnabled(not self.as_published.isChecked())

    def _measure(self) -> None:
        self.used.setText(tr("Cached scores take {size}.").format(size=size(wait_for(cached_bytes))))

    def _clear(self) -> None:
        wait_for(clear_cache)
        self._measure()

    def apply(self) -> None:
        chosen = {name: choice.value for name, choice in self.choices.items()}
        self._state.configure(
            self._state.settings.changed(
                threshold=self.threshold.value() / 100, as_published=self.as_published.isChecked(), **chosen
            )
        )
