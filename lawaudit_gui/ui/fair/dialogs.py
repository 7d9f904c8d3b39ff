"""The dialogs that ask what to train, and what to label."""

from collections.abc import Callable

from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from lawaudit_gui.case.model import MAX_NAME
from lawaudit_gui.case.questions import yes_and_no
from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus.labels import check_truth
from lawaudit_gui.fair.corpus.model import Corpus, Labelling
from lawaudit_gui.fair.predictors.findings import split_titles
from lawaudit_gui.fair.predictors.result import BILSTM, LINEAR, MAX_SEEDS, TrainingOptions
from lawaudit_gui.language import tr
from lawaudit_gui.ui.document_dialogs import choose_folder
from lawaudit_gui.ui.widgets.controls import Choice, Label, button, checkbox, named
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import container, fields, row


class TrainDialog(Form):
    def __init__(
        self, parent: QWidget, options: TrainingOptions, on_chosen: Callable[[TrainingOptions, bool], None]
    ) -> None:
        """`on_chosen` is also told whether the language model takes part."""
        super().__init__(parent, tr("Train predictors"))
        self._options, self._on_chosen = options, on_chosen
        titles = {LINEAR: tr("Linear: takes seconds"), BILSTM: tr("Bi-LSTM: takes minutes")}
        self.built_in = {name: checkbox(title, name in options.predictors) for name, title in titles.items()}
        self.encoder = named(
            QLineEdit(next((one for one in options.predictors if one not in titles), "")), tr("Encoder")
        )
        self.encoder.setPlaceholderText(tr("Optional: a folder with BERT, Longformer or Lawformer"))
        ways = [(None, tr("Only on a GPU")), (True, tr("Yes")), (False, tr("No"))]
        self.fine_tune = Choice(tr("Fine-tune it"), ways, options.fine_tune)
        self.asking = checkbox(tr("The language model, with and without the articles"), False)
        self.question = QLineEdit(
            options.question,
            maxLength=1000,
            placeholderText=tr("Optional: a question to which yes means the outcome"),
        )
        self.split = Choice(tr("Test on"), split_titles().items(), options.split)
        self.seeds = QSpinBox(minimum=1, maximum=MAX_SEEDS, value=options.seeds)
        self.epsilon = QDoubleSpinBox(maximum=1, singleStep=0.05, value=options.epsilon)
        self.omega = QDoubleSpinBox(maximum=100, singleStep=0.05, value=options.omega)
        self.absolute = checkbox(tr("Absolute effects"), options.absolute)
        self.asking.toggled.connect(self._enable)
        self.encoder.textChanged.connect(self._enable)
        self._enable()
        browse = button(
            tr("Browse…"),
            lambda: self.encoder.setText(str(choose_folder(self) or self.encoder.text())),
        )
        self.arrange(
            Label(
                tr(
                    "Each predictor reads the facts alone. It is trained with hard labels, label smoothing "
                    "and causal smoothing, for the outcome and the articles chosen in the panel."
                )
            ),
            *self.built_in.values(),
            self.asking,
            fields(
                {
                    tr("Question"): self.question,
                    tr("Encoder"): container(row((self.encoder, 1), browse)),
                    tr("Fine-tune it"): self.fine_tune,
                    tr("Test on"): self.split,
                    tr("Seeds"): self.seeds,
                    tr("Label smoothing, ε"): self.epsilon,
                    tr("Causal smoothing, ω"): self.omega,
                }
            ),
            self.absolute,
            width=600,
        )
        self.ok.setText(tr("Train"))

    def _enable(self) -> None:
        self.question.setEnabled(self.asking.isChecked())
        self.fine_tune.setEnabled(bool(self.encoder.text().strip()))

    def apply(self) -> None:
        names = [
            *(name for name, box in self.built_in.items() if box.isChecked()),
            *filter(None, [self.encoder.text().strip()]),
        ]
        if not names:
            raise UserError(tr("Choose at least one predictor to train."))
        options = self._options.changed(
            predictors=names,
            fine_tune=self.fine_tune.value,
            question=self.question.text().strip(),
            split=self.split.value,
            seeds=self.seeds.value(),
            epsilon=self.epsilon.value(),
            omega=self.omega.value(),
            absolute=self.absolute.isChecked(),
        )
        self._on_chosen(options, self.asking.isChecked())


class LabelDialog(Form):
    def __init__(
        self, parent: QWidget, corpus: Corpus, last: Labelling | None, on_chosen: Callable[[Labelling], None]
    ) -> None:
        super().__init__(parent, tr("Label with the model"))
        self._corpus, self._on_chosen = corpus, on_chosen
        self.question = QLineEdit(
            last.question if last else "", placeholderText=tr("Was there a written contract?")
        )
        self.choices = QPlainTextEdit(
            "\n".join(last.choices if last else yes_and_no(corpus.written_in)), tabChangesFocus=True
        )
        self.choices.setMaximumHeight(110)
        self.name = QLineEdit(last.name if last else "", maxLength=MAX_NAME, placeholderText=tr("contract"))
        self.truth = Choice(
            "", [(None, "–"), *((name, name) for name in corpus.other_columns)], last and last.truth
        )
        self.arrange(
            Label(
                tr(
                    "The language model answers for each judgment, into a new column that can serve as an "
                    "article or as the outcome. A run that is stopped resumes when you ask the same again."
                )
            ),
            fields(
                {
                    tr("Question"): self.question,
                    tr("Choices, one on each line"): self.choices,
                    tr("Name of the column"): self.name,
                    tr("Column with the true answers"): self.truth,
                }
            ),
            width=640,
        )

    def apply(self) -> None:
        choices = list(filter(str.strip, self.choices.toPlainText().splitlines()))
        labelling = Labelling.checked(
            {
                "name": self.name.text(),
                "question": self.question.text(),
                "choices": choices,
                "truth": self.truth.value,
            }
        )
        check_truth(self._corpus, labelling)
        self._on_chosen(labelling)
