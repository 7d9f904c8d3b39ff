"""Replacing names in all that a report prints, and finding the places where that cannot be done safely."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from itertools import accumulate
from typing import Any

from lawaudit_gui.case.model import Case
from lawaudit_gui.case.text import overlap, print_filter
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.reading.people.identifiers import EMAIL
from lawaudit_gui.report.names.places import Place, Problem, is_doubtful, is_other_word, problem_at
from lawaudit_gui.report.names.rules import Form, forms_to_find
from lawaudit_gui.report.names.spelling import comparable, key_of, pattern_of
from lawaudit_gui.sections.model import Chart, MarkedText, Section

__all__ = ["Problem", "Renamer"]

# Fields of sections and shapes that are not printed.
_NOT_PRINTED = {"key", "kind", "style", "place", "about", "align", "colour", "fill", "outline"}
_INITIALS = re.compile(r"(?<![\w.])(?:[A-Z]\. ?)+$")
_BETWEEN_PARTS = re.compile(r"[ -]{1,2}(?:[A-Z]\.? )?")
_MOST_NAMED = 8


class Renamer:
    """`cases` tell it who else there is, so that it changes nobody else's name."""

    def __init__(self, names: Mapping[str, str], cases: Sequence[Case] = ()) -> None:
        texts = dict.fromkeys(case.text for case in cases) if names else {}
        self._forms = forms_to_find(names, list(texts))
        self._compile()
        for name, new in names.items():
            if name != new and self.text(new) != new:
                raise UserError(
                    tr(
                        "“{replacement}” cannot stand for “{name}”, as it holds a name that is replaced."
                    ).format(replacement=new, name=name)
                )
        for case in cases if names else ():
            self._add_cut_phrases(case)

    def _compile(self) -> None:
        longest_first = sorted(self._forms.items(), key=lambda item: -len(item[0]))
        self._pattern = re.compile("|".join(pattern_of(form.words) for _, form in longest_first) or "(?!)")

    def _add_cut_phrases(self, case: Case) -> None:
        """A phrase may begin or end inside a name, and its label would print that piece."""
        places, known = self.places(case.text), len(self._forms)
        for start, end in case.phrase_spans:
            inside = [place for place in places if place.replacement and overlap(place.span, (start, end))]
            label = case.text[start:end]
            if inside and len(key_of(label)) > 1 and (inside[0].span[0] < start or inside[-1].span[1] > end):
                shifted = [Place((max(a - start, 0), b - start), new) for (a, b), new, _ in inside]
                self._forms.setdefault(key_of(label), Form(label, {_applied(label, shifted)}, is_given=True))
        if len(self._forms) > known:
            self._compile()

    def places(self, text: str) -> list[Place]:
        """In order: what is replaced in a text, and what is uncertain."""
        found = list(self._mailboxes(text)) if "@" in text else []
        mailboxes = [place.span for place in found]
        for match in self._pattern.finditer(comparable(text)):
            start, end = match.span()
            form = self._forms.get(key_of(match[0]))
            if not form or any(overlap((start, end), box) for box in mailboxes):
                continue
            if not form.replacements or text[start:end] in form.kept or is_other_word(form, text, start, end):
                continue
            if len(form.owners) > 1 or is_doubtful(form, text, start, end):
                found.append(Place((start, end), None, form.replacements))
                continue
            new = form.replacements[0]
            if (
                found
                and found[-1].replacement == new
                and _BETWEEN_PARTS.fullmatch(text, found[-1].span[1], start)
            ):
                start = found.pop().span[0]
            elif initials := _INITIALS.search(
                text[max(start - 12, found[-1].span[1] if found else 0) : start]
            ):
                start -= len(initials[0])
            found.append(Place((start, end), new))
        return sorted(found, key=lambda place: place.span)

    def _mailboxes(self, text: str) -> Iterator[Place]:
        """An e-mail address may run a name together with other letters, as in dreyes82@."""
        for address in EMAIL.finditer(text):
            box = address[0].partition("@")[0]
            owners = [
                (len(key), form.replacements)
                for key, form in self._forms.items()
                if len(key) > 2 and key in key_of(box) and form.replacements
            ]
            if owners and key_of(address[0]) not in self._forms:
                yield Place((address.start(), address.start() + len(box)), "/".join(max(owners)[1]))

    def text(self, text: str) -> str:
        return _applied(text, self.places(text)) if self._forms else text

    def marked(self, text: str) -> list[tuple[str, str]]:
        """The text as it will be printed, in runs that mark the replacements and the uncertain places."""
        runs, at = [], 0
        for (start, end), new, _ in self.places(text):
            runs += [(text[at:start], ""), (new, "inserted") if new else (text[start:end], "unsure")]
            at = end
        return [*runs, (text[at:], "")]

    def problems(self, texts: Iterable[str]) -> list[Problem]:
        """The uncertain places of some texts, replaced already or not. Places that read alike count once."""
        found: dict[tuple[str, str], Problem] = {}
        for text in dict.fromkeys(texts) if self._forms else ():
            places = self.places(text)
            edges = [0, *(edge for place in places for edge in place.span), len(text)]
            for at, place in enumerate(places):
                if place.replacement is None:
                    problem = problem_at(text, place, edges[2 * at], edges[2 * at + 3])
                    found.setdefault(problem.rule(""), problem)
        # Settling a place with no words beside it settles all the others too, so it comes last.
        return sorted(found.values(), key=lambda problem: not (problem.before or problem.after))

    def sections(self, build: Callable[[], Sequence[Section]]) -> list[Section]:
        """The sections that `build` makes, with the names replaced before any text is cut or wrapped."""
        if not self._forms:
            return list(build())
        with print_filter(self.text):
            return [self._renamed(section) for section in build()]

    def check(self, sections: Sequence[Section], *texts: str) -> None:
        """Refuse sections, or further texts, in which part of a replaced name is left."""
        problems = self.problems([*_strings(sections), *texts]) if self._forms else []
        if not problems:
            return
        lines = [
            tr("“{words}” in “{context}” could be {people}.").format(
                words=problem.words,
                context=problem.context,
                people=tr(" or ").join([*problem.candidates, tr("someone else")]),
            )
            for problem in problems[:_MOST_NAMED]
        ]
        first = problems[0]
        advice = tr(
            "Part of a replaced name would be printed. Add a replacement for each place, such as “{rule}”, "
            "or “{keep}” to leave it as it is. Places in all: {count}."
        ).format(
            rule="=".join(first.rule(first.candidates[0])),
            keep="=".join(first.rule(first.words)),
            count=len(problems),
        )
        raise UserError("\n".join([advice, *lines]))

    def _renamed(self, value: Any) -> Any:
        """Any part of a section or a figure. Fields are found by their type, so a new one is covered."""
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, MarkedText):
            return replace(value, runs=self._runs(value.runs), title=self.text(value.title))
        if isinstance(value, Chart):

            def layout(width: float, height: float) -> Any:
                with print_filter(self.text):
                    return self._renamed(value.layout(width, height))

            return replace(value, layout=layout)
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{name: self._renamed(own) for name, own in _printed_fields(value)})
        return type(value)(map(self._renamed, value)) if type(value) in (list, tuple) else value

    def _runs(self, runs: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        """A name may lie across runs. Its replacement goes into the run where it begins."""
        whole = "".join(words for words, _ in runs)
        places = [place for place in self.places(whole) if place.replacement]
        ends = [place.span[1] for place in places]
        edges = [0, *accumulate(len(words) for words, _ in runs)]
        result = []
        for (words, mark), start in zip(runs, edges, strict=False):
            own = []
            for (a, b), new, _ in places[bisect_right(ends, start) :]:
                if a >= start + len(words):
                    break
                own.append(Place((max(a - start, 0), b - start), new if a >= start else ""))
            # A struck word and the one inserted after it run together, and only alone is each a word.
            result.append((self.text(_applied(words, own)), mark))
        return [run for run in result if run[0]]


def _applied(text: str, places: Iterable[Place]) -> str:
    pieces, at = [], 0
    for (start, end), new, _ in places:
        if new is not None:
            pieces += [text[at:start], new]
            at = end
    return "".join([*pieces, text[at:]])


def _printed_fields(value: Any) -> Iterator[tuple[str, Any]]:
    return ((own.name, getattr(value, own.name)) for own in fields(value) if own.name not in _NOT_PRINTED)


def _strings(value: Any) -> Iterator[str]:
    """Every text of some sections. A chart's labels repeat texts that stand whole elsewhere."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, MarkedText):
        yield from (value.title, "".join(words for words, _ in value.runs))
    elif is_dataclass(value):
        for _, own in _printed_fields(value):
            yield from _strings(own)
    elif isinstance(value, list | tuple):
        for own in value:
            yield from _strings(own)
