"""A model's tokenizer in a process of its own, for the window.

The tokenizers library holds the GIL while it loads a vocabulary. With a large one that is most of a second,
during which no thread of the window's process could run. Text goes to the other process through a pipe.
"""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, cast

from lawaudit_gui.errors import ModelError
from lawaudit_gui.language import current_language, speaking, tr
from lawaudit_gui.llm.prompting.encoding import Encoder
from lawaudit_gui.llm.source import load_encoder
from lawaudit_gui.models.folder import ModelFolder

# A tokenizer.json of this many bytes loads in about 30 ms.
_SMALL = 1_000_000
# What an `Encoder` has besides its methods.
_FACTS = "controls", "has_chat_template", "largest_token"


def load_encoder_apart(folder: ModelFolder) -> Encoder:
    """As `load_encoder`, but without holding up this process's other threads."""
    with suppress(OSError):
        if (folder.path / "tokenizer.json").stat().st_size < _SMALL:
            return load_encoder(folder)
    return cast(Encoder, EncoderProcess(folder))


class EncoderProcess:
    """Stands in for an `Encoder`. Its process ends when the pipe closes, with this object or this program."""

    def __init__(self, folder: ModelFolder) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._pipe: Connection | None = None
        vars(self).update(self._call(None))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not callable(getattr(Encoder, name, None)):
            raise AttributeError(name)
        return partial(self._call, name)

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        own, other = context.Pipe()
        context.Process(
            target=_serve, args=(other, self._folder), name="lawaudit-tokenizer", daemon=True
        ).start()
        other.close()
        return own

    def _call(self, method: str | None, *arguments: Any) -> Any:
        with self._lock:
            # After a call that is broken off, the next one starts a new process.
            pipe, self._pipe = self._pipe or self._start(), None
            try:
                pipe.send((current_language(), method, arguments))
                result = pipe.recv()
            except (EOFError, OSError):
                raise ModelError(tr("The model's tokenizer has stopped. Try again.")) from None
            self._pipe = pipe
        if isinstance(result, Exception):
            raise result
        return result


def _serve(pipe: Connection, folder: ModelFolder) -> None:
    # Ctrl+C in a terminal reaches this process too, but is for the window to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["TRANSFORMERS_VERBOSITY"] = "error"
    if not folder.is_gguf:
        # transformers then does without torch, which spares seconds and 200 MB.
        sys.modules.setdefault("torch", cast(Any, None))
    encoder = None
    with suppress(EOFError, OSError):
        while True:
            language, method, arguments = pipe.recv()
            try:
                with speaking(language):
                    encoder = encoder or load_encoder(folder)
                    if method:
                        result = getattr(encoder, method)(*arguments)
                    else:
                        result = {name: getattr(encoder, name) for name in _FACTS}
            except Exception as error:
                result = error
            pipe.send(result)
