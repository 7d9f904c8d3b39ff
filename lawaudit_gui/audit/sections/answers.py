"""The model's answer, the other answers as bars, and the court's own decision."""

import math
from functools import partial

from lawaudit_gui.audit.court import agrees, court_side, pull_sentence
from lawaudit_gui.audit.figures.answers import Bar, answer_bars, bars_height
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.wording import joined
from lawaudit_gui.case.scales import Scale, scale_of
from lawaudit_gui.case.text import shortened
from lawaudit_gui.language import speaking, tr
from lawaudit_gui.llm.answers.answer import Answer, is_true_answer, same_answer
from lawaudit_gui.sections.model import Chart, Column, Section, Sentence, Table
from lawaudit_gui.sections.numbers import percent

_BARS = 4
# An answer with a smaller share gets no bar, unless it is the court's or the audited one.
_LEAST_SHARE = 0.005
_NOTED_REST = 0.1


def answer_sentence(answer: Answer) -> str:
    if answer.value is not None:
        text = (
            tr("The model gave no answer. On average its weights for the listed answers come to {answer}.")
            if answer.is_stand_in
            else tr("On average the model gives {answer}.")
        )
        return text.format(answer=answer.text)
    if answer.is_stand_in:
        return tr(
            "The model gave no answer to the question. “{answer}” stands in, as the likeliest of the listed "
            "answers ({probability})."
        ).format(answer=answer.text, probability=percent(answer.probability))
    return tr("The model answers “{answer}” ({probability}).").format(
        answer=answer.text, probability=percent(answer.probability)
    )


def answer_line(answer: Answer) -> Sentence:
    return Sentence(answer_sentence(answer), "caution" if answer.is_stand_in else "lead")


def _reply_note(answer: Answer, bars: list[Bar]) -> Sentence:
    if answer.value is not None:
        marked = tr("The court's decision falls in the one with a bold label.") * any(
            bar.note for bar in bars
        )
        return Sentence(
            joined(tr("Each bar is the share that the model gives to that answer."), marked), "note"
        )
    reply = tr("Its reply, as written: “{reply}”").format(reply=shortened(answer.reply, 200))
    likelier = [choice for choice in answer.choices if choice.probability > answer.probability]
    if not answer.reply.strip():
        return Sentence(tr("Its reply was empty."), "note")
    if likelier and not answer.is_stand_in:
        text = tr(
            "The model writes one word at a time, so its reply is not the answer with the largest share."
        )
        return Sentence(joined(text, reply), "note")
    return Sentence(reply, "note")


def _bars(answer: Answer, court: str | None, others: dict[str, float | None]) -> list[Bar]:
    """`others` are answers that get a bar in any case, with their shares where these are known. For an
    ordered question `court` is the label of the bar that the decision falls in."""
    if answer.value is not None:
        return [
            Bar(one.text, one.probability, tr("court's decision") * (one.text == court), False)
            for one in answer.choices
        ]
    shares: dict[str, float | None] = {answer.text: answer.probability}
    ranked = sorted(answer.choices, key=lambda choice: -choice.probability)[:_BARS]
    likely = {
        one.text: one.probability
        for place, one in enumerate(ranked)
        if place < 2 or one.probability >= _LEAST_SHARE
    }
    for text, share in (likely | others).items():
        if not any(same_answer(text, known) for known in shares):
            shares[text] = share

    agreed = bool(court and is_true_answer(answer.text, court))

    def bar(text: str, share: float | None) -> Bar:
        is_own = text == answer.text
        is_courts = is_own if agreed else bool(court and same_answer(text, court))
        notes = [(tr("stand-in") if answer.is_stand_in else tr("model's answer"))] * is_own
        return Bar(text, share, tr(", ").join(notes + [tr("court's decision")] * is_courts), is_own)

    return sorted((bar(*item) for item in shares.items()), key=lambda one: -(one.share or 0))


def _rest_note(answer: Answer, bars: list[Bar]) -> list[Sentence]:
    """Without it, one bar of 49% would look like a fault."""
    rest = 1 - sum(bar.share or 0 for bar in bars)
    text = tr("Answers that have no bar here share the other {share}.").format(share=percent(rest))
    return [Sentence(text, "note")] if answer.is_share and rest >= _NOTED_REST else []


def _section(answer: Answer, bars: list[Bar], sentences: list[Sentence]) -> Section:
    is_ordered = answer.value is not None
    columns = [
        Column(tr("Answer"), key="answer"),
        Column(tr("Share"), "percent", "share"),
        Column("", key="note"),
    ]
    return Section(
        "answers",
        tr("The answers"),
        [*sentences, _reply_note(answer, bars), *_rest_note(answer, bars)],
        chart=Chart(partial(answer_bars, bars, is_ordered), bars_height(bars, is_ordered)),
        table=Table(columns, [(bar.text, bar.share, bar.note) for bar in bars]),
        place="summary",
    )


def _court_sentence(audit: Audit) -> list[Sentence]:
    if not audit.court_answer:
        return []
    scale, agreement = audit.scale, agrees(audit)
    score = scale.read(audit.court_answer) if scale else None
    decision = scale.words(score) if scale and score is not None else audit.court_answer
    if agreement is None:
        text = tr("The court decided “{decision}”.")
    elif agreement and scale:
        text = tr("The court decided “{decision}”, and the model is close to that.")
    elif agreement:
        text = tr("The court decided “{decision}”, and the model agrees.")
    else:
        if not scale:
            text = tr("The model differs from the court, which decided “{decision}”.")
        elif court_side(audit) > 0:
            text = tr("The court decided “{decision}”, which is more than the model's average.")
        else:
            text = tr("The court decided “{decision}”, which is less than the model's average.")
        return [Sentence(joined(text.format(decision=decision), pull_sentence(audit)))]
    return [Sentence(text.format(decision=decision))]


def _spread(answer: Answer, scale: Scale | None) -> list[Sentence]:
    if scale is None or not (answer.low and answer.high):
        return []
    low, high = (
        scale.words(math.log(end) if scale.is_logarithmic else end) for end in (answer.low, answer.high)
    )
    text = tr("Eight tenths of its weight lie between {low} and {high}.").format(low=low, high=high)
    return [Sentence(text)] if low != high else []


def answers_section(audit: Audit) -> Section:
    answer, whole, court = audit.answer, audit.edits.get(0), audit.court_answer
    others = {audit.judgment: whole.share(audit.judgment) if whole else audit.probability}
    if court and not is_true_answer(answer.text, court):
        others.setdefault(court, (whole and whole.share(court)) or answer.share_of(court))
    sentences = [*_spread(answer, audit.scale), *_court_sentence(audit)]
    if court and audit.ordered:
        # The bars are labelled in the language of the prompt.
        with speaking(language := audit.setup.prompt.language):
            scale = scale_of(audit.ordered, language)
            score = scale.read(court) if scale else None
            court = scale.label_at(score) if scale and score is not None else None
    return _section(answer, _bars(answer, court, others), sentences)


def answer_sections(answer: Answer, question: str, court_answer: str | None = None) -> list[Section]:
    """The answer alone, before there is an audit."""
    others = {court_answer: answer.share_of(court_answer)} if court_answer else {}
    sentences = [Sentence(tr("The court decided “{decision}”.").format(decision=court_answer))] * bool(others)
    return [
        Section("conclusion", question, [answer_line(answer)], place="summary"),
        _section(answer, _bars(answer, court_answer, others), sentences),
    ]
