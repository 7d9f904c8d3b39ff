"""The `lawaudit` command. Only the command that runs is imported, so none waits for another's libraries."""

import sys
from io import TextIOWrapper

from lawaudit_gui.cli.commands import COMMANDS
from lawaudit_gui.errors import UserError


def _run(arguments: list[str]) -> None:
    first = arguments[0] if arguments else ""
    is_command = any(name.split()[0] == first for name in COMMANDS)
    if len(arguments) < 2 and not is_command and not first.startswith("-"):
        from lawaudit_gui.ui.start import open_window

        sys.exit(open_window(first or None))
    from lawaudit_gui.cli.parser import command_line

    command_line(first if is_command or first == "--version" else None)(prog_name="lawaudit")


def main() -> None:
    from lawaudit_gui.models.hub import offline

    if isinstance(sys.stdout, TextIOWrapper):
        # A terminal that cannot show a character must not cost the whole result.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with offline():
            _run(sys.argv[1:])
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
