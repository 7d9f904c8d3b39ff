"""Where the frozen program starts."""

import multiprocessing
import os
import sys

from lawaudit_gui.cli import main

# A Windows program without a console has no streams, and some libraries write to them regardless.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123
multiprocessing.freeze_support()
main()
