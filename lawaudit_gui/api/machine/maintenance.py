"""Checking this machine, and clearing what LawAudit has stored on it."""

from lawaudit_gui.api import stored_data
from lawaudit_gui.api.machine.models import Outcome
from lawaudit_gui.doctor import checks
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.progress import size
from lawaudit_gui.settings import load_settings, save_settings


def doctor() -> Outcome:
    """Check the device, torch, Qt's libraries, the fonts and the free space, and say how to mend them."""
    found = checks()
    listed = [vars(check) | {"ok": not check.mend} for check in found]
    return Outcome([check.line for check in found], {"checks": listed}, sum(bool(one.mend) for one in found))


def cache(clear: bool = False) -> Outcome:
    """Show the space that cached scores take."""
    if clear:
        stored_data.clear_cache()
    used = stored_data.cached_bytes()
    return Outcome([tr("Cached scores take {size}.").format(size=size(used))], {"bytes": used})


def clear(yes: bool = False) -> Outcome:
    """Clear everything that LawAudit has stored about cases. Your own files stay."""
    if not yes and stored_data.has_unsaved_work():
        text = tr(
            "There is unsaved work from a crash. Open the window to restore it, or give --yes to delete it."
        )
        raise UserError(text)
    settings = load_settings()
    if (cleared := stored_data.forget_cases(settings)) != settings:
        save_settings(cleared)
    return Outcome([stored_data.forgotten()], {"cleared": True})
