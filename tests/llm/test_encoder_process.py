import multiprocessing
import shutil

import psutil
import pytest

from lawaudit_gui.audit.run import Plan, run_audit
from lawaudit_gui.case.files import example
from lawaudit_gui.errors import ModelError
from lawaudit_gui.language import speaking
from lawaudit_gui.llm.encoder_process import EncoderProcess
from lawaudit_gui.llm.pool import ModelPool
from lawaudit_gui.llm.prompting.prompts import prompt_named
from lawaudit_gui.llm.source import load_encoder
from lawaudit_gui.models.locate import find_model
from lawaudit_gui.progress import silent


def tokenizers():
    return {one for one in multiprocessing.active_children() if one.name == "lawaudit-tokenizer"}


def test_it_encodes_as_this_process_does_outlives_a_kill_and_ends_with_its_model(real_folder):
    before, pool = tokenizers(), ModelPool(beside_window=True)
    model, own = pool.open(str(real_folder)), load_encoder(find_model(str(real_folder)))
    (process,) = tokenizers() - before
    if psutil.LINUX:
        assert not any("libtorch" in one.path for one in psutil.Process(process.pid).memory_maps())
    case, prompt = example("wrong-person", "zh"), prompt_named("chat-zh")
    found, expected = (
        model.encode(prompt, case),
        own.encode(prompt, case, [one.spans for one in case.phrases]),
    )
    assert (found.tokens.tolist(), found.owners.tolist()) == (
        expected.tokens.tolist(),
        expected.owners.tolist(),
    )
    assert (model.encoder.controls, model.encoder.largest_token) == (own.controls, own.largest_token)

    process.kill()
    process.join()
    with pytest.raises(ModelError, match="Try again"):
        model.encoder.decode([5])
    assert next(run_audit(example("wrong-person", "en"), model, Plan(prompt_named("paper")), silent)).text
    (process,) = tokenizers() - before
    del model
    pool.release()
    process.join(20)
    assert process.exitcode == 0


def test_a_damaged_tokenizer_is_told_in_the_users_language(tiny_folder, tmp_path):
    folder = shutil.copytree(tiny_folder(), tmp_path / "model")
    (folder / "tokenizer.json").write_text("{")
    with speaking("zh"), pytest.raises(ModelError, match="无法加载"):
        EncoderProcess(find_model(str(folder)))
