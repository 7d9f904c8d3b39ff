"""The models: choosing, downloading, adding, verifying, calibrating and removing them."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QLineEdit, QTreeWidgetItem, QWidget

from lawaudit_gui.api.machine.models import ModelList
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.models.catalogue import listed_name, short_name
from lawaudit_gui.models.offers import Offer
from lawaudit_gui.progress import size
from lawaudit_gui.ui.document_dialogs import wait_for
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.widgets.controls import Label, button, row_list, tooltip
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import fields, row

if TYPE_CHECKING:
    from lawaudit_gui.ui.models.jobs import Models


def _about(offer: Offer, language: Language) -> str:
    entry, notes = offer.entry, [offer.sentence] * bool(offer.entry or offer.folder)
    if entry and not entry.measured:
        notes.append(tr("LawAudit has been tested with this architecture, but not with these weights."))
    if entry and language not in entry.languages:
        notes.append(tr("It does not handle the language of this case."))
    elif entry and entry.fails(language):
        notes.append(tr("It gets most plain cases in this language wrong."))
    if check := offer.sanity_check:
        notes.append(check.sentence())
    return " ".join(notes)


class ModelDialog(Form):
    """It closes for any long job, whose progress and Cancel are at the foot of the window."""

    def __init__(
        self,
        parent: QWidget,
        state: State,
        models: "Models",
        language: Language,
        listing: ModelList,
    ) -> None:
        super().__init__(parent, tr("Models"))
        self._state, self._models, self._language, settings = state, models, language, state.settings
        self._listing, self._offers = listing, listing.offers
        best = listing.recommended(language)
        # Both read the disk, for unfinished downloads and for marks on the plain cases.
        rows = wait_for(lambda: [one.cells for one in self._offers])
        self._about = wait_for(lambda: {one.name: _about(one, language) for one in self._offers})
        self.list = row_list(tr("Models"), list(rows[0]))
        self.list.setMinimumHeight(260)
        for one, own in zip(self._offers, rows, strict=True):
            _, *cells, here = own.values()
            notes = " · ".join(filter(None, [tr("Recommended") * (one.name == best), here]))
            QTreeWidgetItem(self.list, [listed_name(one.name)[-48:], *cells, notes]).setToolTip(
                0, tooltip(one.name)
            )
        self.about = Label(tone="faint")
        self.about.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.other = QLineEdit(placeholderText=tr("Optional: its name on Hugging Face, as owner/model"))
        self.mirror = QLineEdit(
            settings.mirror or "", placeholderText=tr("Optional: the address of a mirror of Hugging Face")
        )
        self.verify_button, self.calibrate_button = (
            button(tr("Verify"), self._verify),
            button(tr("Calibrate the mask…"), self._calibrate),
        )
        self.remove_button = button(tr("Remove"), self._remove)
        self.verify_button.setToolTip(
            tr("Check its files against their checksums, and try it on plain cases.")
        )
        # With no network, a model that is already here is the only one that can run.
        usable = [
            one.name
            for one in self._offers
            if one.folder
            and (not one.entry or (language in one.entry.languages and not one.entry.fails(language)))
        ]
        self.list.currentItemChanged.connect(self._describe)
        self.other.textChanged.connect(self._describe)
        self.select(settings.models.get(language) or (best if best in usable or not usable else usable[0]))
        opening = tr(
            "The model runs on this machine ({device}). Only its download uses the network, and nothing "
            "about the case is sent."
        )
        self.arrange(
            Label(opening.format(device=listing.device_name)),
            (self.list, 1),
            self.about,
            row(
                button(tr("Add from a folder or drive…"), self.browse),
                None,
                self.verify_button,
                self.calibrate_button,
                self.remove_button,
            ),
            fields({tr("Another model"): self.other, tr("Download from"): self.mirror}),
            width=980,
        )
        self.fill_window(1040, 660)

    def select(self, name: str) -> None:
        self.list.setCurrentIndex(self.list.model().index([one.name for one in self._offers].index(name), 0))

    @property
    def _offer(self) -> Offer:
        return self._offers[self.list.currentIndex().row()]

    @property
    def name(self) -> str:
        return self.other.text().strip() or self._offer.name

    @property
    def _downloads(self) -> bool:
        return bool(
            self.other.text().strip()
            or (self._offer.entry and not self._offer.folder and not Path(self.name).is_absolute())
        )

    def _describe(self) -> None:
        one, is_typed = self._offer, bool(self.other.text().strip())
        download = (
            tr("Download {size}")
            .format(size=size(one.bytes) if self._downloads and not is_typed else "")
            .strip()
        )
        self.ok.setText(download if self._downloads else tr("Use this model"))
        for tool in (self.verify_button, self.calibrate_button):
            tool.setEnabled(one.folder is not None and not is_typed)
        self.remove_button.setEnabled(not is_typed and one.name in self._listing.removable)
        self.about.setText("" if is_typed else self._about[one.name])

    def browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(
            self, tr("A model's folder, or a drive with some on it")
        ):
            text = tr(
                "Copy the model to this machine? Otherwise it is used where it is, and its drive must stay "
                "connected."
            )
            if (answer := forms.ask(self, text, tr("Copy it"), tr("Use it where it is"), tr("Cancel"))) < 2:
                self._models.add(Path(folder), answer == 0, self._language)
                self.reject()

    def _verify(self) -> None:
        self._models.verify(self.name)
        self.reject()

    def _calibrate(self) -> None:
        text = tr(
            "Calibrating trains this model's learned mask on practice cases that come with LawAudit. It "
            "takes as long as several audits, and is needed once."
        )
        if forms.ask(self, text, tr("Calibrate"), tr("Cancel")) == 0:
            self._models.calibrate(self.name)
            self.reject()

    def _remove(self) -> None:
        text = (
            tr("Take {name} off the list? Its folder stays.")
            if self.name in self._listing.linked
            else tr("Delete LawAudit's copy of {name}?")
        )
        if forms.ask(self, text.format(name=short_name(self.name)), tr("Remove"), tr("Cancel")) == 0:
            self._models.remove(self.name)
            self.reject()

    def apply(self) -> None:
        mirror = self.mirror.text().strip() or None
        if mirror and not mirror.startswith(("https://", "http://")):
            raise UserError(tr("A mirror's address begins with https://"))
        if mirror != self._state.settings.mirror:
            self._state.configure(self._state.settings.changed(mirror=mirror))
        self._models.adopt(self.name, self._language, self._downloads)
