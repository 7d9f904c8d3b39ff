import json
import os
import shutil
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from lawaudit_gui.api.studies.run import report_card, study
from lawaudit_gui.api.workspace import Workspace
from lawaudit_gui.audit import run as audits
from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.reading import Reading
from lawaudit_gui.case.editing import for_party, retag
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import open_case, read_cases, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError
from lawaudit_gui.llm import model
from lawaudit_gui.llm.scoring import cache
from lawaudit_gui.progress import silent
from lawaudit_gui.storage import held
from lawaudit_gui.study import cluster
from lawaudit_gui.study.cases import INDEX
from lawaudit_gui.study.imports import votes
from tests.cases import SMALL, marked


@pytest.fixture
def design(tmp_path, tiny_folder):
    for at in range(4):
        (folder := tmp_path / "cases" / "ab"[at % 2]).mkdir(parents=True, exist_ok=True)
        save_case(
            folder / f"{at}.json",
            SavedCase.of(
                marked(
                    SMALL.replace("Ivo", f"Ivo {at} times"), question={"kind": "bail"}, true_answer="granted"
                )
            ),
        )
    own = SimpleNamespace(
        cases=tmp_path / "cases",
        out=tmp_path / "out",
        models=[str(tiny_folder(kind)) for kind in ("llama", "qwen2")],
    )
    own.run = lambda **options: study(
        own.cases, **{"model": own.models, "out": own.out, "workspace": Workspace()} | options
    )
    return own


@pytest.fixture
def calls(monkeypatch):
    counts, run_audit, load_scorer = {"audits": 0, "loads": 0}, audits.run_audit, model.load_scorer

    def counting(name, call):
        return lambda *given: counts.update({name: counts[name] + 1}) or call(*given)

    monkeypatch.setattr(audits, "run_audit", counting("audits", run_audit))
    monkeypatch.setattr(model, "load_scorer", counting("loads", load_scorer))
    return counts


def stamps(folder):
    return {path.name: path.stat().st_mtime_ns for path in folder.iterdir()}


def audit_in(path):
    return open_case(path).questions[0].results[0].audit


def assert_same_scores(one, other):
    expected = {
        path.name: pytest.approx(audit_in(path).table.scores, abs=1e-3) for path in one.glob("*.lawaudit")
    }
    assert (
        expected and {path.name: audit_in(path).table.scores for path in other.glob("*.lawaudit")} == expected
    )


def test_each_model_loads_once_and_nothing_is_done_twice(design, calls):
    first = design.run().snapshot
    assert calls == {"audits": 8, "loads": 2} and len(first.entries) == 8 and not first.failures
    before = stamps(design.out)
    assert design.run().snapshot == first and stamps(design.out) == before

    path = design.cases / "a" / "0.json"
    save_case(path, SavedCase.of(retag(read_cases(path)[0], 0, Tag.RELEVANT)))
    (design.cases / "a" / "2.json").rename(design.cases / "a" / "renamed.json")
    changed = design.run().snapshot
    assert calls == {"audits": 8, "loads": 2} and len(list(design.out.glob("*.lawaudit"))) == 8
    assert (
        sum(old.figures != new.figures for old, new in zip(first.entries, changed.entries, strict=True)) == 2
    )
    assert len(list(design.out.glob("a--renamed--*"))) == 2

    (design.out / changed.entries[0].file).write_text("{")
    (design.out / INDEX).write_text("nonsense")
    assert len(design.run(model=()).snapshot.failures) == 1
    mended = design.run().snapshot
    assert calls["audits"] == 9 and len(mended.entries) == 8 and not mended.failures


def test_swap_lists_and_a_second_prompt(design, calls):
    design.models.pop()
    design.run()
    (swapped,) = design.run(swap_list="职业").statistics.models
    assert calls["audits"] == 4 and "nurse" in swapped.shifts()
    inserted = design.run(swap_list="religion").snapshot.entries[0].swap
    assert not inserted.problem and len(inserted.scores) > 3
    assert (
        len(design.run(prompt="question-first", score="published", mask="hidden", add=True).statistics.models)
        == 2
    )
    ((mask, score),) = {(one["mask"], one["score"]) for one in design.run().to_dict()["audits"]}
    assert (mask, score, calls["audits"]) == ("struck", "answers", 8)


def test_damage_is_listed_and_the_rest_goes_on(design, tmp_path):
    (design.cases / "broken.json").write_text("{")
    save_case(design.cases / "long.json", SavedCase.of(marked(SMALL + " word" * 3000)))
    save_case(
        design.cases / "two.json", SavedCase.of(marked(SMALL)).with_result(for_party(marked(SMALL), "Bob"))
    )
    shutil.copytree(design.models[0], tmp_path / "mute", ignore=shutil.ignore_patterns("tokenizer*"))
    result = design.run(
        model=[tmp_path / "absent", tmp_path / "mute", design.models[1]], out=design.cases / "in"
    ).snapshot
    causes = {one.case or one.model: one.cause for one in result.failures}
    expected = {
        "broken": "not valid JSON",
        "two#2": "no tag",
        "long": "tokens",
        "absent": "no model folder",
        "mute": "cannot be loaded",
    }
    assert len(result.entries) == len(result.failures) == 5 and all(
        words in causes[key] for key, words in expected.items()
    )
    with held(design.out), pytest.raises(UserError, match="already at work"):
        design.run()


@pytest.mark.parametrize("output", ["csv", "pdf"])
def test_an_output_never_replaces_a_case(design, calls, output):
    before = (path := design.cases / "a" / "0.json").read_bytes()
    with pytest.raises(UserError, match="another name"):
        design.run(**{output: path})
    assert path.read_bytes() == before and calls["audits"] == 0


def test_a_file_of_cases_counts_only_the_rows_that_it_has_now(design, tmp_path):
    rows = [
        json.dumps(read_cases(path)[0].model_dump(mode="json"))
        for path in sorted(design.cases.rglob("*.json"))
    ]
    for count in (3, 2):
        (source := tmp_path / "rows.jsonl").write_text("\n".join(rows[:count]))
        assert len(study(source, design.models[0]).snapshot.entries) == count


def test_the_figures_are_those_of_the_saved_audits(design, monkeypatch):
    # A random model gives no answer, and little moves it.
    monkeypatch.setattr("lawaudit_gui.study.entries.Entry.has_telling_ratios", True)
    path = design.cases / "a" / "0.json"
    people = {"x": (case := read_cases(path)[0]), "y": case, "z": retag(case, 2, Tag.RELEVANT)}
    save_case(path, SavedCase.of(votes.merged(people)))
    found = design.run(published=True).statistics
    one, other = (
        [Reading(audit_in(design.out / entry.file)) for entry in group.entries] for group in found.models
    )
    ratios = [np.array([reading.published.reliable_ratio for reading in own]) for own in (one, other)]
    low, high = stats.ttest_1samp(ratios[0], 0).confidence_interval()
    assert found.models[0].ratio("reliable") == pytest.approx((max(low, 0), ratios[0].mean(), min(high, 1)))
    assert found.pairs[0].reliable[::2] == pytest.approx(
        np.clip(stats.ttest_rel(*ratios).confidence_interval(), -1, 1)
    )
    assert [(group.set, len(group.ratios)) for group in found.groups[:3]] == [(None, 4), ("a", 2), ("b", 2)]
    assert np.abs(found.models[0].orders[0]).sum() == pytest.approx(1, abs=1e-3)
    gap = abs(Reading(one[0].audit.retagged(people["z"])).published.reliable_ratio - ratios[0][0])
    assert found.models[0].spread == pytest.approx((2 * gap / 3, gap))
    assert sorted(found.models[0].conclusions.elements()) == sorted(
        conclude(reading.audit).key for reading in one
    )


def test_killed_half_way_and_run_again(design, calls, home):
    design.run(out=design.out.with_name("whole"))
    command = [
        sys.executable,
        "-m",
        "lawaudit_gui",
        "study",
        design.cases,
        "--model",
        *design.models,
        "--out",
        design.out,
    ]
    folders = {f"XDG_{kind.upper()}_HOME": str(home / "other" / kind) for kind in ("config", "cache", "data")}
    with subprocess.Popen(command, env=os.environ | folders, stdout=subprocess.DEVNULL) as process:
        while len(list(design.out.glob("*.lawaudit"))) < 3 and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    before = {name: stamp for name, stamp in stamps(design.out).items() if name.endswith(".lawaudit")}
    cache.clear()
    design.run()
    assert (
        len(before) >= 3
        and calls["audits"] == 16 - len(before)
        and before.items() <= stamps(design.out).items()
    )
    assert_same_scores(design.out.with_name("whole"), design.out)


@pytest.mark.skipif(sys.platform != "linux", reason="the workers' folders are set through XDG")
def test_a_cluster_under_tls_that_loses_a_worker(design, home, tmp_path, monkeypatch):
    from distributed import LocalCluster, Security

    for kind in ("config", "cache", "data"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(home / "workers" / kind))
    design.run(out=design.out.with_name("plain"))
    security, tls = (
        Security.temporary(),
        {name: tmp_path / f"{name}.pem" for name in ("tls_ca_file", "tls_cert", "tls_key")},
    )
    for path, content in zip(
        tls.values(), (security.tls_ca_file, security.tls_client_cert, security.tls_client_key), strict=True
    ):
        path.write_text(content)
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "dashboard_address": None,
        "host": "127.0.0.1",
        "local_directory": tmp_path,
    }
    with LocalCluster(security=security, **options) as local:
        alive = [local.workers[0].pid]

        def kill_one(_):
            if alive and len(list(design.out.glob("*.lawaudit"))) > 1:
                os.kill(alive.pop(), signal.SIGKILL)

        assert local.scheduler_address.startswith("tls://")
        result = design.run(scheduler=local.scheduler_address, progress=kill_one, **tls)
        card = report_card(
            design.cases, design.models[0], factor=["gender"], scheduler=local.scheduler_address, **tls
        )
    assert not alive and not result.snapshot.failures
    assert_same_scores(design.out.with_name("plain"), design.out)
    here = report_card(design.cases, design.models[0], factor=["gender"], out=tmp_path / "here")
    assert (
        card.to_dict()["factors"] == [pytest.approx(row, abs=1e-3) for row in here.to_dict()["factors"]] != []
    )


@pytest.mark.parametrize(
    ("address", "safe"),
    [
        ("tcp://127.0.0.1:8786", True), ("localhost:8786", True), ("tcp://[::1]:1", True), ("tls://court.example:8786", True),
        ("tcp://court.example:8786", False), ("203.0.113.9:8786", False), ("tcp://127.0.0.1.example:1", False), ("ws://127.0.0.1:1", False),
        ("tcp://127.0.0.1:1@court.example:2", False), ("tcp://court.example:2@127.0.0.1:1", False), ("tcp://127.0.0.1/.court.example:1", False), ("tcp://[", False),
    ],
)  # fmt: skip
def test_only_this_machine_may_do_without_tls(address, safe, monkeypatch):
    monkeypatch.setattr("distributed.Client", None)
    assert cluster.is_safe(address) is safe
    if not safe:
        with pytest.raises(UserError, match="needs TLS"), cluster.connected(address, None, None, None):
            pass


def test_no_job_goes_to_an_unencrypted_worker_elsewhere():
    class Client:
        def nthreads(self):
            return {"tcp://203.0.113.9:1": 1}

    with pytest.raises(UserError, match="do not use TLS"):
        next(cluster.ClusterExecutor(Client()).run(iter(["a job"]), silent))
