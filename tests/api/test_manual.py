"""The examples of docs/api.md run as they are written, and the manual names every command and option."""

import inspect
import re
import shutil
from pathlib import Path

import typer.main

from lawaudit_gui import api
from lawaudit_gui.api.arguments import as_list
from lawaudit_gui.cli.parser import command_line
from tests.formats.test_format_1 import SAMPLES

DOCS = Path(__file__).parents[2] / "docs"


def commands(group=None, before=""):
    for name, command in (group or typer.main.get_command(command_line())).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{before}{name} ")
        else:
            yield (
                before + name,
                [option.opts[0] for option in command.params if option.opts[0].startswith("--")],
            )


def test_the_examples_run(tiny_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(SAMPLES / "cases", "cases")
    shutil.copy(SAMPLES / "judgments.csv", tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (DOCS / "api.md").read_text("utf-8"), re.DOTALL)
    names = {}
    for example in examples:
        exec(example.replace('"HuggingFaceTB/SmolLM3-3B"', repr(str(tiny_folder()))), names)
    assert len(examples) > 4 and (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")


def test_the_manual_names_every_command_and_option():
    manual = (DOCS / "commands.md").read_text("utf-8")
    for name, options in commands():
        assert f"lawaudit {name}" in manual, name
        assert [option for option in options if not re.search(rf"--(no-)?{option[2:]}\b", manual)] == [], name


def test_each_functions_keywords_are_its_commands_options():
    table = re.findall(r"^\| `(\w+)\(.*?\| `([\w ]+)` \|", (DOCS / "api.md").read_text("utf-8"), re.MULTILINE)
    options = dict(commands())
    assert {name for name, _ in table} == {name for name in dir(api) if name.islower()} - {"as_text"}
    for function, command in table:
        keywords = inspect.signature(getattr(api, function)).parameters
        # `with` is a word of Python's own.
        wanted = {option[2:].replace("-", "_") for option in options[command]} - {"json", "with"}
        assert wanted <= set(keywords), function


def test_a_repeated_option_takes_one_value_or_any_collection():
    case = api.Case(text="Ann ran.")
    given = [None, "gender", 2, case, Path("a"), {"gender"}, iter([1, 2])]
    assert list(map(as_list, given)) == [[], ["gender"], [2], [case], [Path("a")], ["gender"], [1, 2]]
