"""A study that the released version wrote opens with the figures that it printed."""

import json
import shutil
from pathlib import Path

import pytest

from lawaudit_gui.api.studies.run import study
from lawaudit_gui.errors import UserError
from lawaudit_gui.study.cases import INDEX

SAMPLES = Path(__file__).parents[1] / "formats" / "1"
PRINTED = json.loads((SAMPLES / "printed" / "study.json").read_text("utf-8"))


@pytest.fixture
def folder(tmp_path):
    for name in ("study", "cases"):
        shutil.copytree(SAMPLES / name, tmp_path / name)
    return tmp_path / "study"


def assert_as_printed(found, printed):
    for new, old in zip(found["groups"], printed["groups"], strict=True):
        # The ends of a swap's interval were cut at three log-odds.
        assert {value: ends[1] for value, ends in new["swaps"].items()} == pytest.approx(
            {value: ends[1] for value, ends in old["swaps"].items()}
        )
        assert {key: list(new["firm"][key]) for key in old["firm"]} == old["firm"]
        assert new["orders"] == {key: pytest.approx(row) for key, row in old["orders"].items()}
        plain = {key: value for key, value in old.items() if not isinstance(value, dict)}
        assert {key: new[key] for key in plain} == pytest.approx(plain)


@pytest.mark.parametrize("has_cases", [True, False])
def test_it_opens_whole_and_again_once_it_is_migrated(folder, has_cases):
    if not has_cases:
        shutil.rmtree(folder.with_name("cases"))
    for _ in range(2):
        result = study(folder)
        found = result.to_dict()
        assert_as_printed(found, PRINTED)
        assert_as_printed(found["as_published"], PRINTED["as_published"])
        for new, old in zip(found["audits"], PRINTED["audits"], strict=True):
            assert {key: new[key] for key in old} == pytest.approx(old) and new["score"] == "published"
        assert json.loads((folder / INDEX).read_bytes())["format"] == 2
    assert "earlier version" in " ".join(found["findings"]) and result.pdf().startswith(b"%PDF")


def test_its_deleted_cases_stop_counting(folder):
    (folder.with_name("cases") / "a.json").unlink()
    assert [one.case for one in study(folder).snapshot.entries] == ["b", "c"]


def test_a_mistyped_model_leaves_it_as_it_is(folder):
    assert not study(folder, "absent").snapshot.entries and len(study(folder).snapshot.entries) == 3


def test_a_newer_format_is_refused_and_kept(folder):
    (folder / INDEX).write_text(newer := '{"format": 3, "entries": []}')
    with pytest.raises(UserError, match="newer LawAudit"):
        study(folder)
    assert (folder / INDEX).read_text() == newer
