"""The parts of a Chinese judgment or indictment. Its most authoritative account of the facts is read."""

import re
from collections import Counter

from lawaudit_gui.case.model import LeftOutReason
from lawaudit_gui.reading.judgments import hong_kong, taiwanese
from lawaudit_gui.reading.judgments.chinese_sentences import (
    HINT,
    evidence_start,
    fact_parts,
    party_parts,
)
from lawaudit_gui.reading.judgments.chinese_voices import (
    DATED,
    OPENERS,
    Voice,
    sentence_spans,
    voice_opened_by,
    voiced_sentences,
)
from lawaudit_gui.reading.judgments.citations import QUOTED_ARTICLE
from lawaudit_gui.reading.judgments.parts import Doubt, Outline, Part
from lawaudit_gui.reading.script import folded

ORDER_OPENS = re.compile(
    r"(?:判决|裁定|判处|决定)如下|如下(?:判决|裁定)|之?规定，?\s*[拟现特]?(?:判决|裁定)：|【裁判结果】"
)
_AFTER_ORDER = re.compile(
    r"如不服本|不服本(?:判决|裁定)|本(?:判决|裁定)(?:为|系|是)终审|审\s*判\s*[长员](?![^\n]{0,12}[，。])|如"
    r"(?:果)?.{0,8}未按|附："
)
_TITLE = re.compile(
    r"(?:判\s*决|裁\s*定|起\s*诉|决\s*定|调\s*解|起诉意见|通\s*知)\s*书(?!\s*[指中认的，、。])"
)
_PROCEDURE_ENDS = re.compile(r"(?:审理|审查|复核)(?:终结|完毕)[。，]?\s*")
_PROCEDURE = re.compile(
    "一案|提起公诉|提起上诉|提起诉讼|起诉书指控|合议庭|开庭|受理|控诉。|终结|不服|移送|到庭|出庭"
)
_PARTY = re.compile(
    r"(?:^|(?<=\s))(?:原审|一审|再审|附带民事诉讼)*(?:被告|原告|被?上诉人|被?申[请诉]人|再审申请人|申请再审人"
    r"|被害人|自诉人|犯罪嫌疑人|被不起诉人)"
)
_NOT_A_PARTY = re.compile(
    r"\s*(?:指定|委托|法定|诉讼|共同|上列|[以上]{2}[^，]{0,6})*"
    r"(?:辩护人|代理人|代表人|负责人|公诉机关|原公诉机关|抗诉机关|第三人)"
)
_AGREES = re.compile(r"(?:事实|证据)[^。]{0,40}(?:一致|相同|无异|属实|清楚|予以确认)|(?:一致|相同)的事实")
_SAME_AS_BELOW = re.compile("事实[^。]{0,12}与(?:原判|原审|一审)[^。]{0,20}(?:一致|相同)")
_CRIMINAL = re.compile("公诉机关|被告人|检察院|犯罪嫌疑人")
_REASON_OF: dict[Voice, LeftOutReason] = {
    "alleged": "charge",
    "claim": "procedure",
    "defence": "procedure",
    "appeal": "procedure",
    "below": "procedure",
    "below_reasoning": "reasoning",
    "below_order": "order",
    "reasoning": "reasoning",
}


def _own_order(text: str) -> tuple[int, int] | None:
    """An appeal quotes the order below, so the court's own is the last, and follows its reasoning."""
    orders = list(ORDER_OPENS.finditer(text))
    if not orders or "本院认为" in text[orders[-1].end() :].partition("附")[0]:
        return None
    after = _AFTER_ORDER.search(text, orders[-1].end())
    return orders[-1].start(), after.start() if after else len(text)


def _basis_start(text: str, order_start: int) -> int:
    """The start of the sentence that leads into the order. The articles that it quotes have full stops."""
    begin = max(order_start - 3000, 0)
    unquoted = QUOTED_ARTICLE.sub(lambda match: " " * len(match[0]), text[begin:order_start])
    return begin + re.sub(r"(?<=[定条款项])。\s*$", "", unquoted).rfind("。") + 1


def _body_start(text: str, end: int) -> int:
    """Where the heading, the parties and the course of the proceedings end."""
    closing = _PROCEDURE_ENDS.search(text, 0, min(end, 6000))
    for start, stop in sentence_spans(text, 0, closing.start() if closing else min(end, 6000)):
        voice = voice_opened_by(text[start:stop])
        if voice in (("found", "reasoning") if closing else OPENERS) and not (
            voice in ("alleged", "appeal") and _PROCEDURE.search(text, start, stop)
        ):
            return start
    if closing:
        return closing.end()
    formal = (
        stop for start, stop in sentence_spans(text, 0, min(end, 1500)) if _TITLE.search(text, start, stop)
    )
    return next(formal, 0)


def _head_parts(text: str, end: int) -> list[Part]:
    """Of all that precedes the facts, only the parties' descriptions are read."""
    parts: list[Part] = []
    in_party = in_procedure = False
    for start, stop in sentence_spans(text, 0, end):
        title = _TITLE.search(text, start, stop) if start < 120 else None
        party = _PARTY.search(text[start:stop], title.end() - start if title else 0)
        in_procedure = in_procedure or _PROCEDURE.search(text, start, stop) is not None
        if in_procedure or _NOT_A_PARTY.match(text, start):
            in_party = False
        elif party:
            parts.append((start, start + party.start(), "procedure"))
            in_party, start = True, start + party.start()
        parts += party_parts(text, start, stop) if in_party else [(start, stop, "procedure")]
    return parts


def _voices_to_read(lengths: Counter[Voice], is_criminal: bool, agrees: bool) -> set[Voice]:
    """The fullest account by the highest authority. A civil claim is read too: the question is about it."""
    read: set[Voice] = {"unattributed", "found", "added"}
    if not is_criminal:
        read |= {"claim", "defence"}
    told = lengths["found"]
    for voice in ("below", "alleged", "claim"):
        if told < (0.9 if agrees else 0.5) * lengths[voice]:
            read.add(voice)
            told += lengths[voice]
    return read


def _body_parts(text: str, start: int, end: int) -> tuple[list[Part], Doubt | None]:
    split: list[tuple[Voice, list[Part]]] = []
    lengths: Counter[Voice] = Counter()
    agrees = False
    for row in voiced_sentences(text, start, end):
        a, b, voice = row.start, row.end, row.voice
        if voice in ("reasoning", "below_reasoning", "below_order"):
            parts: list[Part] = [(a, b, _REASON_OF[voice])]
        elif row.is_evidence:
            parts = [(a, b, "evidence")]
            agrees = agrees or (voice == "found" and _SAME_AS_BELOW.search(text, a, b) is not None)
        elif voice == "found" and b - a < 120 and _AGREES.search(text, a, b) and not DATED.search(text, a, b):
            parts, agrees = [(a, b, "charge" if "罪" in text[a:b] else "procedure")], True
        else:
            parts = fact_parts(text, a, b)
        lengths[voice] += sum(stop - begin for begin, stop, reason in parts if reason is None)
        split.append((voice, parts))
    if agrees and not any(
        voice == "found" and DATED.search(text, a, b)
        for voice, parts in split
        for a, b, reason in parts
        if not reason
    ):
        # The court adopts the earlier account, and tells none of its own.
        lengths["found"], lengths["added"] = 0, lengths["added"] + lengths["found"]
    read = _voices_to_read(lengths, _CRIMINAL.search(text, 0, start + 300) is not None, agrees)
    doubt: Doubt | None = None
    if sum(lengths[voice] for voice in read) < 10 + 0.1 * lengths["appeal"]:
        read, doubt = read | {"appeal", "defence"}, "no-facts"
    return [
        (a, b, reason or (None if voice in read else _REASON_OF[voice]))
        for voice, parts in split
        for a, b, reason in parts
    ], doubt


def _bare_parts(text: str) -> list[Part]:
    parts: list[Part] = []
    for start, end in sentence_spans(text, 0, len(text)):
        opens = evidence_start(text[start:end])
        cut = end if opens is None else start + opens
        parts += [*fact_parts(text, start, cut), (cut, end, "evidence")]
    return parts


def outline(original: str, facts_end: int | None = None) -> Outline:
    """`facts_end` is where an export says that the facts end."""
    text = folded(original)
    if headed := taiwanese.outline(text) or hong_kong.outline(text):
        return headed
    order = _own_order(text)
    has_title = _TITLE.search(text, 0, 120) is not None
    if not (order or has_title or facts_end or "本院认为" in text):
        return Outline(_bare_parts(text) if HINT.search(text) else [(0, len(text), None)])
    if order and facts_end and order[0] < facts_end:
        order = None
    order_start = max(_basis_start(text, order[0]), facts_end or 0) if order else len(text)
    end = min(order_start, facts_end or len(text))
    start = _body_start(text, end)
    body, doubt = _body_parts(text, start, end)
    parts = [*_head_parts(text, start), *body, (end, order_start, "reasoning")]
    if order:
        parts += [(order_start, order[1], "order"), (order[1], len(text), "procedure")]
    elif not any(reason == "reasoning" for _, _, reason in body) and end == len(text):
        doubt = doubt or "no-order"
    return Outline(parts, True, doubt, start, order or (0, 0), order_start if order else 0)
