"""Importing slow libraries without pausing the window."""

import ctypes
import os
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

_MODULES = (
    "lawaudit_gui.audit.run",
    "lawaudit_gui.audit.swaps.run",
    "lawaudit_gui.audit.proposals.run",
    "lawaudit_gui.interactions.program",
    "transformers.modeling_utils",
    "transformers.models.auto.modeling_auto",
    "transformers.models.llama.modeling_llama",
)


def import_before_showing() -> None:
    """The Chinese dictionary holds the GIL for a tenth of a second as it loads, on whichever thread."""
    import_module("rjieba")


def load_torch_library() -> bool:
    """Load torch's main shared library while other threads keep running. False if it was left to torch.

    Its initialisers register thousands of operators, and both `import` and `ctypes.CDLL` hold the GIL
    meanwhile. A foreign call to `dlopen` releases it, and this library never calls into Python.
    """
    spec = find_spec("torch") if sys.platform == "linux" and "torch" not in sys.modules else None
    if spec is None or spec.origin is None or os.environ.get("TORCH_USE_RTLD_GLOBAL"):
        return False
    dlopen = ctypes.CDLL(None).dlopen
    dlopen.argtypes, dlopen.restype = (ctypes.c_char_p, ctypes.c_int), ctypes.c_void_p
    folder = Path(spec.origin).parent / "lib"
    # The order and the scopes are those of torch's own __init__.py.
    libraries = ("libtorch_global_deps.so", os.RTLD_GLOBAL), ("libtorch_cpu.so", os.RTLD_LOCAL)
    return all(dlopen(os.fsencode(folder / name), os.RTLD_NOW | scope) for name, scope in libraries)


def import_libraries() -> Iterator[None]:
    """torch and the code that runs a model, for a worker's thread.

    Yields after each module, so that the caller can stop.
    """
    load_torch_library()
    for name in _MODULES:
        if name not in sys.modules:
            import_module(name)
            yield
