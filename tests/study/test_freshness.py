"""A study's figures equal a fresh run's, whatever has happened to its cases and models."""

import itertools
import json
import shutil

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from lawaudit_gui.api.studies.run import study
from lawaudit_gui.api.workspace import Workspace
from lawaudit_gui.case.editing import retag
from lawaudit_gui.case.tags import Tag
from lawaudit_gui.casefile.file import save_case
from lawaudit_gui.casefile.model import SavedCase
from tests.cases import marked

CASES = [
    marked("Ann, [~a nurse], [+punched] Ivo.", true_answer="denied"),
    marked("Ann [+took a coat], and Bob [!fled].", true_answer="granted"),
    marked("Ann [+took a coat], and Bob [!fled].", defendant="Bob"),
    # Too long for the model, and not tagged.
    marked("Ann [+lied]." + " word" * 1500),
    marked("Ann left."),
]
CASES = [case.changed(question={"kind": "bail"}) for case in CASES]
NAMES, MODELS = st.sampled_from(["a", "b", "set/c"]), st.sampled_from(["one", "two", "three"])


def figures(entry):
    own = entry.figures.get("default")
    return (
        entry.answer,
        entry.right,
        entry.conclusion,
        entry.firm,
        own and pytest.approx((own.reliable, own.conflict), abs=1e-3),
    )


def test_the_figures_always_equal_a_fresh_runs(tmp_path, tiny_folder):
    numbers, workspace, known = itertools.count(), Workspace(), {}

    def fresh(case, model):
        """One case under one model in a folder of its own. It is remembered by the files' own bytes."""
        key = case.model_dump_json(), *(path.read_bytes() for path in sorted(model.iterdir()))
        if key not in known:
            (folder := tmp_path / f"fresh-{next(numbers)}").mkdir()
            save_case(folder / "case.json", SavedCase.of(case))
            known[key] = next(map(figures, study(folder, model, workspace=workspace).snapshot.entries), None)
        return known[key]

    class Study(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.root, self.cases = tmp_path / f"study-{next(numbers)}", {}
            (self.root / "cases" / "set").mkdir(parents=True)
            self.write("a", CASES[0])
            self.write("b", CASES[1])
            self.add_model("one", "llama")
            self.run()

        def path(self, name):
            return self.root / "cases" / f"{name}.json"

        @property
        def models(self):
            return sorted((self.root / "models").iterdir())

        @rule(name=NAMES, case=st.sampled_from(CASES))
        def write(self, name, case):
            self.cases[name] = case
            save_case(self.path(name), SavedCase.of(case))

        @rule(name=NAMES, tag=st.sampled_from(Tag), truth=st.sampled_from([None, "granted"]))
        def tag(self, name, tag, truth):
            if name in self.cases and self.cases[name].phrases:
                self.write(name, retag(self.cases[name], 0, tag).changed(true_answer=truth))

        @rule(old=NAMES, new=NAMES)
        def rename(self, old, new):
            if old in self.cases:
                self.path(old).replace(self.path(new))
                self.cases[new] = self.cases.pop(old)

        @precondition(lambda self: len(self.cases) > 1)
        @rule(name=NAMES, damage=st.booleans())
        def remove(self, name, damage):
            if self.cases.pop(name, None):
                self.path(name).write_text("{") if damage else self.path(name).unlink()

        @rule(name=MODELS, kind=st.sampled_from(["llama", "qwen2"]))
        def add_model(self, name, kind):
            shutil.rmtree(self.root / "models" / name, ignore_errors=True)
            shutil.copytree(tiny_folder(kind), self.root / "models" / name)

        @rule()
        def edit_model(self):
            config = self.models[0] / "config.json"
            config.write_text(json.dumps(json.loads(config.read_text()) | {"rms_norm_eps": 0.5}))

        @rule(name=MODELS)
        def rename_or_remove_model(self, name):
            model = self.models[0]
            if not model.with_name(name).exists():
                model.rename(model.with_name(name))
            elif len(self.models) > 1:
                shutil.rmtree(model)

        def expected(self):
            pairs = itertools.product(self.cases.items(), self.models)
            return {
                (name, model.name): found for (name, case), model in pairs if (found := fresh(case, model))
            }

        def shown(self, models):
            entries = study(self.root / "cases", models, workspace=workspace).snapshot.entries
            found = {(entry.case, entry.model): entry for entry in entries}
            assert len(found) == len(entries)
            return {
                key: (*figures(one)[:4], (own := one.figures.get("default")) and (own.reliable, own.conflict))
                for key, one in found.items()
            }

        @rule()
        def run(self):
            assert self.shown(self.models) == self.expected()

        @rule()
        def look(self):
            """Without a run some figures are missing, but none is stale."""
            expected, present = self.expected(), {model.name for model in self.models}
            for (name, model), found in self.shown(()).items():
                assert name in self.cases and (model not in present or found == expected[name, model])

        def teardown(self):
            self.look()
            self.run()

    run_state_machine_as_test(Study, settings=settings(max_examples=6, stateful_step_count=12))
