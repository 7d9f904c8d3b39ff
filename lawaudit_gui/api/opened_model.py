"""Opening the model that a call names, or else the settings, together with the way in which it is asked."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from lawaudit_gui.api.arguments import PathLike
from lawaudit_gui.api.workspace import Method, Workspace
from lawaudit_gui.audit.plan import Plan, Stage
from lawaudit_gui.audit.setup import setup_of
from lawaudit_gui.case.model import Case
from lawaudit_gui.casefile.model import Results
from lawaudit_gui.models.placement import DeviceChoice, Precision
from lawaudit_gui.progress import ProgressCallback, silent

if TYPE_CHECKING:
    from lawaudit_gui.llm.model import LanguageModel


class OpenedModel(NamedTuple):
    model: "LanguageModel"
    method: Method

    def plan(self, until: Stage, first_picture: bool = False) -> Plan:
        method = self.method
        return Plan(
            method.prompt,
            method.score,
            method.mask,
            until=until,
            first_picture=first_picture,
            as_published=method.as_published,
            examine=True,
        )

    def own_results(self, held: Iterable[Results]) -> list[Results]:
        """The results that this model made with these settings."""
        setup = setup_of(self.model, self.method.prompt, self.method.score)
        return [results for results in held if results.setup and results.setup.scores_like(setup)]


def open_model(
    workspace: Workspace,
    case: Case,
    report: ProgressCallback = silent,
    model: PathLike | None = None,
    precision: Precision | None = None,
    device: DeviceChoice | None = None,
    download: bool = False,
    **method: Any,
) -> OpenedModel:
    """Check the case and the options first, so that a mistake costs no download.

    `method` holds keywords of `Workspace.method`. The weights are loaded only when they are first used.
    """
    case.check_askable()
    name = workspace.model_name(model, case.written_in)
    chosen = workspace.method(name, case.written_in, **method)
    return OpenedModel(workspace.open_model(name, precision, device, download, report), chosen)
