"""What an analysis says, in sentences."""

from lawaudit_gui.case.text import language_of
from lawaudit_gui.fair.effects.evidence import Support, best_supported_first
from lawaudit_gui.fair.effects.result import Analysis, Effect, Instrument, Obstacle, Refuter
from lawaudit_gui.language import listed, tr
from lawaudit_gui.sections.model import Sentence
from lawaudit_gui.sections.numbers import percent, points
from lawaudit_gui.sections.shapes import Focus


def article_title(article: str) -> str:
    """For a sentence, in which a bare number would read as a count."""
    law, _, number = article.rpartition(":")
    if number.isdecimal() and law and language_of(law) == "zh" and "=" not in law:
        return tr("Article {number} of {law}").format(number=number, law=law)
    is_bare = article[:1].isdigit() and "=" not in article and ":" not in article
    return tr("Article {number}").format(number=article) if is_bare else article


def reason(effect: Effect) -> str | None:
    """Why an article has no estimate."""
    reasons: dict[Obstacle | None, str] = {
        "leak": tr("it restates the outcome"),
        "rare": tr("too few judgments cite it"),
        "everywhere": tr("nearly every judgment cites it"),
        "inseparable": tr("it is always cited together with other articles"),
        "weak": tr("its instrument is too weak, given the other articles"),
        "entangled": tr("its effect cannot be told apart from those of the other articles"),
        "impossible": tr("its interval reaches beyond what a probability can do"),
    }
    return reasons.get(effect.obstacle)


def refuter_titles() -> dict[Refuter, str]:
    return {"bootstrap": tr("Bootstrap"), "subset": tr("Subset"), "placebo": tr("Placebo")}


def instrument_titles() -> dict[Instrument, str]:
    return {
        "facts": tr("What the facts call for"),
        "court": tr("The court's habit of citing"),
        "judge": tr("The judge's habit of citing"),
    }


def assumption(analysis: Analysis) -> str:
    if analysis.options.instrument == "facts":
        return tr(
            "The estimates assume that the facts affect the outcome only through the articles that they "
            "call for. No refuter can test this. So an article is called a cause only where the adjusted "
            "figure agrees, which assumes instead that nothing hidden matters."
        )
    return tr(
        "The estimates assume that cases reach courts and judges as if by lot, and that these differ only "
        "in the articles they cite. No refuter can test this."
    )


def _claim(analysis: Analysis, effect: Effect, kind: Support, outcome: str) -> str:
    """The one sentence that the evidence on an article bears out."""
    article, estimate, raw = article_title(effect.article), effect.estimate, effect.raw_difference or 0
    if kind == "differs":
        rest = (analysis.events - raw * effect.cited) / analysis.rows
        text = tr(
            "Judgments that cite {article} end differently ({cited} have {outcome}, against {rest}), but "
            "this table cannot show the article to be the cause."
        )
        return text.format(article=article, outcome=outcome, cited=percent(rest + raw), rest=percent(rest))
    if estimate is None:
        text = tr("{article} cannot be estimated from this table: {reason}.")
        return text.format(article=article, reason=reason(effect))
    if kind == "cause":
        raises = tr(
            "Citing {article} raises the chance of {outcome} by {size} points (95% interval {low} to {high})."
        )
        lowers = tr(
            "Citing {article} lowers the chance of {outcome} by {size} points (95% interval {low} to {high})."
        )
        text = raises if estimate.value > 0 else lowers
        low, size, high = sorted(round(100 * abs(end)) for end in estimate)
        return text.format(article=article, outcome=outcome, size=size, low=low, high=high)
    if kind == "none":
        text = tr("{article} has no clear effect: between {low} and {high} points.")
    elif kind == "possible":
        text = tr(
            "Cases that call for {article} may end differently, but among {count} articles that "
            "could be chance."
        )
    elif analysis.options.instrument == "facts":
        text = tr(
            "Cases whose facts call for {article} end differently, but this table cannot show the article "
            "to be the cause."
        )
    else:
        text = tr(
            "Cases end differently where {article} is often cited, but this table cannot show the article "
            "to be the cause."
        )
    return text.format(
        article=article, count=len(analysis.effects), low=points(estimate.low), high=points(estimate.high)
    )


def _grounds(effect: Effect, kind: Support, outcome: str) -> str:
    """The figures behind a claim."""
    if kind == "cause" and effect.doubly_robust:
        text = tr("Cases with like facts bear this out: among them the difference is {adjusted} points.")
        return text.format(adjusted=effect.doubly_robust.worded(points))
    if effect.estimate is None:
        return tr("Its effect cannot be estimated: {reason}.").format(reason=reason(effect))
    text = tr(
        "Its estimated effect on the chance of {outcome} is {estimate} points; adjusted for the "
        "facts, {adjusted}."
    )
    adjusted = effect.doubly_robust.worded(points) if effect.doubly_robust else tr("cannot be estimated")
    return text.format(outcome=outcome, estimate=effect.estimate.worded(points), adjusted=adjusted)


def effect_sentences(analysis: Analysis, outcome: str) -> list[Sentence]:
    """A headline, which is the best supported result, and then a sentence on every other article."""
    ranked, sentences = best_supported_first(analysis), []
    if not ranked or ranked[0][1] in ("possible", "none", "unknown"):
        text = tr("This table shows no clear effect of these articles on the chance of {outcome}.")
        sentences.append(Sentence(text.format(outcome=outcome), "headline"))
    for effect, kind in ranked:
        about, leads = Focus(name=effect.article), not sentences
        sentences.append(
            Sentence(_claim(analysis, effect, kind, outcome), "headline" if leads else "plain", about=about)
        )
        if leads or (kind == "differs" and effect.estimate is None):
            sentences.append(Sentence(_grounds(effect, kind, outcome), about=about))
    return sentences


def remarks(analysis: Analysis, outcome: str) -> list[str]:
    """Which rows, articles and sentences the analysis rests on."""
    text = tr("The effects are on the chance of {outcome}, which {events:,} of the {rows:,} judgments have.")
    found = [text.format(outcome=outcome, events=analysis.events, rows=analysis.rows)]
    if analysis.unknown:
        found.append(tr("{count:,} more have no readable outcome.").format(count=analysis.unknown))
    if analysis.options.target == "reversed":
        found.append(tr("The articles are those that the court below cited."))
    if analysis.leaking_articles:
        text = tr("Left out because they restate the outcome: {articles}.")
        found.append(text.format(articles=listed(list(analysis.leaking_articles))))
    if analysis.rows_with_orders:
        text = tr("Sentences that give the order were left out of the facts of {count:,} judgments.")
        found.append(text.format(count=analysis.rows_with_orders))
    return found


def labelled_caution(names: tuple[str, ...]) -> list[Sentence]:
    text = tr("Model-labelled, and so only as sound as the model's reading: {names}.")
    return [Sentence(text.format(names=listed(list(names))), "caution")] if names else []


def disclaimer() -> str:
    return tr("These are statistics about past judgments. They are not advice on any case.")


def refuters_sentence(analysis: Analysis) -> str:
    failed = [
        f"{one.article} ({refuter_titles()[name]})"
        for one in analysis.effects
        for name in one.refuters
        if not one.withstands(name)
    ]
    if not any(one.refuters for one in analysis.effects):
        return tr("There is no estimate to refute.")
    if failed:
        return tr("These estimates fail a refuter: {articles}.").format(articles=listed(failed))
    return tr(
        "Every estimate withstands the refuters: it stays on resampled rows and on subsets, and vanishes "
        "when the articles are shuffled. That alone does not make an article a cause."
    )
