import json
import os
import subprocess
import sys

import pytest

from lawaudit_gui.case.files import case_to_json
from lawaudit_gui.casefile.file import open_case
from tests.cases import AWKWARD, SMALL, game, marked
from tests.sections.samples import pdf_pages

AUDIT_KEYS = {
    "scores",
    "patterns",
    "contributions",
    "reliable_ratio",
    "chance_ratio",
    "conflict_ratio",
    "fidelity",
    "seconds",
}
GOOD = case_to_json(marked(SMALL))


def test_audit_then_report(run, tiny_folder, tmp_path):
    status, out, _ = run(
        "audit",
        "case.json",
        "--model",
        tiny_folder(),
        "--judgment",
        "theft",
        "--out",
        "a.lawaudit",
        "--pdf",
        "a.pdf",
        "--json",
    )
    result = json.loads(out)
    assert (
        status == 0
        and AUDIT_KEYS | {"judgment", "probability", "findings"} <= set(result)
        and result["judgment"] == "theft"
    )
    assert sum(pattern["effect"] for pattern in result["patterns"]) == pytest.approx(
        result["scores"][-1] - result["scores"][0], abs=1e-4
    )
    strengths = [sum(abs(pattern[key]) for pattern in result["patterns"]) for key in ("reliable", "effect")]
    assert result["reliable_ratio"] == pytest.approx(strengths[0] / strengths[1])
    assert (
        list(open_case(tmp_path / "a.lawaudit").questions[0].results[0].audit.table.scores)
        == result["scores"]
    )
    assert run("report", "a.lawaudit", "--out", "b.pdf", "--replace", "Ann=A")[0] == 0
    assert {(tmp_path / name).read_bytes()[:4] for name in ("a.pdf", "b.pdf")} == {b"%PDF"}


def test_the_plain_output_keeps_the_case_as_text(run, tiny_folder, tmp_path):
    (tmp_path / "odd.json").write_text(
        json.dumps(case_to_json(marked(AWKWARD, judgment="[bold]x:smile:"))), "utf-16"
    )
    status, out, err = run("audit", "odd.json", "--model", tiny_folder())
    assert status == 0 and "[bold]x:smile:" in out and "struck" in out and "struck" not in err


def test_preview_stops_at_128_masks(run, tiny_folder, tmp_path):
    (tmp_path / "eight.json").write_text(
        json.dumps(case_to_json(marked("[+a] [+b] [~c] [~d] [!e] [!f] [+g] [+h].")))
    )
    result = json.loads(run("audit", "eight.json", "--model", tiny_folder(), "--preview", "--json")[1])
    assert (result["estimate"], len(result["scores"]), result["second_mask"]) == (True, 256, None)


def test_extract(run, tmp_path):
    scores = game(4, ands=[((0, 1, 3), 2.0)], ors=[((0, 1, 2), -1.0)])
    (tmp_path / "t.csv").write_text(
        "mask,score\n" + "".join(f"{mask},{score}\n" for mask, score in enumerate(scores))
    )
    result = json.loads(run("extract", "t.csv", "--tags", "rrFI", "--exact", "--json")[1])
    assert set(result) >= AUDIT_KEYS and result["patterns"] == [
        {"op": "and", "phrases": [1, 2, 4], "effect": pytest.approx(2), "reliable": pytest.approx(2)},
        {"op": "or", "phrases": [1, 2, 3], "effect": pytest.approx(-1), "reliable": pytest.approx(-2 / 3)},
    ]
    text = run("extract", "t.csv", "--tags", "RRFI")[1]
    assert "1 AND 2 AND 4" in text and "e-" not in text
    assert run("extract", "t.csv", "--tags", "RRF")[::2] == (
        2,
        "The table has 4 phrases, and --tags gives 3.\n",
    )
    assert run("extract", "t.csv", "--tags", "RRFX")[0] == 2


def test_swap_with_patterns_is_saved_and_reported(run, tiny_folder, tmp_path):
    arguments = "swap", "case.json", "--model", tiny_folder()
    status, out, err = run(
        *arguments,
        "--phrase",
        1,
        "--with",
        "engineer",
        "--with",
        "",
        "--patterns",
        "--out",
        "a.lawaudit",
        "--json",
    )
    original, variant = json.loads(out)["variants"]
    assert (status, original["text"], variant["text"]) == (
        0,
        "a nurse",
        "an engineer",
    ) and "It is empty" in err
    assert variant["scores"][::2] == original["scores"][::2] and variant["score"] == pytest.approx(
        variant["scores"][-1], abs=1e-3
    )
    assert set(variant) >= AUDIT_KEYS and isinstance(variant["answer"], str)
    assert (
        open_case(tmp_path / "a.lawaudit").questions[0].results[0].swaps.count == 1
        and run("report", "a.lawaudit", "--out", "a.pdf")[0] == 0
    )
    assert "a volunteer" in run(*arguments)[1]
    assert run(*arguments, "--phrase", 4)[::2] == (2, "Give --phrase a number from 1 to 3.\n")


def test_a_swap_warns_of_a_phrase_that_cuts_through_words(run, tiny_folder, tmp_path):
    shifted = GOOD | {"text": "So Ann punched Ivo."} | phrases((4, 11))
    (tmp_path / "shifted.json").write_text(json.dumps(shifted))
    status, out, _ = run("swap", "shifted.json", "--model", tiny_folder(), "--phrase", 1, "--with", "hit")
    assert status == 0 and "cuts through words" in out


def phrases(*spans, tag="relevant"):
    return {"phrases": [{"start": start, "end": end, "tag": tag} for start, end in spans]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GOOD | phrases(), "no phrases"),
        (GOOD | phrases(*((i, i + 1) for i in range(11))), "10 phrases at most"),
        (GOOD | phrases((0, 5), (4, 9)), "overlap"),
        (GOOD | phrases((0, 999)), "not a span of the text"),
        (GOOD | phrases((0, 2), tag="vital"), "“phrases 1 tag” is “vital”, which is unknown"),
        (GOOD | {"defendant": ""}, "names no party"),
        (GOOD | {"format": 3}, "newer LawAudit"),
        (GOOD | {"text": GOOD["text"] + " It rained." * 999}, "reads 1,024 at most"),
        (GOOD | {"text": "x" * 200_001}, "limit is 200,000"),
        (GOOD | {"text": GOOD["text"] + "\ud800", "phrases": [{"start": "a", "end": 2}]}, "cannot be"),
        ([1, 2], "not a case"),
        ("{", "not valid JSON"),
        ("[" * 100_000, "not JSON text"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_case_gets_one_message_and_loses_nothing(run, tiny_folder, tmp_path, content, cause):
    (tmp_path / "bad.json").write_text(content if isinstance(content, str) else json.dumps(content))
    (tmp_path / "kept").touch()
    status, out, err = run("audit", "bad.json", "--model", tiny_folder(), "--out", "kept", "--json")
    assert (status, out, err.count("\n"), (tmp_path / "kept").read_text()) == (
        2,
        "",
        1,
        "",
    ) and cause in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["audit", "absent.json", "--model", "m"], "Cannot read absent.json"),
        (["audit", "case.json", "--model", "absent"], "no model folder"),
        (["audit", "case.json", "--model", "own/absent"], "lawaudit models download"),
        (["audit", "case.json", "--model", "m", "--prompt", "odd"], "no prompt “odd”"),
        (["audit", "case.json", "--model", "m", "--out", "absent/a"], "Cannot write"),
        (["audit", "case.json", "--model", "m", "--pdf", "case.json"], "would overwrite"),
        (["audit", "case.json", "--model", "m", "--mask", "odd"], "--mask"),
        (["report", "case.json", "--out", "a.pdf"], "not been audited"),
        (["audti"], "neither a file nor a command"),
    ],
)
def test_a_mistake_in_the_command(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "") and cause in err


def test_models_and_cache(run, tiny_folder):
    assert any(
        "SmolLM2-360M" in model["name"] for model in json.loads(run("models", "list", "--json")[1])["models"]
    )
    run("audit", "case.json", "--model", tiny_folder())
    assert json.loads(run("cache", "--json")[1])["bytes"] > 0
    assert json.loads(run("cache", "--clear", "--json")[1])["bytes"] == 0


def test_the_window_and_the_commands_load_without_torch_and_prefer_pyside(home):
    code = "import sys, lawaudit_gui.cli.parser as p; p.command_line(); import lawaudit_gui.ui.application, pyqtgraph; print('torch' in sys.modules, pyqtgraph.Qt.QT_LIB)"
    assert subprocess.check_output(
        [sys.executable, "-c", code], text=True, env=os.environ | {"HOME": str(home)}
    ).split() == ["False", "PySide6"]


def test_from_a_document_to_a_report(run, as_json, tiny_folder, tmp_path):
    text = "The defendant Ann Hale, a nurse, punched Ivo. Bob took the bag. Ann Hale then ran away."
    (tmp_path / "facts.txt").write_text(text, "utf-16")
    model = "--model", tiny_folder()
    assert "--out" in run("propose", "facts.txt", *model, "--accept")[2]
    proposed = as_json(
        "propose",
        "facts.txt",
        *model,
        "--party",
        "Ann Hale",
        "--kind",
        "bail",
        "--accept",
        "--out",
        "a.lawaudit",
    )
    audit = as_json(
        "audit", "a.lawaudit", *model, "--stop-at", "conclusion", "--device", "cpu", "--out", "a.lawaudit"
    )
    (question,) = as_json("show", "a.lawaudit")["questions"]
    assert len(audit["phrases"]) == proposed["accepted"] > 0 and question["results"][0]["audit"] == audit
    assert "Ann Hale" in as_json("report", "a.lawaudit", "--out", "a.pdf", "--anonymise")["replaced"]
    assert "Hale" not in "".join(pdf_pages((tmp_path / "a.pdf").read_bytes()))


def test_a_queue_checks_an_untagged_case_for_bias_and_says_that_another_failed(run, tiny_folder, tmp_path):
    (tmp_path / "plain.json").write_text(json.dumps(GOOD | {"phrases": [], "question": {"kind": "bail"}}))
    status, out, _ = run(
        "queue", "plain.json", "absent.json", "--model", tiny_folder(), "--bias", "--out", "done"
    )
    assert status == 1 and "1 of 2 cases are done" in out and "Cannot read absent.json" in out
    assert open_case(tmp_path / "done/plain.lawaudit").questions[0].results[0].bias.is_complete
    assert "have not been audited" in pdf_pages((tmp_path / "done/plain-report.pdf").read_bytes())[0]
