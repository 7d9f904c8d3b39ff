"""What this machine lacks, and how to mend it."""

import ctypes
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from lawaudit_gui.errors import UserError, first_line
from lawaudit_gui.language import tr
from lawaudit_gui.models.catalogue import short_name
from lawaudit_gui.models.locate import installed
from lawaudit_gui.places import cache_dir, config_dir, data_dir
from lawaudit_gui.progress import size

# What Qt needs on X11 and a desktop may lack, with Debian's package for each.
X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_LIBRARIES = X11_LIBRARIES | {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
}
_LEAST_MEMORY, _LEAST_SPACE = 2e9, 1e9


@dataclass(frozen=True)
class Check:
    key: str
    title: str
    found: str
    # Empty where all is well.
    mend: str = ""

    @property
    def line(self) -> str:
        found = f"{self.title}: {self.found}"
        return f"✗ {found}\n    {self.mend}" if self.mend else f"✓ {found}"


def library_advice(libraries: dict[str, str]) -> str:
    missing = []
    for library, package in libraries.items() if sys.platform == "linux" else ():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    text = tr("The window needs system libraries. On Debian or Ubuntu: sudo apt install {packages}")
    return text.format(packages=" ".join(missing)) if missing else ""


def _computing() -> Iterator[Check]:
    build = tr("Install the CUDA build of torch, or take LawAudit's CUDA package.")
    driver = tr("Update the graphics driver, or install a build of torch that knows this GPU.")
    try:
        import torch

        from lawaudit_gui.models.machine import this_machine, working_rate
    except (ImportError, OSError) as error:
        advice = tr("Install torch again. On Windows it needs Microsoft's Visual C++ Redistributable.")
        yield Check("torch", "torch", first_line(error), advice)
        return
    has_card, cuda = shutil.which("nvidia-smi") is not None, torch.version.cuda
    version = f"{torch.__version__}, " + (f"CUDA {cuda}" if cuda else tr("without CUDA"))
    yield Check("torch", "torch", version, build * (has_card and not cuda))
    try:
        machine = this_machine()
        found = f"{machine.device_name}, {working_rate(machine.device) / 1e9:,.0f} GFLOP/s"
    except RuntimeError as error:
        yield Check("device", tr("Device"), first_line(error), driver)
        return
    if machine.gpu_problem:
        found += " " + tr("(the GPU cannot be used: {cause})").format(cause=machine.gpu_problem)
    unused = tr("There is an NVIDIA GPU that is not used.") + " " + (driver if cuda else build)
    yield Check("device", tr("Device"), found, unused * (has_card and machine.device != "cuda"))
    advice = tr("Close other programs. The smallest model needs about {size}.").format(
        size=size(_LEAST_MEMORY)
    )
    yield Check("memory", tr("Free memory"), size(machine.memory), advice * (machine.memory < _LEAST_MEMORY))


def _window() -> Check:
    if find_spec("PySide6") is None:
        return Check("qt", "Qt", tr("missing"), tr("Install LawAudit again."))
    advice = library_advice(_LIBRARIES)
    return Check("qt", "Qt", tr("missing") if advice else tr("present"), advice)


def _fonts() -> Iterator[Check]:
    from lawaudit_gui.report.pdf import as_pdf
    from lawaudit_gui.sections.model import Section, Sentence

    for key, title, sample in (
        ("fonts", tr("Fonts for symbols"), "Aa ✓ ○ ✗ ≠ ε"),
        ("chinese-font", tr("Chinese font"), "判决"),
    ):
        try:
            as_pdf("LawAudit", [Section(key, sentences=[Sentence(sample)])])
            yield Check(key, title, tr("present"))
        except UserError as error:
            yield Check(key, title, tr("missing"), str(error))


def _folder(key: str, title: str, folder: Path) -> Check:
    advice = tr(
        "Free some space there, or make the folder writable. Until then LawAudit cannot keep anything in it."
    )
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"?")
    except OSError as error:
        return Check(key, title, f"{folder}: {error.strerror}", advice)
    free = shutil.disk_usage(folder).free
    found = tr("{free} free in {path}").format(free=size(free), path=folder)
    return Check(key, title, found, advice * (free < _LEAST_SPACE))


def checks() -> list[Check]:
    models = ", ".join(map(short_name, installed()))
    return [
        *_computing(),
        _window(),
        *_fonts(),
        _folder("space", tr("Space for models"), data_dir()),
        _folder("cache", tr("Space for the cache"), cache_dir()),
        _folder("settings", tr("Space for settings"), config_dir()),
        Check("models", tr("Models"), models or tr("None yet. The first audit offers one.")),
    ]
