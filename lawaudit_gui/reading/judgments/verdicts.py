"""The fields of a table of judgments, read from a whole Chinese judgment: articles, outcome and appeal."""

import re
from typing import Any, Literal

from lawaudit_gui.reading.judgments.case_numbers import CHINESE_NUMBER, case_number
from lawaudit_gui.reading.judgments.chinese import ORDER_OPENS, outline
from lawaudit_gui.reading.judgments.citations import cited_in
from lawaudit_gui.reading.judgments.decisions import relief
from lawaudit_gui.reading.script import is_traditional, simplified

__all__ = ["Appeal", "Instance", "case_number", "read_verdict"]

Instance = Literal["first", "appeal", "retrial"]
Appeal = Literal["upheld", "varied", "remanded"]

_COURT = re.compile(r"[\u4e00-\u9fff]{2,30}?法院")
_BELOW = re.compile(
    r"[^。\n]*(?:依照|根据|依据|按照)[^。\n]{0,12}《[^。\n]*规定[^。\n]{0,16}"
    r"(?:判决|裁定|认定|判处|判令)[^。\n]*。?"
)
_RULING = r"(?:原判|原审|一审|判决|裁定|第[^。；\n]{1,12}项)"
_APPEALS: list[tuple[Appeal | None, re.Pattern[str]]] = [
    # A withdrawn suit takes the judgment below with it, and that says nothing of its merits.
    (None, re.compile(r"准[许予].{0,40}撤回(?:一审|原审)?(?:的)?(?:起诉|自诉)")),
    ("remanded", re.compile(r"发回.{0,40}(?:重审|重新审[判理])|指令.{0,40}(?:审理|再审|受理)")),
    ("varied", re.compile(rf"(?<!即)(?<!即[:：“])(?:撤销|变更)[^。；]{{0,90}}{_RULING}|改判")),
    ("upheld", re.compile(r"驳回.{0,40}(?:上诉|抗诉)|维持")),
    (None, re.compile(r"准[许予].{0,40}撤回|按.{0,30}撤回.{0,6}处理")),
]


def _sentence_at(text: str, at: int) -> str:
    start = max(text.rfind(end, 0, at) for end in "。\n") + 1
    return re.match(r"[^。\n]*。?", text[start : start + 1000])[0].strip()  # type: ignore[index]


def _instance(number: str, head: str) -> Instance | None:
    marks: list[tuple[Instance, str, str]] = [
        ("retrial", "[再提抗]", "再审"),
        ("appeal", "终", "二审|上诉人"),
        ("first", "[初重]", "一审|原告|公诉机关"),
    ]
    if number:
        return next((instance for instance, mark, _ in marks if re.search(mark, number)), None)
    return next((instance for instance, _, words in marks if re.search(words, head[:600])), None)


def _appeal(order: str) -> tuple[Appeal | None, str]:
    for result, pattern in _APPEALS:
        if match := pattern.search(order):
            return result, _sentence_at(order, match.start())
    return None, ""


def _outcome(order: str) -> tuple[bool | None, str]:
    """A conviction of anyone, or any relief at all. An unclear order is not guessed."""
    if match := re.search(
        r"犯[^。；\n]{1,40}罪[，,；;]?[^。；\n]{0,30}(?:判处|免[予于除]|单处)", order
    ) or re.search("无罪|不负刑事责任", order):
        return match[0][0] == "犯", _sentence_at(order, match.start())
    granted, dismissed = relief(order)
    if granted or any(re.search("其[他余它]", item) for item in dismissed):
        return True, (granted or dismissed)[0]
    return (False, dismissed[0]) if dismissed else (None, "")


def _with_title_restored(sentence: str, number: str) -> str:
    """Exports drop “<民事诉讼法>” from a title as an HTML tag. The kind of case tells which it was."""
    kind = next((kind for kind in ("刑事", "行政", "民事") if kind[0] in number[6:]), None)
    return sentence.replace("关于适用的解释》", f"关于适用{kind}诉讼法的解释》") if kind else sentence


def _probation(order: str) -> re.Match[str] | None:
    """A suspension that this order grants, and not an earlier one that it revokes."""
    for match in re.finditer(r"缓刑[\d一二两三四五六七八九十]", order):
        item = re.split("[。；;\n]|决定执行", order[: match.start()])[-1]
        if not re.search("撤销|前罪|原判|原犯", item):
            return match
    return None


def _order_fields(order: str, instance: Instance | None) -> dict[str, tuple[Any, str]]:
    """By field: its value, and the words that show it."""
    found: dict[str, tuple[Any, str]] = {}
    if instance in ("appeal", "retrial"):
        found["appeal"] = _appeal(order)
    # An appeal's order states an outcome only where it replaces the one below.
    if instance == "first" or ("appeal" in found and found["appeal"][0] == "varied" and "罪" in order):
        found["outcome"] = is_won, words = _outcome(order)
        if is_won and "判处" in order:
            match = _probation(order)
            found["probation"] = bool(match), _sentence_at(order, match.start()) if match else words
    return found


def _below_fields(text: str, number: str, order_start: int) -> dict[str, tuple[Any, str]]:
    """The case that an appeal is from, and the articles that it quotes from that judgment."""
    numbers = (case_number(match[0]) for match in CHINESE_NUMBER.finditer(text))
    sentences = re.split("[。\n]", text[:order_start].partition("本院认为")[0])
    quoted = next((match[0] for one in sentences if "《" in one and (match := _BELOW.match(one))), "")
    return {
        "case_below": (next((found for found in numbers if found != number and "初" in found), ""), ""),
        "articles_below": (cited_in(_with_title_restored(quoted, number)), quoted[:1000]),
    }


def read_verdict(text: str, number: str = "", facts_end: int | None = None) -> dict[str, Any]:
    """The fields of a Judgment that the text gives. `facts_end` is where an export ends the facts.

    Its facts are those that a case would show the model, less the parties' descriptions.
    """
    parsed = outline(text, facts_end)
    kept = (text[a:b] for a, b, reason in parsed.parts if reason is None and a >= parsed.body_start)
    facts = "".join(kept).strip() if parsed.is_judgment else ""
    text = simplified(text) if is_traditional(text) else text
    number = number or case_number(text[:400])
    instance = _instance(number, text)
    court = _COURT.search(text, 0, 200)
    found: dict[str, tuple[Any, str]] = {
        "case_no": (number, ""),
        "instance": (instance, number),
        "facts": (facts, ""),
        "court": (court[0] if court else "", ""),
    }
    start, end = parsed.order
    if start < end:
        opening = ORDER_OPENS.match(text[start : start + 20].replace(":", "：").replace(",", "，"))
        order_start = start + (opening.end() if opening else 0)
        basis = text[parsed.basis_start or start : order_start].strip()
        found["articles"] = cited_in(_with_title_restored(basis, number)), basis
        found |= _order_fields(text[order_start : min(end, order_start + 6000)], instance)
    if instance in ("appeal", "retrial"):
        found |= _below_fields(text, number, min(parsed.basis_start or len(text), facts_end or len(text)))
    evidence = {field: words for field, (_, words) in found.items() if words}
    return {field: value for field, (value, _) in found.items()} | {"evidence": evidence}
