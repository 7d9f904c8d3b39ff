"""FAIR: training predictors, applying them, and labelling a table with a language model."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lawaudit_gui.api.arguments import PathLike, Paths, as_list, as_paths, checked_outputs, refuse_unused
from lawaudit_gui.api.fair import analysis
from lawaudit_gui.api.workspace import Workspace, last, shared_workspace
from lawaudit_gui.case.questions import yes_and_no
from lawaudit_gui.case.striking import struck_text
from lawaudit_gui.casefile.file import SUFFIX as CASE_SUFFIX
from lawaudit_gui.casefile.file import read_cases
from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus.labels import agreement, check_truth
from lawaudit_gui.fair.corpus.model import Corpus, Label, Labelling
from lawaudit_gui.fair.corpus.sections import corpus_json, judgments_table, labels_sections, rows_section
from lawaudit_gui.fair.effects.result import Instrument
from lawaudit_gui.fair.file import SavedAnalysis, open_predictor, save_predictor
from lawaudit_gui.fair.predictors.predictions import Predictions
from lawaudit_gui.fair.predictors.result import (
    BILSTM,
    LINEAR,
    SUFFIX,
    Curve,
    Predictor,
    Split,
    Training,
    TrainingOptions,
)
from lawaudit_gui.fair.predictors.sections import scores_table, training_json
from lawaudit_gui.language import tr
from lawaudit_gui.progress import ProgressCallback, silent
from lawaudit_gui.reading.tables.columns import Columns, column_named, with_roles
from lawaudit_gui.report.csv_export import save_csv
from lawaudit_gui.sections.model import Section

if TYPE_CHECKING:
    from lawaudit_gui.llm.model import LanguageModel
    from lawaudit_gui.llm.prompting.prompts import Prompt
    from lawaudit_gui.reading.tables.reader import Sheet

DEFAULTS = TrainingOptions()
# A language model, and the prompt that it is asked with.
Asked = tuple["LanguageModel", "Prompt"]


def open_model(
    corpus: Corpus, workspace: Workspace, name: str | None = None, prompt: str | None = None
) -> Asked:
    """The named model, or the settings' one for the corpus's language."""
    name = workspace.model_name(name, corpus.written_in)
    method = workspace.method(name, corpus.written_in, prompt)
    return workspace.open_model(name), method.prompt


def training_steps(
    corpus: Corpus, options: TrainingOptions, report: ProgressCallback
) -> Iterator[list[Curve] | Training]:
    """Yields the loss curves as they grow, and the training so far after each predictor."""
    from lawaudit_gui.fair.predictors.comparison import compare

    return compare(corpus, options, report)


def add_model(corpus: Corpus, training: Training, asked: Asked, report: ProgressCallback) -> Training:
    from lawaudit_gui.fair.predictors.language_model import with_language_model

    return with_language_model(corpus, training, *asked, report)


def label_rows(
    corpus: Corpus, labelling: Labelling, asked: Asked, report: ProgressCallback
) -> tuple[Labelling, list[Label | None]]:
    """The arguments of `Corpus.with_labels`. A run that was stopped resumes."""
    from lawaudit_gui.fair.corpus.labelling import labels_for

    return labelling.changed(model=asked[0].folder.name), labels_for(corpus, labelling, *asked, report)


def predict_cases(
    predictor: Predictor, cases: Sequence[tuple[str, str]], report: ProgressCallback
) -> Predictions:
    """From each case's number and facts."""
    from lawaudit_gui.fair.predictors.predictor import apply_predictor

    return Predictions(predictor, cases, apply_predictor(predictor, [facts for _, facts in cases], report))


def predict_sheet(
    predictor: Predictor, sheet: "Sheet", columns: Columns, report: ProgressCallback
) -> Predictions:
    from lawaudit_gui.fair.corpus.loading import facts_in

    return predict_cases(predictor, facts_in(sheet, columns, report), report)


@dataclass(frozen=True)
class TrainResult:
    corpus: Corpus
    training: Training

    def to_dict(self) -> dict[str, Any]:
        needed = self.training.options.effects.needed_values(self.corpus)
        return corpus_json(self.corpus, needed) | training_json(self.training)

    def sections(self) -> list[Section]:
        return analysis.analysis_sections(SavedAnalysis(corpus=self.corpus, training=self.training))


@dataclass(frozen=True)
class LabelResult:
    corpus: Corpus
    labelling: Labelling

    def to_dict(self) -> dict[str, Any]:
        labels = [one.labels[self.labelling.name].model_dump() for one in self.corpus.judgments]
        found = agreement(self.corpus, self.labelling)
        return self.labelling.model_dump(mode="json") | {
            "labels": labels,
            "agreement": found and asdict(found),
        }

    def sections(self) -> list[Section]:
        return [*labels_sections(self.corpus, [self.labelling]), rows_section(self.corpus)]


def train(
    tables: Paths,
    *,
    facts: str | None = None,
    articles: str | None = None,
    outcome: str | None = None,
    positive: str | None = None,
    court: str | None = None,
    judge: str | None = None,
    date: str | None = None,
    article: str | Sequence[str] | None = None,
    instrument: Instrument = "facts",
    encoder: str | None = None,
    keep_leaks: bool = False,
    predictor: str | Sequence[str] | None = None,
    fine_tune: bool | None = None,
    split: Split = DEFAULTS.split,
    seeds: int = DEFAULTS.seeds,
    epsilon: float = DEFAULTS.epsilon,
    omega: float = DEFAULTS.omega,
    absolute: bool = False,
    model: str | None = None,
    question: str = "",
    prompt: str | None = None,
    save: PathLike | None = None,
    out: PathLike | None = None,
    pdf: PathLike | None = None,
    csv: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> TrainResult:
    """Compare predictors under hard labels, label smoothing and causal smoothing."""
    paths, workspace = as_paths(tables), workspace or shared_workspace()
    outputs = checked_outputs(paths, lawfair=out, pdf=pdf, csv=csv, lawpredictor=save)
    names = as_list(predictor) or [LINEAR]
    if not model:
        refuse_unused({"question": question, "prompt": prompt}, tr("It needs a language model: add --model."))
    if {*names} <= {LINEAR, BILSTM}:
        refuse_unused({"fine-tune": fine_tune or None}, tr("It needs an encoder among the predictors."))
    named = analysis.named_columns(
        facts=facts, articles=articles, outcome=outcome, court=court, judge=judge, date=date
    )
    saved, target = analysis.open_tables(paths, named, positive, workspace, progress)
    options = DEFAULTS.changed(
        effects=analysis.effect_options(
            target, article, instrument=instrument, encoder=encoder, keep_leaks=keep_leaks
        ),
        predictors=names,
        split=split,
        seeds=seeds,
        epsilon=epsilon,
        omega=omega,
        absolute=absolute,
        fine_tune=fine_tune,
        question=question,
    )
    # Opened first, so that a wrong name is reported before the training and not after it.
    asked = open_model(saved.corpus, workspace, model, prompt) if model else None
    training = last(
        one for one in training_steps(saved.corpus, options, progress) if isinstance(one, Training)
    )
    if asked:
        training = add_model(saved.corpus, training, asked, progress)
    if path := outputs.get(SUFFIX):
        save_predictor(path, training.predictors[0])
    analysis.write_outputs(
        outputs, saved.model_copy(update={"training": training}), scores_table(training), workspace
    )
    return TrainResult(saved.corpus, training)


def _case_files(paths: Sequence[Path]) -> list[tuple[str, str]] | None:
    """Each file's name and the text that a model is shown, or None if the files are tables."""
    if not all(path.suffix.lower() in (CASE_SUFFIX, ".json") for path in paths):
        return None
    try:
        return [(path.stem, struck_text(read_cases(path)[0], ())) for path in paths]
    except UserError:
        if any(path.suffix.lower() == CASE_SUFFIX for path in paths):
            raise
        return None


def predict(
    predictor: Predictor | PathLike,
    tables: Paths,
    *,
    facts: str | None = None,
    csv: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> Predictions:
    """Apply a saved predictor. Its estimates are statistics about past cases, not advice."""
    paths = as_paths(tables)
    own = [] if isinstance(predictor, Predictor) else as_paths(predictor)
    outputs = checked_outputs([*own, *paths], csv=csv)
    predictor = predictor if isinstance(predictor, Predictor) else open_predictor(own[0])
    if saved := analysis.open_saved(paths, {"facts": facts}, None):
        found = predict_cases(
            predictor, [(one.case_no, one.facts) for one in saved.corpus.judgments], progress
        )
    elif cases := _case_files(paths):
        refuse_unused({"facts": facts}, tr("A case file has no columns."))
        found = predict_cases(predictor, cases, progress)
    else:
        sheet, columns = analysis.open_sheet(paths, workspace or shared_workspace(), progress)
        found = predict_sheet(
            predictor, sheet, with_roles(columns, sheet.columns, {"facts": facts}), progress
        )
    if path := outputs.get(".csv"):
        save_csv(path, found.table())
    return found


def label(
    tables: Paths,
    *,
    question: str,
    model: str | None = None,
    choice: Sequence[str] | None = None,
    name: str = "label",
    truth: str | None = None,
    facts: str | None = None,
    articles: str | None = None,
    outcome: str | None = None,
    positive: str | None = None,
    prompt: str | None = None,
    out: PathLike | None = None,
    csv: PathLike | None = None,
    workspace: Workspace | None = None,
    progress: ProgressCallback = silent,
) -> LabelResult:
    """Have a language model answer a question about each row, into a new column."""
    paths, workspace = as_paths(tables), workspace or shared_workspace()
    outputs = checked_outputs(paths, lawfair=out, csv=csv)
    named = analysis.named_columns(facts=facts, articles=articles, outcome=outcome)
    saved, _ = analysis.open_tables(paths, named, positive, workspace, progress, facts_suffice=True)
    corpus = saved.corpus
    column = truth and (column_named(truth, corpus.other_columns) or truth)
    choices = as_list(choice) or yes_and_no(corpus.written_in)
    labelling = Labelling.checked({"name": name, "question": question, "choices": choices, "truth": column})
    check_truth(corpus, labelling)
    labelling, labels = label_rows(corpus, labelling, open_model(corpus, workspace, model, prompt), progress)
    corpus = corpus.with_labels(labelling, labels)
    analysis.write_outputs(
        outputs, saved.model_copy(update={"corpus": corpus}), judgments_table(corpus), workspace
    )
    return LabelResult(corpus, labelling)
