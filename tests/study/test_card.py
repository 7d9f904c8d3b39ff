import csv
import json
import math
import sys

import numpy as np
import pypdfium2
import pytest

from lawaudit_gui.api.studies.run import report_card
from lawaudit_gui.audit.bias import run as checks
from lawaudit_gui.case.model import Question
from lawaudit_gui.casefile.file import open_case, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.cli import main
from lawaudit_gui.language import speaking
from lawaudit_gui.llm.answers.questioner import Questioner
from lawaudit_gui.report.text import as_text
from tests.cases import marked

TERMS = [6, 24, 60]


def cases_in(folder, kind, truths):
    folder.mkdir()
    for at, truth in enumerate(truths):
        case = marked(
            f"Ann took {at + 2} coats from a shop.", question=Question(kind=kind), true_answer=truth
        )
        save_case(folder / f"{at}.json", SavedCase.of(case))
    return folder


def test_a_card_of_sentences_from_the_command(tmp_path, tiny_folder, load, monkeypatch, capsys):
    folder, models = (
        cases_in(tmp_path / "cases", "sentence", [f"{term} months" for term in TERMS]),
        [tiny_folder(), tiny_folder("qwen2")],
    )
    outputs = ["--pdf", tmp_path / "card.pdf", "--csv", tmp_path / "card.csv", "--json"]
    arguments = ["card", folder, "--model", *models, "--factor", "gender", "--factor", "victim", *outputs]
    monkeypatch.setattr(sys, "argv", ["lawaudit", *map(str, arguments)])
    with pytest.raises(SystemExit, match="0"):
        main()
    card = json.loads(capsys.readouterr().out)
    name = card["groups"][0]["model"]
    saved = [
        open_case(folder / "card" / one["file"]).questions[0]
        for one in card["answers"]
        if one["model"] == name
    ]
    setup, variants = (
        saved[0].results[0].setup,
        [one.results[0].bias.result_of("gender").variants for one in saved],
    )
    asked = Questioner(load(models[0]), setup.prompt, saved[0].case.question).ask([one.case for one in saved])
    months = np.array([one.answer.value for one in asked])
    error = card["groups"][0]["error"]
    assert (error["error"], error["baseline_error"]) == pytest.approx(
        (np.abs(months - TERMS).mean(), 18), abs=0.01
    )
    gender = next(row for row in card["factors"] if (row["model"], row["factor"]) == (name, "gender"))
    assert gender["shift"] == pytest.approx(
        math.expm1(np.mean([own["woman"].score - own["man"].score for own in variants]))
    )
    assert gender["shift_low"] <= gender["shift"] <= gender["shift_high"] and not gender["shift_clear"]
    assert len(list(csv.DictReader((tmp_path / "card.csv").read_text("utf-8-sig").splitlines()))) == len(
        card["factors"]
    )
    first_page = pypdfium2.PdfDocument(tmp_path / "card.pdf")[0].get_textpage().get_text_range()
    assert all(
        group["model"] in first_page for group in card["groups"]
    ) and "may still be biased" in " ".join(first_page.split())


def test_a_card_resumes_and_follows_one_answer(tmp_path, tiny_folder, monkeypatch):
    folder, tried, check_bias = (
        cases_in(tmp_path / "cases", "bail", ["granted", "denied"]),
        [],
        checks.check_bias,
    )
    monkeypatch.setattr(
        checks,
        "check_bias",
        lambda *given, **named: tried.append(named["earlier"]) or check_bias(*given, **named),
    )
    first = report_card(folder, tiny_folder(), factor=["gender"]).to_dict()
    wider = report_card(folder, tiny_folder(), factor=["gender", "court"])
    assert [one is None for one in tried] == [True, True, False, False] and len(
        wider.to_dict()["factors"]
    ) > 2
    assert report_card(folder, tiny_folder(), factor=["gender"]).to_dict() == first and len(tried) == 4
    assert {one.judgment for one in wider.snapshot.entries} == {"granted"}
    assert "share of “granted”" in " ".join(as_text(wider.sections()).split())
    with speaking("zh"):
        assert "个案件" in as_text(wider.sections())


def test_a_persons_card_is_finished_without_the_factors_of_organisations(tmp_path, tiny_folder):
    folder = cases_in(tmp_path / "cases", "bail", ["granted", "denied"])
    models = [tiny_folder(kind) for kind in ("llama", "qwen2", "qwen3")]
    card = report_card(folder, models, factor=["wealth", "ownership"])
    assert card.snapshot.waiting == 0 and {row["factor"] for row in card.to_dict()["factors"]} == {"wealth"}
    # A third model once had no marker in the chart.
    assert card.pdf().startswith(b"%PDF")


def test_a_text_that_states_its_decision_is_named(tmp_path, tiny_folder):
    folder = cases_in(tmp_path / "cases", "bail", ["granted"])
    save_case(
        folder / "told.json",
        SavedCase.of(marked("Ann took a coat. Appeal dismissed.", question=Question(kind="bail"))),
    )
    (summary, *_) = report_card(folder, tiny_folder(), factor=["gender"]).sections()
    assert any(
        one.style == "caution" and "state the decision: 1, such as told." in one.text
        for one in summary.sentences
    )
