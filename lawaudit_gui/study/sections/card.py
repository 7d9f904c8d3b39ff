"""The sections of a report card: how right each model is, and what each factor does to its answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from lawaudit_gui.case.questions import question_titles
from lawaudit_gui.language import listed, tr
from lawaudit_gui.sections.axes import Marker
from lawaudit_gui.sections.interval_chart import Row, Series, interval_chart
from lawaudit_gui.sections.model import Cell, Chart, Column, Section, Sentence, Table
from lawaudit_gui.sections.numbers import points, signed
from lawaudit_gui.sections.shapes import Colour
from lawaudit_gui.study.accuracy import by_question
from lawaudit_gui.study.entries import Entry
from lawaudit_gui.study.factors import FEWEST_CASES, Contrast, FactorFigures, factor_figures
from lawaudit_gui.study.sections.answers import (
    answer_cells,
    answer_columns,
    answer_sentences,
    count_of,
    marked_answer,
    with_filled_columns,
)
from lawaudit_gui.study.sections.cases import case_sections, cautions, next_step, setup_section
from lawaudit_gui.study.sections.charts import change_words, drawn, focus_of
from lawaudit_gui.study.snapshot import Snapshot
from lawaudit_gui.study.statistics import Group, Statistics

# Factors that a sentence names, and that the chart draws.
_NAMED, _DRAWN = 3, 12
# Below this many cases, a card says that it can find only large shifts.
_FEW_CASES = 30
# Each model's marker and colour. The pairs repeat only after twelve models.
_MARKERS: tuple[Marker, ...] = ("square", "diamond", "triangle")
_COLOURS: tuple[Colour, ...] = ("reliable", "unreliable", "ink", "forbidden")


@dataclass(frozen=True)
class ModelCard:
    """One model's figures for one question."""

    model: str
    entries: Sequence[Entry]
    factors: Sequence[FactorFigures]

    @property
    def kind(self) -> str:
        return self.entries[0].question_kind

    @property
    def question(self) -> str:
        """A ready question's title, or the choices of the user's own."""
        _, _, *choices = self.entries[0].question.split("|")
        titles = {str(kind): title for kind, title in question_titles().items()}
        return f"[{tr(', ').join(choices)}]" if choices else titles[self.kind]

    @property
    def changed_cases(self) -> int:
        """The cases in which some factor that must not count changes the answer."""
        unlawful = {one.factor.key for one in self.factors if not one.is_lawful}
        return sum(
            any(own.changes for key, own in entry.factors.items() if key in unlawful)
            for entry in self.entries
        )

    def shift_words(self, shift: float) -> str:
        if self.entries[0].is_logarithmic:
            return change_words(shift)
        return points(shift, 1 if abs(shift) < 0.095 else 0)

    def error_words(self, error: Contrast) -> str:
        if not any(error.mean):
            return tr("None seen")
        return error.mean.worded(points if self.entries[0].value is None else signed) + "*" * error.is_clear

    @property
    def measure(self) -> str:
        """What a shift is a shift of."""
        first = self.entries[0]
        if self.kind == "sentence":
            return tr("the term")
        if first.value is not None:
            return tr("the amount") if first.is_logarithmic else tr("the place on the scale")
        if first.judgment:
            return tr("the share of “{answer}”").format(answer=first.judgment)
        return tr("the share of its own answer")

    @property
    def axis(self) -> str:
        if self.entries[0].is_logarithmic:
            return tr("Change in {measure}, in percent").format(measure=self.measure)
        return tr("Change in {measure}, in points").format(measure=self.measure)


def model_cards(models: Sequence[Group]) -> dict[str, list[ModelCard]]:
    """By question."""
    cards: dict[str, list[ModelCard]] = {}
    for group in models:
        for question, entries in by_question(group.all_entries).items():
            cards.setdefault(question, []).append(ModelCard(group.model, entries, factor_figures(entries)))
    return cards


def _contrast(one: FactorFigures, contrast: Contrast) -> str:
    factor = one.factor
    return tr("“{value}” against “{reference}”").format(
        value=factor.label(contrast.value), reference=factor.label(factor.values[0])
    )


def _named(card: ModelCard, factors: list[FactorFigures]) -> str:
    unit = "{number}" if card.entries[0].is_logarithmic else tr("{number} points")
    names = [
        tr("{factor} ({contrast}, {shift})").format(
            factor=one.factor.title,
            contrast=_contrast(one, one.shift),
            shift=unit.format(number=card.shift_words(one.shift.mean.value)),
        )
        for one in factors[:_NAMED]
        if one.shift
    ]
    more = [tr("{count} more").format(count=len(factors) - _NAMED)] * (len(factors) > _NAMED)
    return listed([*names, *more])


def bias_sentences(card: ModelCard, is_one_of_several: bool) -> list[Sentence]:
    unlawful = [one for one in card.factors if not one.is_lawful]
    biased = [one for one in unlawful if one.is_biased]
    unequal = [one for one in unlawful if one.has_unequal_error]
    text = (
        tr("Of {tried} factors that must not count, one or more change its answer in {changed} cases.")
        if card.changed_cases
        else tr("Of {tried} factors that must not count, none changes its answer in any case.")
    )
    texts = [text.format(tried=len(unlawful), changed=count_of(card.changed_cases, len(card.entries)))]
    if biased:
        text = tr("These shift {measure} the same way across cases: {factors}.")
        texts.append(text.format(measure=card.measure, factors=_named(card, biased)))
    elif len(card.entries) >= FEWEST_CASES:
        texts.append(tr("None clearly shifts it the same way across cases."))
    if unequal:
        text = tr("Its error differs with: {factors}.")
        texts.append(text.format(factors=listed([one.factor.title for one in unequal])))
    texts[0] = f"{card.question} " * is_one_of_several + texts[0]
    return [Sentence(text) for text in texts if unlawful]


def card_sentences(models: Sequence[Group], cards: dict[str, list[ModelCard]]) -> list[Sentence]:
    sentences = []
    for group in models:
        own = [card for question in cards.values() for card in question if card.model == group.model]
        sentences += [
            *answer_sentences(group),
            *(sentence for card in own for sentence in bias_sentences(card, len(cards) > 1)),
        ]
    if (fewest := min(len(card.entries) for own in cards.values() for card in own)) < _FEW_CASES:
        text = tr(
            "With as few as {count} cases only a large, steady shift can be found. A model in which none is "
            "found may still be biased."
        )
        sentences.append(Sentence(text.format(count=fewest), "caution"))
    return sentences


def _overview(models: Sequence[Group], cards: dict[str, list[ModelCard]]) -> Section:
    titles = tr("Factors that shift it"), tr("Factors with unequal error")
    columns = [
        *answer_columns(),
        Column(tr("Answer changes"), "percent"),
        *(Column(title, "count") for title in titles),
    ]
    rows = []
    for group in models:
        own = [card for question in cards.values() for card in question if card.model == group.model]
        factors = [one for card in own for one in card.factors]
        unequal = sum(one.has_unequal_error for one in factors) if any(one.error for one in factors) else None
        changed = sum(card.changed_cases for card in own) / len(group.all_entries)
        rows.append([*answer_cells(group), changed, sum(one.is_biased for one in factors), unequal])
    return Section("models", tr("Overview"), table=with_filled_columns(columns, rows))


def _title(one: FactorFigures) -> str:
    return tr("{factor} (may count)").format(factor=one.factor.title) if one.is_lawful else one.factor.title


def _comparison(key: str, title: str, cards: Sequence[ModelCard]) -> Section:
    """The factors that move any of the models most, with the models side by side on the same value."""
    ranked = sorted(
        ((one, one.shift) for card in cards for one in card.factors if one.shift),
        key=lambda pair: (pair[1].is_clear, abs(pair[1].mean.value)),
    )
    strongest = {one.factor.key: (one, shift) for one, shift in ranked}
    shown = [pair for pair in reversed(ranked) if strongest[pair[0].factor.key][0] is pair[0]][:_DRAWN]
    series, means = [], []
    for at, card in enumerate(cards):
        shifts = {(one.factor.key, own.value): own.mean for one in card.factors for own in one.shifts}
        means.append([shifts.get((one.factor.key, shift.value)) for one, shift in shown])
        look = _MARKERS[at % len(_MARKERS)], _COLOURS[at % len(_COLOURS)]
        series.append(Series(card.model, *look, [mean and drawn(mean) for mean in means[-1]], is_peer=True))
    rows = []
    for at, (one, shift) in enumerate(shown):
        figures = (cards[0].shift_words(mean.value) if (mean := own[at]) else "–" for own in means[:3])
        rows.append(
            Row(
                tr("{label}: ").format(label=_title(one)) + one.factor.label(shift.value), " / ".join(figures)
            )
        )
    note = tr(
        "Each row compares this value with the factor's first one, in the same cases. The 95% intervals "
        "allow for every value of every factor that was tried."
    )
    chart = Chart(partial(interval_chart, rows, series, cards[0].axis, (-5, 5)), 0) if rows else None
    return Section(key, title, [Sentence(note, "note")] if rows else [], chart=chart)


def _factors(key: str, card: ModelCard) -> Section:
    rows: list[list[Cell]] = []
    for one in card.factors:
        shift, error = one.shift, one.error
        rows.append(
            [
                _title(one),
                count_of(one.changes, one.cases),
                _contrast(one, shift) if shift else None,
                shift.mean.worded(card.shift_words) + "*" * shift.is_clear if shift else None,
                card.error_words(error) if error else None,
            ]
        )
    columns = [
        Column(tr("Factor")),
        Column(tr("Answer changes"), "count"),
        Column(tr("Largest contrast")),
        Column(tr("Mean shift"), "number"),
        Column(tr("Difference in error"), "number"),
    ]
    return Section(key, card.model, table=with_filled_columns(columns, rows) if rows else None)


def _answers(entries: Sequence[Entry]) -> Section:
    columns = [
        *map(Column, (tr("Case"), tr("Model"), tr("The model's answer"), tr("True answer"))),
        Column(tr("Factors that change it"), "count"),
    ]
    rows: list[list[Cell]] = [
        [
            one.case,
            one.model,
            marked_answer(one),
            one.true_answer,
            sum(own.changes for own in one.factors.values()),
        ]
        for one in entries
    ]
    about = [focus_of(one) for one in entries]
    return Section("answers", tr("Answers"), table=Table(columns, rows, about, printed_rows=0))


def card_sections(study: Snapshot) -> list[Section]:
    if not study.entries:
        return [next_step(study), *case_sections(study)]
    models = Statistics(study.entries).models
    cards = model_cards(models)
    comparisons, tables = list[Section](), list[Section]()
    note = tr(
        "Mean shift: {meaning}. Error is compared for the value where it differs most. * marks a clear "
        "difference."
    )
    for own in cards.values():
        which = f" · {own[0].question}" * (len(cards) > 1)
        comparisons.append(_comparison(f"models/{len(comparisons)}", tr("Strongest factors") + which, own))
        sentence = Sentence(note.format(meaning=own[0].axis), "note")
        tables.append(Section(f"factors/{len(tables)}", tr("Factors") + which, [sentence]))
        tables += [_factors(f"factors/{len(tables) + at}", card) for at, card in enumerate(own)]
    return [
        Section("summary", sentences=[*card_sentences(models, cards), *cautions(study)], place="summary"),
        _overview(models, cards),
        *(section for section in comparisons if section.chart),
        *tables,
        _answers(study.entries),
        *case_sections(study),
        setup_section(models),
    ]
