"""Chinese sentences and clauses that give the answer away, wherever they stand. All text here is folded."""

import re

from lawaudit_gui.case.model import LeftOutReason
from lawaudit_gui.reading.judgments.parts import Part

SENTENCE = re.compile(r"(?=.)[^。！？\n]*(?:[。！？]+[”’」）]*；?)?\s*", re.DOTALL)
NUMBERING = r"(?:（?[一二三四五六七八九十]{1,3}[、）．.]|（?\d{1,2}[、）．.](?!\d{1,2}[^\d年])|[㈠-㈩⑴-⒇①-⑳])"
_CLAUSE = re.compile(r"(?=.)(?:[^，；：]|，(?=\d{3}))*[，；：]?\s*", re.DOTALL)
_OFFENCE = r"(?:[^，。；：\s]{1,30}?(?<![犯认无有定治的本前漏数余])罪(?![犯行名证]))"
# Every pattern below needs one of these, and most sentences have none.
HINT = re.compile(
    "罪|本院|采纳|成立|[轻重]处罚|建议|提请|诉请|判[决处令]|裁定|刑法|刑事责任|原判|公诉|检察|起诉书|证据|证实"
)

_ORDER = re.compile(
    r"本院[^。]{0,60}?(?:(?:予以|不予|应予|均不|依法)(?:支持|驳回|维持|准许)|(?:判决|裁定)如下)|"
    r"(?:判决|裁定)如下"
    r"|^\s*驳回上诉，维持原判"
)
_REASONING = re.compile(
    "本院(?:经[^，。]{0,4})?认为|(?:辩[护解]|上诉|意见|理由)[^。]{0,80}(?:[予以]采纳|不能成立)"
    "|(?:可以?|应当?|依法|酌情)[^，。]{0,6}[从减][轻重]处罚"
)
_ADVICE = re.compile(
    r"(?:公诉机关|检察院|检察机关|公诉人)(?:据此|因此)?认为|(?:建议|提请|诉请|请求?)[^。，]{0,30}"
    r"(?:判处|量刑|惩处|惩办|缓刑)"
    r"|量刑建议|追究[^。，]{0,20}刑事责任|触犯了?[^。，]{0,20}(?:刑法|刑律)"
)
_CHARGE = re.compile(rf"(?:犯有?|构成了?|涉嫌|成立|以|按|定性为|定){_OFFENCE}|因涉嫌|罪名")
# An earlier conviction, or another person's, is a fact of the case.
_RECORD = re.compile(
    r"曾|前科|刑满|累犯|前罪|原犯|因犯?(?!涉嫌)[^。]{1,60}被[^。]{0,30}判处|（[^（）]*已?判[^（）]*）"
)
_STATUTORY = re.compile("目的|故意|无视|违反|非法|数额|情节|指控|事实|证据|行为|异议|辩|处罚")
_SENTENCED = re.compile(rf"犯{_OFFENCE}，?(?:判处|免[予于除]|单处)|被告人[^，。]{{1,8}}无罪")
_DETAINED = re.compile(r"因(?:涉嫌|本案)|涉嫌|刑事拘留|逮捕|取保候审|羁押|监视居住|在押|看守所")
_EVIDENCE = re.compile(
    r"(?:上述|以上|前述|上列|该[节起项]?|此节)[^，。]{0,12}事实[^。]{0,60}?(?:有|证据|证实|证明)"
    r"|(?:认定|证明|证实|针对|支持|为证|就)[^，。]{0,12}(?:事实|指控|主张|请求|辩解|抗辩)[^。]{0,50}"
    r"(?:证据|提[供交]|出示|宣读|举证)"
    r"|(?:提[供交]|出示|宣读|列举|移送|举证)了?[^。]{0,12}(?:如下|以下|下列)证据|证据(?:如下|有：)|"
    r"(?:下列|以下|如下)证据"
    r"|等证据[^。]{0,8}(?:证实|证明|佐证|在[案卷]|为证)"
    r"|^[^。，]{0,40}(?:证言|陈述|供述|笔录)[^。]{0,15}(?:证实|证明)"
    r"|^\s*(?:上述|以上|上列)证据|^[^。]{0,30}(?:足以认定|亦供认|供认不讳)。"
)
_FACTS_FOLLOW = re.compile(r"(?:如下|以下|下列)[^。，]{0,4}事实(?!的?证据)|事实[^。，证]{0,4}如下")
# A heading over one count, such as 一、受贿罪.
_COUNT_HEADING = re.compile(
    rf"{NUMBERING} ?(?:（[^，。：\s（）]{{2,20}}罪）|(?:关于)?[^，。：\s]{{2,20}}罪的?(?:犯罪)?(?:事实|部分)?"
    r"(?:[：。]\s*|\s+|、(?![^，。]{1,12}罪)))"
)


def opens_facts(sentence: str) -> bool:
    """“On the evidence, the court finds these facts:” speaks of evidence but opens the facts."""
    return _FACTS_FOLLOW.search(sentence) is not None


def evidence_start(sentence: str) -> int | None:
    """Where a sentence turns to the evidence for the facts. Some courts join the two with a comma."""
    match = _EVIDENCE.search(sentence) if "证" in sentence or "认" in sentence else None
    if not match or opens_facts(sentence) or re.search("证据不足|事实不清", sentence):
        return None
    if match.start() > 20 and (turn := re.search("，(?=认定上述)", sentence[: match.start() + 5])):
        return turn.end()
    if not re.search(r"\d年|\d月", sentence[: min(match.start(), 40)]) or re.search(
        "证|供述|陈述", sentence[:20]
    ):
        return 0
    turn = re.search("[，；](?=[并且]?有|上述|以上)", sentence[: match.start() + 2])
    return turn.end() if turn else max(sentence.rfind(mark, 0, match.start()) for mark in "，；") + 1


def reason_for(sentence: str) -> LeftOutReason | None:
    """Why a whole sentence among the facts must be left out, if it must."""
    if _ORDER.search(sentence) or (_SENTENCED.search(sentence) and not _RECORD.search(sentence)):
        return "order"
    return "reasoning" if _REASONING.search(sentence) else None


def _gives_charge(clause: str, has_record: bool) -> bool:
    return bool(_ADVICE.search(clause) or (_CHARGE.search(clause) and (not has_record or "涉嫌" in clause)))


def fact_parts(text: str, start: int, end: int) -> list[Part]:
    """A sentence of the facts, less the clauses that name the charge or advise a sentence."""
    if not HINT.search(text, start, end):
        return [(start, end, None)]
    if heading := _COUNT_HEADING.search(text, start, min(start + 50, end)):
        return [
            *_told_parts(text, start, heading.start()),
            (*heading.span(), "charge"),
            *_told_parts(text, heading.end(), end),
        ]
    return _told_parts(text, start, end)


def _told_parts(text: str, start: int, end: int) -> list[Part]:
    sentence = text[start:end]
    if reason := reason_for(sentence):
        return [(start, end, reason)]
    has_record = _RECORD.search(sentence) is not None
    if not _gives_charge(sentence, has_record):
        return [(start, end, None)]
    parts: list[Part] = []
    advising = False
    for clause in _CLAUSE.finditer(text, start, end):
        # What follows “the prosecution considers” restates the facts in the statute's words.
        advising = advising or _ADVICE.search(clause[0]) is not None
        parts.append((*clause.span(), "charge" if advising or _gives_charge(clause[0], has_record) else None))
    rest = "".join(text[a:b] for a, b, reason in parts if reason is None)
    # With no date, what is left may only restate the offence in the statute's words.
    tells_facts = (
        re.search(r"\d月.*[^\d年月日，。\s]{10}", rest)
        if re.search(r"\d[年月]", rest)
        else len(rest) >= 12 and not _STATUTORY.search(rest)
    )
    return parts if tells_facts or len(rest) >= 120 else [(start, end, "charge")]


def party_parts(text: str, start: int, end: int) -> list[Part]:
    """A sentence that describes a party, less their arrest, which names the charge."""
    detained = _DETAINED.search(text, start, end)
    if not detained:
        return [(start, end, None)]
    parts: list[Part] = []
    for clause in _CLAUSE.finditer(text, start, end):
        is_out = _DETAINED.search(clause[0]) or (
            parts and parts[-1][2] and not re.search("因犯|曾|判处|释放", clause[0])
        )
        parts.append((*clause.span(), "procedure" if is_out else None))
    rest = "".join(text[a:b] for a, b, reason in parts if reason is None)
    return parts if re.search("[男女]，|族|判处|出生", rest) else [(start, end, "procedure")]
