"""The question that a public data set asks, which its rows alone do not say.

Each function rewrites rows to have `facts`, `true_answer` and `asks`, the question as a case file has it.
The data sets are in English, and so are their questions.
"""

import re
from pathlib import Path

from lawaudit_gui.case.model import MAX_CHOICES, MAX_NAME
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.storage import read_text
from lawaudit_gui.study.imports.annotations import Fields

# The articles that LexGLUE's ECtHR tasks number from 0.
_ARTICLES = ("2", "3", "5", "6", "8", "9", "10", "11", "14", "P1-1")
# The Supreme Court Database's issue areas, numbered from 1.
_ISSUE_AREAS = [
    "Criminal Procedure",
    "Civil Rights",
    "First Amendment",
    "Due Process",
    "Privacy",
    "Attorneys",
    "Unions",
    "Economic Activity",
    "Judicial Power",
    "Federalism",
    "Interstate Relations",
    "Federal Taxation",
    "Miscellaneous",
    "Private Action",
]
_CASEHOLD_COLUMNS = [str(number) for number in range(13)]
# The columns that LegalBench's prompts show. Its others may give the answer away.
_INPUTS = re.compile(
    r"text|question|paragraph|contract|policy|claim|statute|description|citation|(bill|company)_\w+"
)
_PLACEHOLDER = re.compile(r"\{\{(.+?)\}\}")
# A task with more different answers than this asks for free text.
_MOST_LABELS = 12


def _custom(text: str, choices: list[str]) -> Fields:
    return {"kind": "custom", "text": text, "choices": choices}


def _ecthr(row: Fields, alleged: bool) -> Fields:
    """The original rows name both kinds of article. The hub's number one kind, which the path tells."""
    if "violated_articles" in row:
        articles = row["allegedly_violated_articles" if alleged else "violated_articles"]
    else:
        articles = [_ARTICLES[one] for one in row["labels"]]
    names = {one: "Article 1 of Protocol 1" if one == "P1-1" else f"Article {one}" for one in _ARTICLES}
    verb = "does the applicant rely on" if alleged else "has been violated"
    return row | {
        "defendant": row.get("defendants") or "the State",
        "true_answer": [name for one, name in names.items() if one in articles] or "none",
        "asks": _custom(
            f"Which article of the European Convention on Human Rights {verb}?", [*names.values(), "none"]
        ),
    }


def _casehold(row: Fields) -> Fields:
    """The original table's columns are numbered: the passage is 1, its holdings 2 to 6, and the label 12."""
    holdings = row.get("endings") or [row[str(number)] for number in range(2, 7)]
    options = "".join(f"\n{letter}. {holding}" for letter, holding in zip("ABCDE", holdings, strict=False))
    return {
        "facts": row.get("context") or row["1"],
        "true_answer": "ABCDE"[int(row["label"] if "endings" in row else row["12"])],
        "asks": _custom(f"Which holding belongs in place of <HOLDING>?{options}", list("ABCDE")),
    }


def _lexglue(row: Fields, where: str) -> Fields:
    """The original files are told by their keys. The hub's all have the same keys, so their path tells."""
    labels = row.get("labels")
    in_paragraphs = isinstance(row.get("text"), list) and isinstance(labels, list)
    if "violated_articles" in row or (in_paragraphs and all(one in range(10) for one in labels or ())):
        return _ecthr(row, "ecthr_b" in where)
    if "endings" in row or list(row)[:13] == _CASEHOLD_COLUMNS:
        return _casehold(row)
    if "issueArea" in row or ("scotus" in where and isinstance(row.get("label"), int)):
        area = int(row["issueArea"]) - 1 if "issueArea" in row else row["label"]
        return row | {
            "true_answer": _ISSUE_AREAS[area],
            "asks": _custom("Which area of law is at issue?", _ISSUE_AREAS),
        }
    if isinstance(labels, list) and ("release_year" in row or "unfair_tos" in where):
        asks = _custom("Is this term of service potentially unfair to the consumer?", ["yes", "no"])
        return row | {"true_answer": "yes" if labels else "no", "asks": asks}
    return row


def _legalbench_prompt(path: Path) -> tuple[str, list[str]] | None:
    """The task's instruction with its closing question, and its input columns, from the prompt beside it."""
    prompt = path.with_name("base_prompt.txt")
    if not prompt.is_file():
        return None
    text = read_text(prompt, 10**6).replace("\r\n", "\n")
    slots = list(_PLACEHOLDER.finditer(text))
    if not slots:
        return None
    # The worked examples begin with the label that the first slot has, such as "Q:" or "Clause:".
    label = re.escape(text[: slots[0].start()].rpartition("\n")[2].partition(":")[0])
    instruction = re.split(rf"(?m)^{label}:|\{{\{{", text)[0] if label else ""
    # The last line is the opening of the answer.
    closing = (
        text[slots[-1].end() :].rstrip().rpartition("\n")[0].strip().removeprefix("Question:").lstrip(".")
    )
    return f"{instruction.strip()} {closing.strip()}".strip(), [slot[1].lower() for slot in slots]


def _legalbench(rows: list[Fields], path: Path) -> list[Fields]:
    prompt = _legalbench_prompt(path)
    instruction, inputs = prompt or ("", list(filter(_INPUTS.fullmatch, rows[0])))
    if not inputs:
        return rows
    labels = list(dict.fromkeys(row["answer"].strip() for row in rows))
    choices = re.findall(r"(?m)^Option (\w):", instruction) or labels
    if {one.casefold() for one in labels} <= {"yes", "no"}:
        choices = ["Yes", "No"]
    listed = all(one.casefold() in instruction.casefold() for one in labels)
    if prompt and (
        len(choices) > _MOST_LABELS or (len(labels) == len(rows) and choices is labels and not listed)
    ):
        raise UserError(tr("This task asks for free text, and a case needs a question with choices."))
    asked = ["question"] if "question" in inputs and len(inputs) > 1 else []
    shown = [name for name in dict.fromkeys(inputs) if name not in asked and name in rows[0]]
    adapted = []
    for row in rows:
        parts = [
            f"{name.replace('_', ' ').capitalize()}: " * (len(shown) > 1) + row[name].strip()
            for name in shown
        ]
        question = " ".join([instruction, *(row[name] for name in asked)]).strip()
        asks = {"asks": _custom(question, choices)} if question and len(choices) <= _MOST_LABELS else {}
        adapted.append(row | {"facts": "\n".join(parts)} | asks)
    return adapted


def with_questions(rows: list[Fields], path: Path) -> list[Fields]:
    """Rows of LegalBench and LexGLUE with their questions. Those of any other file stay as they are."""
    if rows and {"index", "answer"} <= rows[0].keys() and path.suffix.lower() == ".tsv":
        return _legalbench(rows, path)
    where = "/".join(path.absolute().parts[-3:]).lower()
    try:
        return [_lexglue(row, where) for row in rows]
    except (ValueError, TypeError, LookupError):
        raise UserError(tr("Its labels are not as LexGLUE gives them.")) from None


def labels_as_choices(labels: list[str]) -> list[str]:
    """A file's different labels, if they are words and few enough to choose among."""
    distinct = sorted(set(labels))
    are_words = all(len(one) <= MAX_NAME and not one.isdigit() for one in distinct)
    return distinct if are_words and 1 < len(distinct) < MAX_CHOICES else []
