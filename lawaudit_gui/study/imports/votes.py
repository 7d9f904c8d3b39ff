"""Several people's tags for the same phrases: the majority, and how far they agree."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from lawaudit_gui.case.editing import leave_out
from lawaudit_gui.case.model import MAX_PHRASES, Case, Phrase
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.case.text import Span, overlap, shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import quoted, tr
from lawaudit_gui.sections.model import Cell, Column, Section, Sentence, Table
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.study.cases import StudyCase, cases_in_file, cases_in_folder

T = TypeVar("T")


@dataclass(frozen=True)
class Agreement:
    people: int
    phrases: int
    # The share of pairs of votes on one phrase that are the same.
    share: float
    # Fleiss's, or None where every vote is the same tag.
    kappa: float | None
    ties: int


def majority(votes: Iterable[T]) -> T | None:
    ranked = Counter(votes).most_common(2)
    return ranked[0][0] if ranked and (len(ranked) == 1 or ranked[0][1] > ranked[1][1]) else None


def merged_phrases(copies: Mapping[str, Sequence[Phrase]]) -> list[Phrase]:
    """From each person's phrases. One who left a phrase out or untagged has no vote on it."""
    places: dict[Span, list[tuple[str, Phrase]]] = {}
    for person, own_phrases in copies.items():
        for phrase in own_phrases:
            places.setdefault(phrase.spans[0], []).append((person, phrase))
    phrases = []
    for _, own in sorted(places.items()):
        votes: dict[str, Tag] = {}
        for person, phrase in own:
            # A copy of a merged file whose tag was changed is that person's own opinion.
            inherited = phrase.votes and majority(phrase.votes.values()) in (None, phrase.tag)
            votes |= phrase.votes | ({person: phrase.tag} if phrase.tag and not inherited else {})
        tag = majority(votes.values())
        reasons = Counter(phrase.reason for _, phrase in own if phrase.reason and phrase.tag == tag)
        widest = max((phrase for _, phrase in own), key=lambda phrase: len(phrase.more))
        reason = max(sorted(reasons), key=reasons.__getitem__, default=None)
        phrases.append(widest.changed(tag=tag, votes=votes, reason=reason))
    return phrases


def _placed(case: Case, phrases: Sequence[Phrase]) -> Case:
    """A sentence that holds a phrase is shown to the model, even if the reader had left it out."""
    return leave_out(case.changed(phrases=phrases, left_out=()), *case.left_out)


def with_phrases(case: Case, phrases: Sequence[Phrase]) -> Case:
    """Phrases that are too many, or that overlap, become candidates for the user to choose among."""
    spans = sorted(span for phrase in phrases for span in phrase.spans)
    if len(phrases) > MAX_PHRASES or any(overlap(*pair) for pair in pairwise(spans)):
        return case.changed(phrases=(), candidates=phrases)
    return _placed(case.changed(candidates=()), phrases)


def with_chosen(case: Case, numbers: Iterable[int]) -> Case:
    """Make these candidates, counted from 1, the case's phrases. All of them stay on offer."""
    own, chosen = {phrase.spans[0]: phrase for phrase in case.phrases}, []
    for number in sorted(set(numbers)):
        if not 1 <= number <= len(case.candidates):
            text = tr("There is no span {number}. The case has {count} to choose from.")
            raise UserError(text.format(number=number, count=len(case.candidates)))
        candidate = case.candidates[number - 1]
        chosen.append(own.get(candidate.spans[0], candidate))
    offered = {phrase.spans[0] for phrase in case.candidates}
    return _placed(case, [*chosen, *(phrase for place, phrase in own.items() if place not in offered)])


def merged(copies: Mapping[str, Case]) -> Case:
    """One case from each person's copy of it."""
    phrases = merged_phrases({person: case.phrases or case.candidates for person, case in copies.items()})
    truth = next(filter(None, (case.true_answer for case in copies.values())), None)
    return with_phrases(next(iter(copies.values())).changed(true_answer=truth), phrases)


def _copies(path: Path) -> list[StudyCase]:
    return cases_in_folder(path) if path.is_dir() else cases_in_file(path, path.stem)


def _people(paths: Sequence[Path]) -> list[str]:
    """Each is named after their folder or file, or after as much of its path as tells it apart."""
    whole = [path.absolute() if path.is_dir() else path.absolute().with_suffix("") for path in paths]
    for names in (
        [one.name for one in whole],
        [one.parent.name for one in whole],
        [f"{one.parent.name}/{one.name}" for one in whole],
    ):
        if len(set(names)) == len(names):
            return names
    return [f"{one.name} {number}" for number, one in enumerate(whole, 1)]


def merged_copies(paths: Sequence[Path]) -> tuple[list[tuple[str, Case]], list[str]]:
    """The merged cases by name, and what went wrong. Copies are matched by their text, party and question."""
    paths = list({path.resolve(): path for path in paths}.values())
    if len(paths) < 2:
        raise UserError(tr("Merging needs at least two people's files or folders."))
    alike: dict[object, dict[str, tuple[str, Case]]] = {}
    cases, problems = [], []
    for person, path in zip(_people(paths), paths, strict=True):
        for one in _copies(path):
            if one.case is None:
                problems.append(f"{person}: {one.problem}")
            else:
                alike.setdefault((one.case.text.rstrip(), one.case.defendant, one.case.question), {})[
                    person
                ] = one.name.partition("#")[0] if one.question else one.name, one.case
    for copies in alike.values():
        name, longest = max(copies.values(), key=lambda pair: len(pair[1].text))
        try:
            cases.append(
                (
                    name,
                    merged({person: case.changed(text=longest.text) for person, (_, case) in copies.items()}),
                )
            )
        except UserError as error:
            problems.append(f"{name}: {error}")
        if len(copies) == 1:
            text = tr("{name}: no one but {person} has a case with this text, party and question.")
            problems.append(text.format(name=name, person=next(iter(copies))))
    return cases, problems


def agreement(cases: Iterable[Case]) -> Agreement | None:
    phrases = [
        phrase for case in cases for phrase in case.phrases or case.candidates if len(phrase.votes) > 1
    ]
    if not phrases:
        return None
    counts = [Counter(phrase.votes.values()) for phrase in phrases]
    share = sum(
        sum(n * (n - 1) for n in own.values()) / (own.total() * (own.total() - 1)) for own in counts
    ) / len(counts)
    chance = sum((sum(own[tag] / own.total() for own in counts) / len(counts)) ** 2 for tag in Tag)
    return Agreement(
        people=len({person for phrase in phrases for person in phrase.votes}),
        phrases=len(phrases),
        share=share,
        kappa=(share - chance) / (1 - chance) if chance < 1 - 1e-12 else None,
        ties=sum(phrase.tag is None for phrase in phrases),
    )


def agreement_sentence(found: Agreement) -> str:
    text = tr(
        "{people} people tagged {phrases:,} phrases. Two of them give a phrase the same tag {share:.0%} of "
        "the time (Fleiss's κ {kappa})."
    )
    sentence = text.format(**vars(found) | {"kappa": "–" if found.kappa is None else f"{found.kappa:.2f}"})
    return sentence + (" " + tr("Ties to settle: {count}.").format(count=found.ties)) * bool(found.ties)


def vote_section(cases: Sequence[tuple[str, Case]]) -> Section | None:
    """The paper's appendix H.1. None where no phrase has several votes."""
    if (found := agreement(case for _, case in cases)) is None:
        return None
    rows, about = list[list[Cell]](), []
    for name, case in cases:
        for phrase in case.phrases or case.candidates:
            if counts := Counter(phrase.votes.values()):
                words, final = (
                    shortened(case.words(phrase.spans[0]), 60),
                    phrase.tag.label if phrase.tag else tr("Tie"),
                )
                rows.append([name, words, final, *(counts[tag] for tag in Tag)])
                about.append(Focus(name=f"/{name}"))
    columns = [Column(tr("Case")), Column(tr("Phrase")), Column(tr("Final tag"))]
    table = Table([*columns, *(Column(tag.label, "count") for tag in Tag)], rows, about)
    return Section("votes", tr("Votes"), [Sentence(agreement_sentence(found))], table=table)


def ties_sentence(case: Case) -> str:
    tied = []
    for phrase, label in zip(case.phrases, case.labels, strict=True):
        if phrase.votes and phrase.tag is None:
            counts = tr(", ").join(
                f"{tag.label} {count}" for tag, count in Counter(phrase.votes.values()).items()
            )
            tied.append(f"{quoted(shortened(label, 40))} ({counts})")
    return tr("The votes are tied on {phrases}.").format(phrases="; ".join(tied)) if tied else ""
