"""Running a study's jobs on a Dask cluster. Case text goes only to this machine, or under TLS."""

import ipaddress
import threading
import time
from asyncio import CancelledError
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil

from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.errors import UserError, first_line
from lawaudit_gui.language import Language, current_language, speaking, tr
from lawaudit_gui.llm.pool import ModelPool
from lawaudit_gui.progress import Progress, silent
from lawaudit_gui.study.executor import LocalExecutor
from lawaudit_gui.study.index import Run
from lawaudit_gui.study.jobs import Job, JobError, ModelConfig

# Seconds to wait for a worker when there is none.
_WAIT_SECONDS = 60
# A case that has been on this many workers as they died is taken to be the cause.
_MAX_ATTEMPTS = 3

# A worker's process holds one model, whatever its number of threads.
_worker, _worker_lock = LocalExecutor(ModelPool()), threading.Lock()


def _perform(job: Job, language: Language) -> SavedCase | JobError:
    with _worker_lock, speaking(language):
        return _worker.perform(job, silent)


def _identify(config: ModelConfig, language: Language) -> Run | JobError:
    with _worker_lock, speaking(language):
        try:
            return _worker.identify(config)
        except UserError as error:
            return JobError(str(error))


def is_safe(address: str) -> bool:
    """Whether an address is this machine's or uses TLS. No name is looked up to decide."""
    try:
        parts = urlsplit(address if "://" in address else f"tcp://{address}")
        # Dask would read anything more as part of the host's name.
        if parts.scheme == "tcp" and (parts.path or parts.query or parts.fragment or "@" in parts.netloc):
            return False
        if parts.scheme == "tls" or (parts.scheme == "tcp" and parts.hostname == "localhost"):
            return True
        own = {one.address for interface in psutil.net_if_addrs().values() for one in interface}
        return parts.scheme == "tcp" and (
            parts.hostname in own or ipaddress.ip_address(parts.hostname or "").is_loopback
        )
    except ValueError:
        return False


class ClusterExecutor:
    """Each worker gets one audit at a time, by its address, so none reaches a worker that was not checked."""

    def __init__(self, client: Any) -> None:
        self._client = client

    def _submit(self, function: Callable[..., object], argument: object, **where: object) -> Any:
        return self._client.submit(function, argument, current_language(), pure=False, **where)

    def _workers(self) -> list[str]:
        """The workers that may be sent case text. Waits a while if there is none."""
        began = time.monotonic()
        while time.monotonic() - began < _WAIT_SECONDS:
            everyone = list(self._client.nthreads())
            if workers := list(filter(is_safe, everyone)):
                return workers
            if everyone:
                raise UserError(tr("The cluster's workers are on other machines and do not use TLS."))
            time.sleep(0.2)
        raise UserError(tr("The cluster has no workers. Start some, and run the study again."))

    def identify(self, config: ModelConfig) -> Run:
        found = self._submit(_identify, config).result()
        if isinstance(found, JobError):
            raise UserError(found.cause)
        assert isinstance(found, Run)
        return found

    def run(
        self, jobs: Iterator[Job], advance: Callable[[Job, Progress], None]
    ) -> Iterator[tuple[Job, SavedCase | JobError]]:
        running: dict[str, tuple[Job, Any]] = {}
        retries, attempts = deque[Job](), Counter[tuple[str, str]]()
        while True:
            workers = self._workers()
            for worker, (job, future) in list(running.items()):
                if worker in workers and not future.done():
                    advance(job, Progress(""))
                    continue
                del running[worker]
                if (result := _outcome(future)) is not None:
                    yield job, result
                    continue
                attempts[job.key] += 1
                if attempts[job.key] < _MAX_ATTEMPTS:
                    retries.append(job)
                else:
                    text = tr("{count} workers were lost while auditing it.")
                    yield job, JobError(text.format(count=_MAX_ATTEMPTS))
            for worker in (one for one in workers if one not in running):
                if following := retries.popleft() if retries else next(jobs, None):
                    running[worker] = following, self._submit(_perform, following, workers=[worker])
            if not running:
                return
            time.sleep(0.05)


def _outcome(future: Any) -> SavedCase | JobError | None:
    """A job's result, or None if its worker was lost, before or after it finished."""
    try:
        result: SavedCase | JobError = future.result(timeout=10 if future.done() else 0.01)
    except (Exception, CancelledError):
        future.cancel()
        return None
    return result


@contextmanager
def connected(
    address: str, authority: Path | None, certificate: Path | None, key: Path | None
) -> Iterator[ClusterExecutor]:
    """An executor on the cluster at `address`. TLS files that are not given come from Dask's settings."""
    if not is_safe(address):
        raise UserError(
            tr(
                "A scheduler on another machine needs TLS, as case text goes to it. Give its address as "
                "tls://host:port."
            )
        )
    if find_spec("distributed") is None:
        raise UserError(tr("A cluster needs Dask. Install LawAudit with its dask extra."))
    from distributed import Client, Security

    files = {"tls_ca_file": authority, "tls_client_cert": certificate, "tls_client_key": key}
    try:
        security = Security(
            require_encryption=address.startswith("tls://"),
            **{name: str(path) for name, path in files.items() if path},
        )
        client = Client(address, security=security, timeout=15, set_as_default=False, direct_to_workers=False)
    except Exception as error:
        text = tr("The scheduler at {address} cannot be reached: {cause}")
        raise UserError(text.format(address=address, cause=first_line(error.__cause__ or error))) from error
    with client:
        try:
            yield ClusterExecutor(client)
        except OSError as error:
            raise UserError(
                tr("The scheduler was lost. Finished audits are saved, so run the study again.")
            ) from error
