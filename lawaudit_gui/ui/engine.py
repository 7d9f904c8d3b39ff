"""The window's requests to the model. Whatever needs torch is imported and run on the worker's thread."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from lawaudit_gui.api.audits import asking, auditing, forecasting, preparing
from lawaudit_gui.api.proposals import proposing
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.case.model import Case
from lawaudit_gui.casefile.model import Results
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import Language
from lawaudit_gui.progress import Progress, ProgressCallback
from lawaudit_gui.ui.jobs import Runner, Work
from lawaudit_gui.ui.preload import import_libraries, load_torch_library
from lawaudit_gui.ui.state import State

# How the lanes begin whose jobs are about the open case.
_CASE_LANES = ("audit", "ask", "propose", "swap", "bias")


class Engine(QObject):
    # A Forecast, a UserError that an audit would meet, or None.
    forecast_made = Signal(object)
    # A case, and the model's answer to it.
    answered = Signal(object, object)
    # An audit, or a search for phrases, has been started.
    audit_begun = Signal()
    proposals_begun = Signal()
    device_known = Signal(str)
    # No model is chosen for this language. The request goes on once one is.
    model_needed = Signal(str)
    # A request, to be called once the user has been warned of text that gives the answer away.
    check_needed = Signal(object)
    failed = Signal(object)
    told = Signal(str)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state, self.runner = state, Runner(self)
        self._forecast_for: object = None
        self._waiting: Callable[[], object] | None = None
        self._pause = QTimer(self, singleShot=True, interval=400)
        self._pause.timeout.connect(self._forecast)
        state.changed.connect(self._pause.start)
        state.replacing.connect(self._abandon)
        self.runner.progressed.connect(self._give_way)

    def _abandon(self) -> None:
        """Nothing that was asked about one case may land in the next."""
        self.forget_request()
        self._forecast_for = None
        self.runner.cancel("forecast", *(lane for lane in self.runner.lanes if lane.startswith(_CASE_LANES)))

    def stop(self) -> None:
        self._pause.stop()
        self.runner.stop()
        self._state.workspace.pool.release()

    @property
    def model_name(self) -> str | None:
        return self._state.settings.models.get(self._state.case.written_in)

    def warm_up(self) -> None:
        """Import torch while the user is still reading, and name the device."""

        def work(_: ProgressCallback) -> Iterator[str]:
            for _module in import_libraries():
                yield ""
            from lawaudit_gui.models.machine import this_machine

            yield "CPU" if self._state.settings.device == "cpu" else this_machine().device_name

        self.runner.start("warm-up", work, self.device_known.emit, self.failed.emit, quiet=True)
        self._pause.start()

    def run(
        self,
        lane: str,
        work: Work,
        on_result: Callable[[Any], None],
        on_error: Callable[[UserError], None],
        quiet: bool = False,
    ) -> None:
        """Start a job that uses the model for the case's language. If none is chosen, the user is asked."""
        workspace, language = self._state.workspace, self._state.case.written_in

        def job(report: ProgressCallback) -> Iterator[Any]:
            load_torch_library()
            model = workspace.open_model(workspace.model_name(None, language))
            self.device_known.emit(f"{model.device_name}, {model.placement.precision}")
            yield from work(report)

        self.ensure_model(language, lambda: self.runner.start(lane, job, on_result, on_error, quiet))

    def ensure_model(self, language: Language, then: Callable[[], object]) -> None:
        if language in self._state.settings.models:
            then()
        else:
            self._waiting = partial(self.ensure_model, language, then)
            self.model_needed.emit(language)

    def resume(self) -> None:
        """Go on with the request that waited for a model, if there is one."""
        waiting, self._waiting = self._waiting, None
        if waiting:
            waiting()

    def forget_request(self) -> None:
        self._waiting = None

    def when_fit_to_ask(self, then: Callable[[], object]) -> None:
        """Call `then` once the question is complete, the user has been warned, and there is a model."""
        if self._state.attempt(self._state.case.check_askable):
            self.failed.emit(None)
            self.check_needed.emit(partial(self.ensure_model, self._state.case.written_in, then))

    def _forecast(self) -> None:
        case, settings, workspace = self._state.case, self._state.settings, self._state.workspace
        if self._forecast_for == (wanted := (case.digest(), case.judgment, settings)):
            return
        self._forecast_for = wanted
        self.forecast_made.emit(None)
        self.runner.cancel("prepare")
        if not (case.phrases and case.defendant and self.model_name) or self.runner.is_running("download"):
            self.runner.cancel("forecast")
        else:
            failed = self.forecast_made.emit
            self.run(
                "forecast",
                lambda _: [forecasting(workspace, case)],
                self._forecast_arrived,
                failed,
                quiet=True,
            )

    def _forecast_arrived(self, forecast: object) -> None:
        """A user who is tagging will soon press Audit, so the idle worker gets the model ready."""
        self.forecast_made.emit(forecast)
        document = self._state.document
        if document.can_undo and not (document.current.audit or self.runner.is_busy):
            work = partial(preparing, self._state.workspace, document.case)
            # The audit itself will tell of any error.
            self.runner.start("prepare", work, lambda _: None, lambda _: None, quiet=True)

    def _give_way(self, progress: Progress | None) -> None:
        if progress and self.runner.is_running("prepare"):
            self.runner.cancel("prepare")

    def _audit_lane(self) -> str:
        """Each question has its own, so that auditing one does not cancel another's audit."""
        document = self._state.document
        return f"audit {document.questions[document.question].id}"

    @property
    def is_auditing(self) -> bool:
        """The question in front."""
        return self.runner.is_running(self._audit_lane())

    def audit(self) -> None:
        if self._state.attempt(self._state.case.check_ready):
            self.when_fit_to_ask(self._start_audit)

    def go_on(self) -> None:
        """Finish the audit in front, with the model and the method that began it."""
        if (audit := self._state.document.current.audit) and self._state.attempt(
            self._state.case.check_ready
        ):
            self.failed.emit(None)
            self._start_audit(audit)

    def _start_audit(self, stopped: Audit | None = None) -> None:
        """Once the conclusion is there, the slow rest gives way to whatever the user asks for next."""
        document, chosen, lane = self._state.document, self._state.workspace_snapshot(), self._audit_lane()
        case, question = document.case, document.question_id
        held = list(document.questions[document.question].results)

        def work(report: ProgressCallback, **until: Any) -> Iterator[Any]:
            workspace = chosen.resuming(stopped, case.written_in) if stopped else chosen
            for result in auditing(workspace, case, tuple(held), report, **until):
                if isinstance(result, Audit):
                    held[:] = [Results(audit=result)]
                yield result

        def conclude(report: ProgressCallback) -> Iterator[Any]:
            yield from work(report, until="conclusion")
            yield None

        def arrived(result: Any) -> None:
            if result is None:
                self.runner.start(lane, work, arrived, self.failed.emit, background="refine")
            elif isinstance(result, Audit):
                document.add_result(question, result)
            else:
                self.answered.emit(case, result)

        start = self.runner.start if stopped else self.run
        start(lane, conclude, arrived, self.failed.emit)
        self.audit_begun.emit()

    def ask(self) -> None:
        """The answer alone, which needs no phrases."""
        self.when_fit_to_ask(lambda: self._ask(self._state.case))

    def _ask(self, case: Case) -> None:
        workspace = self._state.workspace
        self.run(
            "ask",
            lambda report: [asking(workspace, case, report).answer],
            partial(self.answered.emit, case),
            self.failed.emit,
        )

    def propose(self) -> None:
        """Shade the clauses by how much they move the answer, and propose phrases."""
        self.when_fit_to_ask(self._propose)

    def _propose(self) -> None:
        document, workspace = self._state.document, self._state.workspace
        case, store = document.case, partial(document.add_result, document.question_id)
        self.proposals_begun.emit()
        self.run("propose", partial(proposing, workspace, case), store, self.failed.emit)
