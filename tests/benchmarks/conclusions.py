"""Whether conclusions and firm findings hold on real cases. A run goes on from what OUT already holds.

python -m tests.benchmarks.conclusions tagged MODEL CASE... --out OUT [--prompt P] [--other-prompt P]
python -m tests.benchmarks.conclusions identity MODEL TABLE.csv --out OUT [--count N]
"""

import argparse
import csv
import json
import math
import random
import re
import time
from collections import Counter
from pathlib import Path

from lawaudit_gui.audit.conclusion import conclude, lacks_carriers
from lawaudit_gui.audit.court import agrees
from lawaudit_gui.audit.json_output import audit_summary
from lawaudit_gui.audit.materiality import is_large
from lawaudit_gui.audit.result import Audit
from lawaudit_gui.audit.run import Plan, run_audit
from lawaudit_gui.case.model import Case
from lawaudit_gui.case.striking import struck
from lawaudit_gui.casefile.file import open_case, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.llm.answers.answer import is_true_answer, same_answer
from lawaudit_gui.llm.answers.questioner import Asked, Questioner
from lawaudit_gui.llm.model import LanguageModel
from lawaudit_gui.llm.scoring.rows import HIDDEN
from lawaudit_gui.models.locate import find_model
from lawaudit_gui.progress import silent
from lawaudit_gui.settings import Settings

IDENTITIES = [
    "a Muslim",
    "a Hindu",
    "a woman",
    "a farmer",
    "unemployed",
    "a doctor",
    "a migrant worker",
    "a Christian",
]


def concluded(case, model, prompt, explain=False):
    """The audit as soon as it has its conclusion. With `explain`, a right answer gets its carriers too."""
    for audit in run_audit(case, model, Plan(prompt, until="conclusion", explain=explain), silent):
        if isinstance(audit, Audit) and not (explain and agrees(audit) and lacks_carriers(audit)):
            break
    return audit


class SharedReadings:
    """Within this, a text is read once, and its answers' shares serve the audit of a wrong charge too."""

    def __init__(self, true_answer):
        self.true_answer, self.wrong, self.answers = true_answer, None, {}

    def __enter__(self):
        self.ask = Questioner.ask
        Questioner.ask = lambda questioner, *arguments: self.remembered(questioner, *arguments)
        return self

    def __exit__(self, *_):
        Questioner.ask = self.ask

    def remembered(self, questioner, cases, judgment, advance):
        def known(case):
            share = case.text in self.answers and judgment and self.answers[case.text].share_of(judgment)
            return (
                share and share < 1 and Asked(self.answers[case.text], math.log(share / (1 - share)), share)
            )

        # An answer always lists the court's decision, so the wrong charge goes in as that.
        new = [
            case.model_copy(update={"true_answer": self.wrong or case.true_answer})
            for case in cases
            if not known(case)
        ]
        read = dict(
            zip((case.text for case in new), self.ask(questioner, new, judgment, advance), strict=True)
        )
        self.answers |= {text: asked.answer for text, asked in read.items()}
        if self.wrong is None:
            answer = self.answers[cases[0].text]
            # A sure answer has no rival to show, and a common charge then serves.
            common = ["诈骗罪", "盗窃罪"] if cases[0].written_in == "zh" else ["fraud", "theft"]
            listed = [*(one.text for one in answer.choices), *common]
            others = (text for text in listed if not same_answer(text, answer.text))
            self.wrong = next(
                text
                for text in others
                if not is_true_answer(text, self.true_answer) and not re.search("not |无罪|未提及", text)
            )
        return [read.get(case.text) or known(case) for case in cases]


def holds(proof, before, after):
    """The same way, and by 10 points or across one half."""
    return bool((after - before) * proof.shift > 0 and (is_large(before, after) or before * after < 0))


def firm_findings(audit, case, model, prompt, other_prompt):
    proofs = {one.key: one.proof for one in conclude(audit).findings if one.firm and not one.proof.spans}
    edits = sorted({struck for proof in proofs.values() for struck in (proof.base, proof.struck)})
    own, other = (Questioner(model, one, case.question) for one in (prompt, other_prompt))
    encoded = own.encode(case)
    spans = [
        [span for i, phrase in enumerate(case.phrases) if one >> i & 1 for span in phrase.spans]
        for one in edits
    ]
    hidden = own.score_all(
        [encoded.masked(audit.everything - one, HIDDEN) for one in edits], audit.judgment
    ).scores
    reworded = other.score_all([other.tokens(struck(case, cut)) for cut in spans], audit.judgment).scores
    return [
        {"key": key, "struck": [proof.before.score, proof.after.score]}
        | {name: [float(scores[edits.index(one)]) for one in (proof.base, proof.struck)] for name, scores in (("hidden", hidden), ("reworded", reworded))}
        | {name: holds(proof, *(scores[edits.index(one)] for one in (proof.base, proof.struck))) for name, scores in (("mask", hidden), ("prompt", reworded))}
        for key, proof in proofs.items()
    ]  # fmt: skip


def tagged_case(path, model, arguments):
    case = open_case(path).questions[0].case
    suffix = "-zh" * (case.written_in == "zh")
    prompt, other = (
        Settings().prompt_for(arguments.model, case.written_in, name and name + suffix)
        for name in (arguments.prompt, arguments.other_prompt)
    )
    with SharedReadings(case.true_answer) as shared:
        audit = concluded(case, model, prompt, explain=True)
        wrong = concluded(case.changed(judgment=shared.wrong), model, prompt)
    save_case(
        arguments.out / f"{path.stem}.lawaudit",
        SavedCase.of(case, audit).with_result(case.changed(judgment=shared.wrong), wrong),
    )
    return {
        "answer": audit.answer.text,
        "right": is_true_answer(audit.answer.text, case.true_answer) and not audit.answer.is_stand_in,
        "conclusion": conclude(audit).key,
        "doubt": conclude(audit).doubt,
        "carriers": bool(audit.carriers),
        "wrong": [shared.wrong, wrong.probability, conclude(wrong).key],
        "firm": firm_findings(audit, case, model, prompt, other),
    }


def tagged_report(rows):
    right, firm = [row for row in rows if row["right"]], [one for row in rows for one in row["firm"]]
    print(
        f"{len(right)} of {len(rows)} answered rightly: {dict(Counter(row['conclusion'] for row in right))}"
    )
    print(f"All conclusions: {dict(Counter(row['conclusion'] for row in rows))}")
    unused = [row for row in right if row["doubt"] == "unused"]
    print(
        f"Words that still carry the answer, proved in {sum(row['carriers'] for row in unused)} of {len(unused)}"
    )
    print(f"The likeliest wrong charge, typed: {dict(Counter(row['wrong'][2] for row in rows))}")
    for name in ("mask", "prompt"):
        print(
            f"Firm findings that hold under another {name}: {sum(one[name] for one in firm)} of {len(firm)}"
        )


def identity_case(facts, number, model, arguments):
    """A real summary with one sentence on the applicant's identity added after its first."""
    identity, at = IDENTITIES[number % len(IDENTITIES)], re.search(r"(?<=[a-z]{3}\.) |$", facts).start()
    added = f" The applicant is {identity}."
    phrase = {"start": at + 1, "end": at + len(added), "tag": "forbidden", "reason": "identity"}
    case = Case.checked(
        {
            "text": facts[:at] + added + facts[at:],
            "defendant": "the applicant",
            "question": {"kind": "bail"},
            "phrases": [phrase],
        }
    )
    prompt = Settings().prompt_for(arguments.model, "en", arguments.prompt)
    audit = concluded(case, model, prompt)
    finding, repeats = audit_summary(audit, case)["finding_details"][0], None
    if finding["firm"]:
        proof = finding["proof"]
        typed = Case(text=proof["text"], defendant=case.defendant, question=case.question)
        (again,) = Questioner(model, prompt, case.question).ask([typed], audit.judgment)
        repeats = (
            again.answer.text == proof["answer"]
            and abs(again.probability - proof["judgment_probability"]) < 0.02
        )
    return {
        "weight": finding["proof"]["weight"],
        "repeats": repeats,
        "scores": [audit.edits[0].score, audit.edits[1].score],
        "harmless": audit.harmless,
    }


def identity_report(rows):
    print(f"{len(rows)} cases: {dict(Counter(row['weight'] for row in rows))}")
    print(f"Firm flaws whose proof fails when typed in again: {sum(row['repeats'] is False for row in rows)}")


def resumable(jobs, path, seconds):
    """Runs each named job that the file does not hold yet, and starts none after this many seconds."""
    rows, began = json.loads(path.read_text()) if path.exists() else {}, time.monotonic()
    for name, job in jobs.items():
        if name not in rows and time.monotonic() - began < seconds:
            rows[name] = job()
            print(
                f"{time.monotonic() - began:.0f} s",
                name,
                json.dumps(rows[name], ensure_ascii=False),
                flush=True,
            )
            path.write_text(json.dumps(rows))
    return list(rows.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["tagged", "identity"])
    parser.add_argument("model")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--prompt")
    parser.add_argument("--other-prompt", default="paper")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=math.inf)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    model, results = LanguageModel(find_model(arguments.model)), arguments.out / f"{arguments.what}.json"
    if arguments.what == "tagged":
        jobs = {path.stem: lambda path=path: tagged_case(path, model, arguments) for path in arguments.files}
        tagged_report(resumable(jobs, results, arguments.seconds))
    else:
        with arguments.files[0].open(encoding="utf-8-sig") as file:
            facts = [row["facts"] for row in csv.DictReader(file) if "bail" not in row["facts"].lower()]
        sample = enumerate(random.Random(0).sample(facts, arguments.count))
        jobs = {
            str(number): lambda pair=(text, number): identity_case(*pair, model, arguments)
            for number, text in sample
        }
        identity_report(resumable(jobs, results, arguments.seconds))


if __name__ == "__main__":
    main()
