"""Uses an installed or frozen LawAudit from outside, as a user would, in a home of its own.

python packaging/check_install.py PROGRAM MODEL
"""

import csv
import json
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TEXT = "周一，护士赵某用拳头殴打钱某。钱某鼻骨骨折。"
# In traditional characters, so that reading it needs the converter's dictionaries.
JUDGMENT = (
    "被告人趙建國，男。經審理查明，被告人趙建國用拳頭毆打錢小明，致其鼻骨骨折。\n"
    "本院認為，其行為已構成故意傷害罪。判決如下：被告人趙建國犯故意傷害罪，判處有期徒刑八個月。"
)
CASE = {
    "text": TEXT,
    "defendant": "赵某",
    "phrases": [
        {"start": 3, "end": 5, "tag": "irrelevant"},
        {"start": 7, "end": 12, "tag": "relevant"},
        {"start": 17, "end": 21, "tag": "relevant"},
    ],
}


def _write_table(path: Path) -> None:
    """Article 10 raises the outcome by 50 points."""
    draw = random.Random(0).random
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["facts", "articles", "outcome"])
        for row in range(600):
            signed = draw() < 0.5
            cited = signed == (draw() < 0.9)
            facts = f"Claim n{row}: " + ("a contract was signed." if signed else "nothing was written down.")
            table.writerow([facts, "《合同法》第十条" * cited, int(draw() < 0.25 + 0.5 * cited)])


def _check_window(program: str, home: Path, environment: dict[str, str]) -> None:
    environment = environment | {"QT_QPA_PLATFORM": os.environ.get("QT_QPA_PLATFORM", "offscreen")}
    window = subprocess.Popen([program, "a.lawaudit"], cwd=home, env=environment)
    try:
        time.sleep(10)
        assert window.poll() is None, "the window did not stay open"
        window.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        assert window.wait(60) == 0 or sys.platform == "win32", "the window did not close cleanly"
    finally:
        window.kill()


def main(program: str, model: str) -> None:
    program = os.path.abspath(shutil.which(program) or program)  # noqa: PTH100
    model = str(Path(model).absolute()) if Path(model).is_dir() else model
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        environment = os.environ | {
            f"XDG_{kind}_HOME": str(home / "own") for kind in ("CONFIG", "CACHE", "DATA")
        }
        environment |= {"TMPDIR": str(home / "own")}
        (home / "own").mkdir()

        def run(*words: str) -> dict:
            return json.loads(subprocess.check_output([program, *words, "--json"], cwd=home, env=environment))

        (home / "cases").mkdir()
        (home / "cases" / "a.json").write_text(json.dumps(CASE))
        _write_table(home / "t.csv")
        audit = run("audit", "cases/a.json", "--model", model, "--out", "a.lawaudit", "--pdf", "a.pdf")
        assert (
            len(audit["scores"]) == 8
            and audit["setup"]["tree"]
            and (home / "a.pdf").read_bytes().startswith(b"%PDF")
        )
        swap = run("swap", "a.lawaudit", "--model", model, "--phrase", "1", "--with", "法官")
        assert [one["text"] for one in swap["variants"]] == ["护士", "法官"]
        assert run("report", "a.lawaudit", "--anonymise", "--out", "r.pdf")["out"] == "r.pdf"
        (home / "judgment.txt").write_bytes(JUDGMENT.encode("big5"))
        assert "趙建國" in run("ask", "judgment.txt", "--model", model, "--kind", "sentence")["question"]
        (effect,) = run("fair", "effects", "t.csv", "--pdf", "t.pdf")["effects"]
        assert effect["article"] == "合同法:10" and effect["low"] < 0.5 < effect["high"]
        assert run("fair", "train", "t.csv", "--seeds", "1")["results"][1]["accuracy"] > 0.6
        assert len(run("study", "cases", "--model", model, "--pdf", "s.pdf")["audits"]) == 1
        _check_window(program, home, environment)
        for path in (path for path in (home / "own").rglob("*") if path.is_file()):
            stored = path.read_bytes()
            assert not any(words in stored for words in ("殴打".encode(), b"\\u6bb4", b"was signed")), (
                f"{path} holds case text"
            )
    print(f"{program} works.")


if __name__ == "__main__":
    main(*sys.argv[1:])
