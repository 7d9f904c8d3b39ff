import csv
import json
import shutil
from pathlib import Path

import pypdfium2
import pytest

from lawaudit_gui.api.fair import analysis as fair
from lawaudit_gui.api.fair import predictors
from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.effects.sections import effects_json
from lawaudit_gui.fair.file import open_analysis, open_predictor, save_analysis, save_predictor
from lawaudit_gui.fair.predictors.sections import training_json
from lawaudit_gui.report.text import as_text

RELEASED = Path(__file__).parents[1] / "formats" / "1"
SAVED, TABLE = RELEASED / "sample.lawfair", RELEASED / "judgments.csv"


def printed(command):
    return json.loads((RELEASED / "printed" / f"{command}.json").read_text("utf-8"))


def holds(new, old):
    """Whether `new` has all of `old`. It may have more keys."""
    if isinstance(old, dict):
        return all(
            key in new and holds(new[key], value)
            for key, value in old.items()
            if key not in ("findings", "format")
        )
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == (pytest.approx(old, abs=1e-5) if isinstance(old, float) else old)


def test_a_format_1_analysis_opens_whole_with_its_own_figures(tmp_path):
    saved = open_analysis(SAVED)
    assert holds(effects_json(saved.corpus, saved.analysis), printed("effects"))
    assert holds(training_json(saved.training), printed("train"))
    save_analysis(tmp_path / "a.lawfair", saved)
    assert open_analysis(tmp_path / "a.lawfair") == saved
    assert json.loads((tmp_path / "a.lawfair").read_bytes())["format"] == 2
    fair.save_report(tmp_path / "a.pdf", saved, "a4")
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "a.pdf"))
    assert "+42 (+23 to +61)" in text and "Separation" in text and "raises" not in text


def test_a_format_1_predictor_gives_its_own_estimates(tmp_path):
    save_predictor(tmp_path / "p.lawpredictor", open_predictor(RELEASED / "sample.lawpredictor"))
    for path in (RELEASED / "sample.lawpredictor", tmp_path / "p.lawpredictor"):
        assert holds(predictors.predict(path, TABLE).to_dict(), printed("predict"))
    assert predictors.predict(path, SAVED).estimates == predictors.predict(path, TABLE).estimates


def test_format_1s_weak_instrument_with_a_high_f_gets_the_right_reason(tmp_path):
    old = json.loads(SAVED.read_bytes())
    old["corpus"] |= {"duplicates": 3}
    old["analysis"]["effects"][0] |= {"obstacle": "weak", "strength": 128, "estimate": None, "refuters": {}}
    (tmp_path / "a.lawfair").write_text(json.dumps(old))
    saved = open_analysis(tmp_path / "a.lawfair")
    found = effects_json(saved.corpus, saved.analysis)
    assert "told apart" in found["effects"][0]["reason"] and (found["duplicates"], found["rows_read"]) == (
        3,
        323,
    )


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: fair.effects(SAVED, positive="0"), "--positive cannot be used"),
        (lambda: fair.effects(SAVED, facts="a", court="b"), "--facts, --court cannot be used"),
        (lambda: fair.effects([SAVED, TABLE]), "cannot be joined"),
        (lambda: fair.effects([TABLE, SAVED]), "cannot be joined"),
        (lambda: fair.effects(SAVED, outcome="won"), "no outcome “won”"),
        (lambda: fair.read(SAVED, text="a"), "--text cannot be used"),
        (lambda: predictors.train(SAVED, date="a"), "--date cannot be used"),
        (lambda: predictors.train(TABLE, question="Won?"), "--question cannot be used"),
        (lambda: predictors.train(TABLE, fine_tune=True), "--fine-tune cannot be used"),
        (lambda: predictors.label(SAVED, question="Won?", articles="a"), "--articles cannot be used"),
    ],
)
def test_no_option_is_ignored(call, cause):
    with pytest.raises(UserError, match=cause):
        call()


def test_no_output_replaces_an_input(tmp_path):
    table = Path(shutil.copy(TABLE, tmp_path / "t.csv"))
    for call in (
        lambda: fair.effects(tmp_path, csv=table),
        lambda: fair.read(tmp_path, out=table),
        lambda: fair.effects(table, out=table),
        lambda: fair.effects(table, out=tmp_path / "x", csv=tmp_path / "x"),
        lambda: predictors.train(table, save=table),
        lambda: predictors.predict(RELEASED / "sample.lawpredictor", table, csv=table),
    ):
        with pytest.raises(UserError, match="name"):
            call()
    assert table.read_bytes() == TABLE.read_bytes() and not (tmp_path / "x").exists()


def test_the_other_label_turns_the_effects_round_and_is_named(tmp_path):
    usual, turned = (
        fair.effects(TABLE, positive=label, csv=tmp_path / "e.csv").to_dict() for label in (None, "0")
    )
    assert (usual["outcome"], turned["outcome"]) == ("“outcome = 1”", "“outcome = 0”")
    assert [one["ate"] for one in turned["effects"]] == pytest.approx(
        [-one["ate"] for one in usual["effects"]]
    )
    rows = list(csv.DictReader((tmp_path / "e.csv").read_text("utf-8-sig").splitlines()))
    assert [[float(row[key]) for key in ("low", "ate", "high")] for row in rows] == [
        [one[key] for key in ("low", "ate", "high")] for one in turned["effects"]
    ]


def test_what_is_read_loads_again(tmp_path):
    first = fair.read(TABLE, out=tmp_path / "t.csv").corpus
    assert [one.sort_key() for one in fair.read(tmp_path / "t.csv").corpus.judgments] == [
        one.sort_key() for one in first.judgments
    ]


def test_the_rows_left_out_are_listed_but_the_report_names_no_file(tmp_path):
    shutil.copy(TABLE, tmp_path)
    for number in range(12):
        (tmp_path / f"Reyes v Dunn {number}.pdf").write_text("damaged")
    short, whole = (
        as_text(fair.effects(tmp_path, left_out=on, pdf=tmp_path.with_suffix(".pdf")).sections())
        for on in (False, True)
    )
    assert "! 12 rows could not be read" in short and "The first 10 of 12" in short
    assert all(f"Dunn {number}.pdf" in whole for number in range(12))
    text = "".join(
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path.with_suffix(".pdf"))
    )
    assert "unreadable 12" in text and "Reyes" not in text
