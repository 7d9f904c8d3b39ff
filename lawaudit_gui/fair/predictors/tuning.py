"""Any transformers encoder, as it is or fine-tuned. A long text is cut into chunks and max-pooled."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torch.utils.checkpoint import checkpoint

from lawaudit_gui.arrays import Floats, Ints
from lawaudit_gui.errors import ModelError, UserError, first_line
from lawaudit_gui.fair.predictors.loop import Network, evaluate, train
from lawaudit_gui.language import tr
from lawaudit_gui.llm.scoring import kernels
from lawaudit_gui.llm.source import LOCAL
from lawaudit_gui.models.hub import offline
from lawaudit_gui.models.locate import locate
from lawaudit_gui.models.machine import is_out_of_memory, out_of_memory, this_machine
from lawaudit_gui.models.memory import keep_freed_memory
from lawaudit_gui.progress import FractionCallback, within

_BODY_RATE, _HEAD_RATE = 5e-5, 5e-3
# A step keeps the activations of this many tokens at a time, however long its texts are.
_TOKENS_AT_ONCE = 4096


def zlpr_loss(logits: Tensor, labels: Tensor) -> Tensor:
    sides = (torch.where(own, sign * logits, -torch.inf) for sign, own in ((-1, labels), (1, ~labels)))
    return torch.stack([nn.functional.pad(side, (1, 0)).logsumexp(-1) for side in sides]).sum(0)


class PooledEncoder(Network):
    batch, epochs, patience = 8, 3, 1
    head: nn.Linear

    def __init__(self, folder: Path, labels: int, padding: int) -> None:
        super().__init__()
        # Lawformer has pickled weights alone. They are read as tensors and nothing else.
        self.body = transformers.AutoModel.from_pretrained(
            folder, weights_only=True, dtype=torch.float32, **LOCAL
        )
        self.head, self._padding = nn.Linear(self.body.config.hidden_size, labels), padding

    def optimiser(self) -> torch.optim.Optimizer:
        rates = ((self.body, _BODY_RATE), (self.head, _HEAD_RATE))
        return torch.optim.AdamW([{"params": part.parameters(), "lr": rate} for part, rate in rates])

    def rate_factor(self, step: int, steps: int) -> float:
        return min(1 + step, 10) / 10 * (1 - step / steps)

    def hidden(self, inputs: Sequence[list[list[int]]], rows: Ints) -> Tensor:
        texts = [inputs[row] for row in rows.tolist()]
        chunks = [torch.tensor(chunk, device=self.body.device) for text in texts for chunk in text]
        size, vectors = max(1, _TOKENS_AT_ONCE // max(map(len, chunks))), []
        recompute = self.training and len(chunks) > size
        means = partial(checkpoint, self._means, use_reentrant=False) if recompute else self._means
        for start in range(0, len(chunks), size):
            batch = chunks[start : start + size]
            ids = pad_sequence(batch, batch_first=True, padding_value=self._padding)
            seen = pad_sequence(list(map(torch.ones_like, batch)), batch_first=True)
            vectors.append(means(ids, seen))
        return torch.stack([own.amax(0) for own in torch.cat(vectors).split(list(map(len, texts)))])

    def _means(self, ids: Tensor, seen: Tensor) -> Tensor:
        states: Tensor = self.body(input_ids=ids, attention_mask=seen).last_hidden_state
        return (states * seen[..., None]).sum(1) / seen.sum(1, keepdim=True)


def _tokenizer(folder: Path, vocabulary: int) -> Any:
    """Lawformer is a Longformer with BERT's vocabulary, so its config points to the wrong tokenizer."""
    files = {file.name for file in folder.iterdir()}
    is_wordpiece = "vocab.txt" in files and not files & {"tokenizer.json", "vocab.json"}
    if not is_wordpiece and not any(
        name.endswith((".model", "tokenizer.json", "vocab.json")) for name in files
    ):
        text = tr(
            "{name} has no tokenizer. Copy the tokenizer's files into {folder}. For Lawformer, that "
            "is vocab.txt from hfl/chinese-roberta-wwm-ext."
        )
        raise ModelError(text.format(name=folder.name, folder=folder))
    kind = transformers.BertTokenizer if is_wordpiece else transformers.AutoTokenizer
    tokenizer = kind.from_pretrained(folder, split_special_tokens=True, **LOCAL)
    if tokenizer.vocab_size > vocabulary:
        text = tr(
            "The tokenizer in {name} is another model's: it has {found:,} tokens, and the model {known:,}."
        )
        raise ModelError(text.format(name=folder.name, found=tokenizer.vocab_size, known=vocabulary))
    return tokenizer


def chunk_texts(folder: Path, texts: Sequence[str]) -> tuple[list[list[list[int]]], int]:
    """Each text's chunks, which cover all of it, and the padding token."""
    config = transformers.AutoConfig.from_pretrained(folder, **LOCAL)
    tokenizer = _tokenizer(folder, config.vocab_size)
    # RoBERTa's family spends two positions on padding.
    length = min(
        tokenizer.model_max_length, getattr(config, "max_position_embeddings", 514) - 2, _TOKENS_AT_ONCE
    )
    sample = tokenizer("a", return_special_tokens_mask=True)
    first = sample.special_tokens_mask.index(0)
    opening = sample.input_ids[:first]
    closing = sample.input_ids[len(sample.input_ids) - sample.special_tokens_mask[::-1].index(0) :]
    room = length - len(opening) - len(closing)
    whole = (
        tokenizer(text, add_special_tokens=False, verbose=False).input_ids
        or sample.input_ids[first : first + 1]
        for text in texts
    )
    chunks = [[opening + ids[at : at + room] + closing for at in range(0, len(ids), room)] for ids in whole]
    return chunks, tokenizer.pad_token_id or 0


def encoder_folder(name: str) -> Path:
    if (folder := locate(name)) is None or not folder.is_dir():
        raise ModelError(tr("There is no model folder {name}.").format(name=name))
    return folder


@contextmanager
def encoder_errors(folder: Path) -> Iterator[None]:
    """Turn whatever goes wrong with an encoder into a message that names it."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        with offline():
            yield
    except UserError:
        raise
    except Exception as error:
        if is_out_of_memory(error):
            raise out_of_memory() from error
        text = tr("{name} cannot serve as an encoder: {cause}")
        raise ModelError(text.format(name=folder.name, cause=first_line(error))) from error


def embed(folder: Path, texts: Sequence[str], advance: FractionCallback) -> Any:
    """[text, width], of unit length, from the encoder as it is."""
    chunks, padding = chunk_texts(folder, texts)
    network = PooledEncoder(folder, 1, padding).to(this_machine().device)
    keep_freed_memory()
    kernels.speed_up_gradients(network.body)
    # Texts of like length share a batch, so that little is padded.
    order = np.argsort([sum(map(len, own)) for own in chunks], kind="stable")
    vectors = evaluate(network, network.hidden, chunks, order, lambda part: advance(part**2))
    return nn.functional.normalize(vectors).numpy()[np.argsort(order)]


def cross_tune(
    name: str, texts: Sequence[str], labels: Any, folds: Ints, advance: FractionCallback
) -> Floats:
    """[repeat, row, label]: logits from a copy that was tuned with the ZLPR loss, without the row's fold."""
    logits, folder = np.zeros((len(folds), *labels.shape)), encoder_folder(name)
    runs = [(repeat, own == fold) for repeat, own in enumerate(folds) for fold in np.unique(own)]

    def loss(own: Tensor, rows: Ints) -> Tensor:
        return zlpr_loss(own, torch.from_numpy(labels[rows]).to(own.device)).mean()

    with encoder_errors(folder):
        chunks, padding = chunk_texts(folder, texts)
        for done, (repeat, held_out) in enumerate(runs):
            torch.manual_seed(done)
            network = PooledEncoder(folder, labels.shape[1], padding).to(this_machine().device)
            training, own_advance = np.flatnonzero(~held_out), within(advance, done, 1, len(runs))
            list(train(network, chunks, training, loss, None, 0, own_advance))
            test, idle = np.flatnonzero(held_out), within(advance, done + 1, 0, len(runs))
            logits[repeat, test] = evaluate(network, network, chunks, test, idle).numpy()
    return logits
