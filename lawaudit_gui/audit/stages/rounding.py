"""Whether the error of rounded arithmetic could change a finding."""

import math
from collections.abc import Sequence

import numpy as np

from lawaudit_gui.arrays import Floats
from lawaudit_gui.audit.conclusion import conclude
from lawaudit_gui.audit.materiality import is_large
from lawaudit_gui.audit.result import Audit, Edit
from lawaudit_gui.interactions.patterns import DEFAULT

# In log-odds. It moves no share by more than about a point, and 8-bit scores are seldom further off.
USUAL_ERROR = 0.05
_ERRORS = 3


def error_of(rough: Floats | Sequence[float], exact: Floats | Sequence[float]) -> float:
    """The root mean square of the differences."""
    return float(np.sqrt(np.mean(np.subtract(rough, exact) ** 2)))


def cheapest_edits(audit: Audit, count: int) -> list[int]:
    """The edits nearest the case's end, which share most of their tokens with it."""
    return sorted(filter(None, audit.edits), key=lambda struck: -(struck & -struck))[:count]


def usual_error(audit: Audit) -> float:
    return audit.scale.matters / 10 if audit.scale else USUAL_ERROR


def is_gross(audit: Audit, error: float) -> bool:
    """Whether the printed shares themselves would be off by several points."""
    return error > _ERRORS * usual_error(audit)


def allowed_in_table(audit: Audit, scores: Floats) -> float:
    """An error within the patterns' own tolerance, or too small to show, changes nothing that a table
    says."""
    return max(DEFAULT.tolerance * float(np.ptp(scores)), usual_error(audit))


def _verdict(audit: Audit) -> object:
    conclusion = conclude(audit)
    return conclusion.key, [(finding.key, finding.phrases) for finding in conclusion.findings if finding.firm]


def _is_near_tie(edit: Edit, margin: float) -> bool:
    first, second = (*sorted(edit.shares.values(), reverse=True), 0.0, 0.0)[:2]
    return second > 0 and math.log(first / second) < margin


def borderline(audit: Audit, error: float) -> list[int]:
    """The edits in which a few times this error would change the conclusion, a firm finding or a share."""
    if is_gross(audit, error):
        return [struck for struck in audit.edits if struck]
    # An error that was measured on a few scores may be small by luck.
    verdict, margin, whole = _verdict(audit), _ERRORS * max(error, usual_error(audit) / 2), audit.edits[0]

    def is_close(struck: int, edit: Edit) -> bool:
        if struck and _is_near_tie(edit, margin) and not is_large(whole.score, edit.score):
            return True
        moved = (edit.model_copy(update={"score": edit.score + shift}) for shift in (-margin, margin))
        return any(
            _verdict(audit.model_copy(update={"edits": audit.edits | {struck: one}})) != verdict
            for one in moved
        )

    return [struck for struck, edit in audit.edits.items() if struck and is_close(struck, edit)]
