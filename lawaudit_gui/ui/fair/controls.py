"""The left of the FAIR panel: what is loaded, and what to estimate."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QLineEdit,
    QWidget,
)

from lawaudit_gui.fair.corpus.sections import rows_sentence
from lawaudit_gui.fair.effects.findings import instrument_titles
from lawaudit_gui.fair.effects.result import EffectOptions
from lawaudit_gui.language import tr
from lawaudit_gui.ui.document_dialogs import choose_folder
from lawaudit_gui.ui.fair.session import Session
from lawaudit_gui.ui.widgets.controls import CheckList, Choice, Label, button, checkbox, main_button, named
from lawaudit_gui.ui.widgets.layouts import column, container, fields, row

# More would only be articles that a handful of judgments cite.
_LISTED = 500


class Controls(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._encoder: str | None = None
        self.counts = Label(tone="faint")
        self.target, self.instrument = (
            Choice(tr("Outcome")),
            Choice(tr("Instrument"), instrument_titles().items()),
        )
        self.encoder = Choice(tr("Encoder"))
        self.search = named(
            QLineEdit(placeholderText=tr("Find an article"), clearButtonEnabled=False), tr("Find an article")
        )
        self.articles = CheckList(tr("Articles"), Qt.TextElideMode.ElideMiddle)
        self.keep_leaks = checkbox(tr("Keep what restates the outcome"), False)
        self.estimate_button = main_button(tr("Estimate the effects"), lambda: session.estimate(self.options))
        self.train_button = button(tr("Train predictors…"), lambda: session.offer_training(self.options))
        self.label_button = button(tr("Label with the model…"), session.offer_labelling)
        pickers = self.target, self.instrument, self.encoder
        hints = {
            self.instrument: tr("What makes a court cite an article without itself changing the outcome."),
            self.encoder: tr("What learns from the facts which articles they call for."),
            self.keep_leaks: tr(
                "Sentences and articles that only restate the outcome are otherwise left out."
            ),
        }
        for control, meaning in hints.items():
            control.setToolTip(meaning)
        for choice in pickers:
            choice.narrow(16)
        form = fields({choice.accessibleName(): choice for choice in pickers})
        hint = Label(tr("Tick the articles to estimate together, or none for the four most cited."), "faint")
        self._settings = container(
            column(
                form,
                hint,
                self.search,
                (self.articles, 1),
                self.keep_leaks,
                self.estimate_button,
                row(self.train_button, self.label_button),
            )
        )
        loaders = row(
            button(tr("Load tables…"), session.choose),
            button(tr("Load a folder…"), session.choose_folder),
            button(tr("Example"), session.open_example),
        )
        self.setLayout(column(loaders, self.counts, (self._settings, 1), margin=8))
        self._settings.setEnabled(False)
        self._offer_encoder(None)
        self.target.chosen.connect(lambda _: self._list(()))
        self.encoder.chosen.connect(self._encoder_chosen)
        self.search.textChanged.connect(self._filter)
        session.loaded.connect(self._refresh)
        session.labelled.connect(lambda: self._offer(self.options))

    def _refresh(self) -> None:
        saved = self._session.saved
        last = saved.analysis.options if saved.analysis else saved.training and saved.training.options.effects
        self._offer(last or EffectOptions(target=saved.corpus.default_target()))

    def _offer(self, options: EffectOptions) -> None:
        corpus = self._session.saved.corpus
        self.counts.setText(rows_sentence(corpus))
        self.target.offer(corpus.targets().items(), options.target)
        self.instrument.select(options.instrument)
        self._offer_encoder(options.encoder)
        self.keep_leaks.setChecked(options.keep_leaks)
        self._list(options.articles)
        self._settings.setEnabled(True)

    def _list(self, ticked: tuple[str, ...]) -> None:
        counts = self._session.saved.corpus.citations(self.target.value or "outcome")
        labelled = [value for value in self._session.saved.corpus.label_values() if value in counts]
        most_cited = [article for article, _ in counts.most_common(_LISTED)]
        self.articles.clear()
        for article in dict.fromkeys([*labelled, *most_cited, *ticked]):
            self.articles.offer(article, f"{article}  ({counts[article]:,})", article in ticked)
        self._filter()

    def _filter(self) -> None:
        for index, article in enumerate(self.articles.values):
            self.articles.setRowHidden(index, self.search.text().casefold() not in article.casefold())

    def _offer_encoder(self, folder: str | None) -> None:
        self._encoder = folder
        self.encoder.offer(
            [
                (None, tr("Built in")),
                *([(folder, folder)] if folder else []),
                ("", tr("Fine-tune one from a folder…")),
            ],
            folder,
        )

    def _encoder_chosen(self, value: str | None) -> None:
        if value == "":
            value = str(folder) if (folder := choose_folder(self)) else self._encoder
        self._offer_encoder(value)

    @property
    def options(self) -> EffectOptions:
        return EffectOptions(
            target=self.target.value or "outcome",
            articles=tuple(self.articles.ticked),
            instrument=self.instrument.value,
            encoder=self._encoder,
            keep_leaks=self.keep_leaks.isChecked(),
        )
