"""The models: choosing, downloading, adding, verifying, calibrating and removing them."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from lawaudit_gui.api.models import ModelList
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language, tr
from lawaudit_gui.models.catalogue import listed_name, short_name
from lawaudit_gui.models.offers import Offer
from lawaudit_gui.progress import size
from lawaudit_gui.ui.document_dialogs import wait_for
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.widgets.controls import Label, button, named, tooltip
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import fields, row

if TYPE_CHECKING:
    from lawaudit_gui.ui.models.jobs import Models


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
        self.list = named(QTreeWidget(), tr("Models"))
        self.list.setRootIsDecorated(False)
        # A row says whether a download was begun, which is read from the disk.
        rows = wait_for(lambda: [one.cells for one in self._offers])
        self.list.setHeaderLabels(list(rows[0]))
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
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
        download = tr("Download {size}").format(size="" if is_typed else size(one.bytes)).strip()
        self.ok.setText(download if self._downloads else tr("Use this model"))
        for tool in (self.verify_button, self.calibrate_button):
            tool.setEnabled(one.folder is not None and not is_typed)
        self.remove_button.setEnabled(not is_typed and one.name in self._listing.removable)
        notes = [one.sentence] * bool(one.entry or one.folder)
        if one.entry and not one.entry.measured:
            notes.append(tr("LawAudit has been tested with this architecture, but not with these weights."))
        if one.entry and self._language not in one.entry.languages:
            notes.append(tr("It does not handle the language of this case."))
        elif one.entry and one.entry.fails(self._language):
            notes.append(tr("It gets most plain cases in this language wrong."))
        if one.sanity_check:
            notes.append(one.sanity_check.sentence())
        self.about.setText("" if is_typed else " ".join(notes))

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
