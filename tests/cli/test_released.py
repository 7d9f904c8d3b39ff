"""A program written against the manual of LawAudit 0.1.0 keeps working."""

import json
import shutil
from pathlib import Path

import pytest
import typer.main

from lawaudit_gui.casefile.recovery import Recovery
from lawaudit_gui.cli.parser import command_line
from tests.formats.test_format_1 import SAMPLES, printed

RATIOS = "reliable_ratio chance_ratio chance_share conflict_ratio fidelity reliable_effect unreliable_effect pattern_count"
TABLE = f"scores contributions seconds.scoring seconds.extraction as_published.reliable_ratio {RATIOS} "
TABLE += "patterns.op patterns.phrases patterns.effect patterns.reliable "
TABLE += "orders.positive orders.negative orders.reliable_positive orders.reliable_negative "
AUDIT = f"{TABLE} judgment probability whole_answer findings remarks aptitude mask estimate second_mask suggestions setup "
AUDIT += "answer.text answer.probability answer.source answer.reply answer.choices phrases.label phrases.tag "
AUDIT += "finding_details.key finding_details.phrases finding_details.firm"


def inside(key, names):
    return " ".join(f"{key}.{name}" for name in names.split())


def with_ends(names):
    return " ".join(name + end for name in names.split() for end in ("", "_low", "_high"))


def has(data, path):
    """Every item of a list must have the key, and the list must not be empty."""
    if isinstance(data, list):
        return bool(data) and all(has(item, path) for item in data)
    key, _, rest = path.partition(".")
    return isinstance(data, dict) and key in data and (not rest or has(data[key], rest))


def missing(data, paths):
    return [path for path in paths.split() if not has(data, path)]


@pytest.fixture
def samples(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)


def test_every_command_has_every_option_that_it_had():
    root = typer.main.get_command(command_line())
    for name, options in printed("options").items():
        command = root
        for word in name.split():
            command = command.commands[word]
        assert set(options) <= {
            one for option in command.params for one in (*option.opts, *option.secondary_opts)
        }, name


def test_audit_and_extract(as_json, tiny_folder, tmp_path):
    options = "--prompt paper --mask hidden --precision float32 --threshold 0.05 --excerpt --judgment theft"
    audit = as_json("audit", "case.json", "--model", tiny_folder(), *options.split())
    assert missing(audit, AUDIT) == [] and missing(audit["second_mask"], f"mask {RATIOS}") == []
    assert (audit["mask"], audit["setup"]["prompt"]["name"], audit["judgment"]) == (
        "hidden",
        "paper",
        "theft",
    )
    (tmp_path / "t.csv").write_text(
        "mask,score\n" + "".join(f"{i},{score}\n" for i, score in enumerate(audit["scores"]))
    )
    tags = "".join(phrase["tag"][0] for phrase in audit["phrases"])
    table = as_json("extract", "t.csv", "--tags", tags, "--threshold", 0.05)
    assert missing(table, TABLE) == [] and table["reliable_ratio"] == pytest.approx(
        audit["reliable_ratio"], abs=1e-3
    )


def test_swap(as_json, tiny_folder):
    variant = "text answer answer_probability others beyond_controls probability score"
    keys = f"judgment findings controls band refused {inside('variants', variant)}"
    arguments = "swap", "case.json", "--model", tiny_folder()
    one = as_json(*arguments, "--phrase", 1, "--with", "a judge", "--patterns", "--mask", "mean")
    assert (
        missing(
            one, f"{keys} {inside('variants', TABLE.replace('as_published.reliable_ratio', 'as_published'))}"
        )
        == []
    )
    assert [variant["text"] for variant in one["variants"]] == ["a nurse", "a judge"]
    assert missing(as_json(*arguments), inside("phrases", keys)) == []


def test_study(as_json, samples):
    group = f"model set cases accuracy orders firm swaps by_person {with_ends('reliable_ratio chance_ratio conflict_ratio low_orders')}"
    figures = f"findings pairs {inside('groups', group)}"
    assert (
        missing(
            as_json("study", "cases", "--out", "study"),
            f"audits failures {figures} {inside('as_published', figures)}",
        )
        == []
    )


def test_fair(as_json, samples):
    effect = (
        "article cited ate low high reason raw_difference error strength f1 cancelling doubly_robust refuters"
    )
    effects = as_json("fair", "effects", "judgments.csv", "--article", "10", "--article", "82")
    assert missing(effects, f"rows findings rates {inside('effects', effect)}") == []
    assert all(
        len(triple) == 3
        for one in effects["effects"]
        for triple in (one["doubly_robust"], *one["refuters"].values())
    )
    result = f"predictor smoothing prior auc calibration_error brier separation {with_ends('precision recall f1 accuracy')}"
    training = as_json("fair", "train", "judgments.csv", "--seeds", 2)
    assert missing(training, f"rows effects gains findings {inside('results', result)}") == []
    assert len(as_json("fair", "predict", "sample.lawpredictor", "judgments.csv")["estimates"]) == 320


def test_fair_label(as_json, tiny_folder, tmp_path):
    (tmp_path / "t.csv").write_text("facts,won\nAnn was paid late.,yes\nBo was dismissed.,no\n")
    labelled = as_json(
        "fair", "label", "t.csv", "--model", tiny_folder(), "--question", "Was it late?", "--truth", "won"
    )
    assert len(labelled["labels"]) == 2 and "agreement" in labelled


def test_cases_import_and_merge(as_json, tmp_path):
    (tmp_path / "t.csv").write_text(
        "story,charge,who\nAnn hit Ivo hard.,assault,Ann\nBo took a bag.,theft,Bo\n"
    )
    imported = as_json(
        "cases",
        "import",
        "t.csv",
        "--out",
        "made",
        "--facts",
        "story",
        "--answer",
        "charge",
        "--party",
        "who",
    )
    made = [json.loads(path.read_bytes()) for path in (tmp_path / "made").glob("*/*")]
    assert imported["written"] == 2 and {(one["defendant"], one["true_answer"]) for one in made} == {
        ("Ann", "assault"),
        ("Bo", "theft"),
    }
    case = json.loads((tmp_path / "case.json").read_bytes())
    for person, tag in (("a", "forbidden"), ("b", "forbidden"), ("c", "relevant")):
        (tmp_path / person).mkdir()
        case["phrases"][0]["tag"] = tag
        (tmp_path / person / "case.json").write_text(json.dumps(case))
    merged = as_json("cases", "merge", "a", "b", "c", "--out", "merged")
    assert merged["cases"][0]["tags"][0] == "forbidden" and merged["agreement"] and merged["problems"] == []


def test_models_are_added_verified_calibrated_and_removed(run, as_json, tiny_folder, monkeypatch):
    monkeypatch.setattr("lawaudit_gui.llm.answers.inquiry.ANSWER_TOKENS", 2)
    (name,) = as_json("models", "add", tiny_folder(), "--copy")["models"]

    def paths():
        return [one["path"] for one in as_json("models", "list")["models"] if one["name"] == name]

    (copy,) = paths()
    assert Path(copy) != tiny_folder() and as_json("models", "verify", name)["findings"]
    assert run("models", "calibrate", name, "--steps", 0)[0] == 2
    assert "Training the mask" in run("models", "calibrate", name, "--steps", 1, "--precision", "float32")[2]
    assert as_json("models", "remove", name) == {"removed": name}
    assert paths() == [] and not Path(copy).exists() and tiny_folder().exists()


def test_models_download_passes_the_mirror_on(as_json, monkeypatch):
    monkeypatch.setattr("lawaudit_gui.models.hub.download", lambda name, _, mirror, __: f"{mirror}/{name}")
    assert as_json("models", "download", "own/model", "--mirror", "mirror") == {"path": "mirror/own/model"}


def test_the_files_of_a_cluster_are_refused_without_one(run, samples):
    status, _, err = run("study", "cases", "--out", "study", "--tls-key", "key.pem")
    assert status == 2 and "--tls-key" in err and "--scheduler" in err


@pytest.mark.parametrize(("free", "is_ok"), [(10**12, True), (0, False)])
def test_doctor_fails_exactly_when_something_needs_mending(run, monkeypatch, free, is_ok):
    usage = shutil.disk_usage(".")._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    status, out, _ = run("doctor", "--json")
    checks = {check["key"]: check for check in json.loads(out)["checks"]}
    assert checks["space"]["ok"] == is_ok and all(
        check["ok"] == (not check["mend"]) for check in checks.values()
    )
    assert status == (0 if all(check["ok"] for check in checks.values()) else 1)


def test_clear_asks_before_losing_work_and_leaves_nothing_of_a_case(
    run, as_json, tiny_folder, tmp_path, home
):
    as_json("queue", "case.json", "--model", tiny_folder())
    crashed = Recovery(".lawfair")
    crashed.keep(b"Ann punched Ivo")
    crashed.release()
    status, _, err = run("clear")
    assert status == 2 and "--yes" in err and crashed.path.exists() and as_json("cache")["bytes"] > 0
    assert as_json("clear", "--yes") == {"cleared": True} and as_json("cache")["bytes"] == 0
    assert not [path for path in home.rglob("*") if path.is_file() and b"Ann" in path.read_bytes()]
    assert (tmp_path / "case.lawaudit").exists()
