"""Building typer's commands from the signatures of the API's functions."""

import re
from collections.abc import Callable, Sequence
from inspect import Parameter, Signature, getdoc, signature
from pkgutil import resolve_name
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from typer import Argument, Exit, Option, Typer

from lawaudit_gui import __version__
from lawaudit_gui.cli.commands import COMMANDS, GROUPS
from lawaudit_gui.cli.options import HELP

# The caller supplies these, so they are no options.
_SUPPLIED = ("workspace", "progress")


def _alternatives(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def _value_type(annotation: Any) -> Any:
    """What typer parses for a parameter. A path stays a string, and any sequence is a repeated option."""
    kinds = _alternatives(annotation)
    if repeated := [get_args(kind)[0] for kind in kinds if get_origin(kind) is Sequence]:
        return list[int] if repeated == [int] else list[str]
    return next((kind for kind in kinds if kind in (bool, int, float) or get_origin(kind) is Literal), str)


def _keyword(name: str, kind: Any, info: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=info, annotation=kind)


def _for_typer(parameter: Parameter, about: str) -> Parameter:
    name, kind = parameter.name, _value_type(parameter.annotation)
    is_required = parameter.default is Parameter.empty
    default = ... if is_required else None if parameter.default in ((), "") else parameter.default
    named = re.match(r"([A-Z]{2}\S*|N): ", about)
    usual = "TEXT" if kind in (str, list[str]) else "NUMBER" if kind is float else None
    shown: dict[str, Any] = {
        "metavar": named[1] if named else usual,
        "help": about[named.end() if named else 0 :],
    }
    # What a function needs comes as arguments, but for --out and --tags. `cases choose` may have numbers.
    is_positional = parameter.kind is not Parameter.KEYWORD_ONLY and name not in ("out", "tags")
    if is_positional and (is_required or name == "numbers"):
        info = Argument(default, **shown)
    else:
        flag = "--" + name.strip("_").replace("_", "-")
        flag += f"/--no-{flag[2:]}" if kind is bool and default is not False else ""
        info = Option(default, flag, case_sensitive=name != "paper", **shown)
    return _keyword(name, kind, info)


def _command(name: str) -> Callable[..., None]:
    from lawaudit_gui.cli.running import run

    target, own_help = COMMANDS[name]
    function, helps = resolve_name(f"lawaudit_gui.api.{target}"), HELP | own_help
    parameters = [
        _for_typer(one, helps[key])
        for key, one in signature(function).parameters.items()
        if key not in _SUPPLIED
    ]
    parameters.append(_keyword("as_json", bool, Option(False, "--json", help="Print one JSON object.")))
    if name in ("study", "card"):
        # So that one --model may be followed by several names.
        parameters.append(_keyword("more_models", list[str], Argument(None, metavar="MODEL", hidden=True)))

    def command(**options: Any) -> None:
        run(name, function, **{key: value for key, value in options.items() if value is not None})

    vars(command)["__signature__"] = Signature(parameters)
    command.__doc__ = (getdoc(function) or "").split("\n\n")[0]
    return command


def _print_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise Exit


def _start(
    version: Annotated[bool, Option("--version", callback=_print_version, is_eager=True)] = False,
) -> None:
    """Audit the reasons behind a language model's legal judgment.

    With no command, or with a file alone, the window opens.
    """


def command_line(first_word: str | None = None) -> Typer:
    """All the commands, or only those that begin with this word."""
    # A pretty traceback would print local variables, and with them the case.
    app = Typer(callback=_start, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    groups = {"": app}
    for name in (name for name in COMMANDS if first_word in (None, name.split()[0])):
        group, _, last_word = name.rpartition(" ")
        if group not in groups:
            groups[group] = Typer(help=GROUPS[group], no_args_is_help=True, rich_markup_mode=None)
            app.add_typer(groups[group], name=group)
        groups[group].command(last_word)(_command(name))
    return app
