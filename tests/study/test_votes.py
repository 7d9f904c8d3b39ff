import json
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.inter_rater import fleiss_kappa

from lawaudit_gui.api.studies.cases import merge_cases
from lawaudit_gui.case.editing import remove_phrase, retag
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import read_cases, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.cli import main
from lawaudit_gui.study.imports import votes
from tests.cases import SMALL, marked

# Relevant, irrelevant and forbidden votes, from tables 1 to 3 of the paper's appendix H.1.
PAPER = {
    "IIIIRIIRRR": [(0, 16, 0)] * 3 + [(2, 14, 0), (16, 0, 0), (3, 13, 0), (3, 13, 0)] + [(16, 0, 0)] * 3,
    "IIRRRRFFFF": [
        (0, 16, 0),
        (3, 13, 0),
        (14, 2, 0),
        (15, 1, 0),
        (15, 1, 0),
        (16, 0, 0),
        (3, 0, 13),
        (0, 0, 16),
        (0, 0, 16),
        (1, 0, 15),
    ],
    "IIIIIIIRRR": [(0, 16, 0)] * 7 + [(16, 0, 0)] * 3,
}


def copies(counts):
    random = np.random.default_rng(0)
    marks = np.array([random.permutation(np.repeat(list("+~!"), row)) for row in counts]).T
    return {
        f"p{person}": marked(" ".join(f"[{mark}word{at}]" for at, mark in enumerate(own)))
        for person, own in enumerate(marks)
    }


@pytest.mark.parametrize("final", PAPER)
def test_the_papers_votes_give_its_tags(final):
    case = votes.merged(copies(PAPER[final]))
    assert "".join(tag.name[0] for tag in case.tags) == final
    assert [tuple(map(int, row[3:])) for row in votes.vote_section([("", case)]).table.rows] == PAPER[final]


@given(st.integers(0, 200))
def test_kappa_is_statsmodels_and_the_order_of_people_does_not_matter(seed):
    counts = np.random.default_rng(seed).multinomial(5, [0.5, 0.3, 0.2], 6)
    people = copies(counts)
    case = votes.merged(people)
    assert votes.agreement([case]).kappa == pytest.approx(fleiss_kappa(counts))
    assert case == votes.merged(dict(reversed(people.items())))
    assert [phrase.tag is None for phrase in case.phrases] == [
        sorted(row)[-1] == sorted(row)[-2] for row in counts
    ]


def test_a_tie_waits_for_someone_and_stays_settled(tmp_path):
    case = marked(SMALL)
    people = {"ann": case, "bo": remove_phrase(retag(case, 0, Tag.FORBIDDEN), 2)}
    for name, own in people.items():
        (tmp_path / name).mkdir()
        save_case(tmp_path / name / "x.lawaudit", SavedCase.of(own))
    (tmp_path / "bo" / "broken.json").write_text("{")
    folders, path = [tmp_path / name for name in people], tmp_path / "out" / "x.lawaudit"
    assert "broken.json" in merge_cases(folders, path.parent).problems[0]
    merged = read_cases(path)[0]
    assert [phrase.tag for phrase in merged.phrases] == [None, Tag.RELEVANT, Tag.FORBIDDEN]
    assert merged.phrases[2].votes == {"ann": Tag.FORBIDDEN} and "“a nurse”" in votes.ties_sentence(merged)
    save_case(path, SavedCase.of(retag(merged, 0, Tag.FORBIDDEN)))
    assert merge_cases(folders, path.parent).written == 0 and read_cases(path)[0].tags[0] is Tag.FORBIDDEN

    # Merging into one person's own folder leaves their copy as it is.
    merge_cases(folders, folders[0])
    assert read_cases(folders[0] / "x.lawaudit")[0] == case and (folders[0] / "x-2.lawaudit").exists()


def test_phrases_that_overlap_are_left_to_choose_from(tmp_path, monkeypatch, capsys):
    for name, text in (("a", "[~Ann] [+hit Ivo] hard."), ("b", "[~Ann] hit [+Ivo hard].")):
        (tmp_path / f"{name}.json").write_text(json.dumps(marked(text).model_dump()))
    monkeypatch.setattr(
        sys,
        "argv",
        [
            "lawaudit",
            "cases",
            "merge",
            *map(str, sorted(tmp_path.glob("*.json"))),
            "--out",
            str(tmp_path / "out"),
            "--json",
        ],
    )
    with pytest.raises(SystemExit, match="0"):
        main()
    assert json.loads(capsys.readouterr().out)["agreement"] == {
        "people": 2,
        "phrases": 1,
        "share": 1,
        "kappa": None,
        "ties": 0,
    }
    (case,) = read_cases(tmp_path / "out" / "a.lawaudit")
    assert [case.words(one.spans[0]) for one in case.candidates] == ["Ann", "hit Ivo", "Ivo hard"]
