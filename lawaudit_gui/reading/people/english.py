"""People in English text: each shorter form of a name is joined to the fullest one."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from lawaudit_gui.reading.people.english_runs import Run, capitalised_runs
from lawaudit_gui.reading.people.model import PARTY_ROLES, ROLES, Person, Role, word_list

_TITLE = r"(?:(?:Mr|Mrs|Ms|Miss|Dr)\.? )?"
_CROWN_AGAINST = re.compile(r"(?m)^(?:R|Rex|Regina|(?:The )?(?:King|Queen|State|People))\.? v\.? $")
_PLURAL_ROLE = re.compile(rf"(?:[a-z]s|es|accused)[,:]? {_TITLE}$")
_LIST_JOINT = re.compile(rf"(?:, |,? and ){_TITLE}")


@dataclass
class _Cluster:
    """The forms of one person's name."""

    words: tuple[str, ...]
    runs: list[Run] = field(default_factory=list)

    @property
    def female(self) -> bool | None:
        return next((run.female for run in self.runs if run.female is not None), None)

    def admits(self, run: Run) -> bool:
        if None not in (self.female, run.female) and self.female != run.female:
            return False
        if all(len(word) == 1 for word in run.words):
            return run.words == self.words
        remaining = iter(self.words)
        return all(any(own == word or own[0] == word for own in remaining) for word in run.words)


def _clusters(runs: list[Run]) -> list[_Cluster]:
    evidence: dict[tuple[str, ...], float] = defaultdict(float)
    for run in runs:
        evidence[run.words] += run.evidence
    clusters: list[_Cluster] = []
    by_word: dict[str, list[_Cluster]] = defaultdict(list)
    for run in sorted(runs, key=lambda run: (-len(run.words), -len("".join(run.words)), -run.evidence)):
        owners = [one for one in by_word[max(run.words, key=len)] if one.admits(run)]
        owners = [one for one in owners if one.words == run.words] or owners
        if len(owners) > 1 and run.female is not None:
            owners = [one for one in owners if one.female == run.female] or owners
        if len(owners) == 1 and (run.evidence > -2 or evidence[run.words] > 0):
            owners[0].runs.append(run)
        elif not owners and evidence[run.words] > 0:
            clusters.append(_Cluster(run.words, [run]))
            for word in set(run.words):
                by_word[word].append(clusters[-1])
    return clusters


def _person(text: str, runs: list[Run], female: bool | None = None) -> Person:
    fullest = max(runs, key=lambda run: (len("".join(run.words)), not text[slice(*run.span)].isupper()))
    name = text[slice(*fullest.span)]
    return Person(
        name,
        tuple(sorted(run.span for run in runs)),
        next((role for role in ROLES if any(run.role == role for run in runs)), None),
        anonymous=all(len(word) == 1 for word in fullest.words)
        or (name.isupper() and len(name) <= 3)
        or fullest.words[-1] in ("doe", "roe"),
        organisation=fullest.is_organisation,
        female=female,
    )


def _share_roles(text: str, runs: list[Run]) -> None:
    """“The defendants, A and B” and “R v A and B” give the role to each name of the list."""
    shared: Role | None = None
    for last, run in zip([None, *runs], runs, strict=False):
        before = text[max(run.span[0] - 40, 0) : run.span[0]]
        if _CROWN_AGAINST.search(before):
            shared = "defendant"
        elif run.role and _PLURAL_ROLE.search(before):
            shared = run.role
        elif not (last and _LIST_JOINT.fullmatch(text, last.span[1], run.span[0])):
            shared = None
        if shared:
            run.role, run.evidence = run.role or shared, max(run.evidence, 1)


def people_in(text: str) -> list[Person]:
    runs = capitalised_runs(text)
    _share_roles(text, runs)
    bodies: dict[tuple[str, ...], list[Run]] = defaultdict(list)
    for run in runs:
        if run.is_organisation:
            bodies[run.words].append(run)
    # “Acme” after “Acme Ltd” is the company.
    short = {words[:size] for words in bodies for size in range(1, len(words))}
    named = [
        run
        for run in runs
        if not run.is_organisation
        and (run.words not in short or run.evidence >= 3 or run.words[0] in word_list("en", "given"))
    ]
    parties = [own for own in bodies.values() if any(run.role in PARTY_ROLES for run in own)]
    return [
        *(_person(text, cluster.runs, cluster.female) for cluster in _clusters(named)),
        *(_person(text, own) for own in parties),
    ]
