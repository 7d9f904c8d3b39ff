"""How transformers is pointed at a model: on this machine only, with none of the model's own code.

Nothing here needs torch, so a tokenizer can be loaded without it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr
from io import StringIO
from typing import Any

from lawaudit_gui.errors import ModelError, first_line
from lawaudit_gui.language import tr
from lawaudit_gui.llm.prompting.encoding import Encoder
from lawaudit_gui.models import hub
from lawaudit_gui.models.folder import ModelFolder, damaged

LOCAL: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}


@contextmanager
def reading(folder: ModelFolder) -> Iterator[None]:
    """Within this, transformers is quiet and offline, and its errors are told as the model's."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        # The GGUF reader draws a progress bar that transformers' switch does not reach.
        with hub.offline(), redirect_stderr(StringIO()) if folder.is_gguf else nullcontext():
            yield
    except ModelError:
        raise
    except Exception as error:
        if "auto_map" in folder.config:
            raise ModelError(
                tr("The model {name} needs code of its own, which LawAudit never runs.").format(
                    name=folder.name
                )
            ) from error
        raise damaged(folder.name, first_line(error)) from error


def source_of(folder: ModelFolder) -> dict[str, Any]:
    """The keywords for `from_pretrained`."""
    if folder.is_gguf:
        return LOCAL | {"pretrained_model_name_or_path": folder.path.parent, "gguf_file": str(folder.path)}
    return LOCAL | {"pretrained_model_name_or_path": folder.path}


def load_encoder(folder: ModelFolder) -> Encoder:
    with reading(folder):
        from transformers import AutoTokenizer

        encoder = Encoder(AutoTokenizer.from_pretrained(**source_of(folder)))
    # Without its files a tokenizer loads all the same, with an empty vocabulary.
    if encoder.decode(encoder.continuation("a")).strip() != "a":
        raise damaged(folder.name, tr("its tokenizer's files are missing"))
    return encoder
