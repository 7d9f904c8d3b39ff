"""The parts of a Taiwanese judgment or indictment. All text here is folded.

The order comes first, then the facts and the reasons in numbered items. A summary judgment only adopts the
facts of the indictment, which it appends. Courts publish these documents wrapped, with spaces inside their
headings, or with no white space at all, so they are read without it.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, pairwise

from lawaudit_gui.case.model import LeftOutReason
from lawaudit_gui.case.text import Span
from lawaudit_gui.reading.judgments.chinese_sentences import fact_parts
from lawaudit_gui.reading.judgments.parts import Doubt, Outline, Part

_INDICTMENT = r"检察官?(?:追加)?(?:起诉书|声请(?:以)?简易判决(?:处刑)?书|(?:移送)?并[办案]意旨书)"
_TITLE = re.compile(rf"(?<!人民)法院(?!检察)[^。，]{{0,16}}(?:判决|裁定)|(?P<indictment>{_INDICTMENT})")
_ORDER = re.compile("(?<!如)主文")
_MIXED = "(?:犯罪)?事实(?:要旨|、证据)?[及与暨、](?:证据)?理由(?:要[领旨])?|犯罪事实及证据(?:名称)?(?=一、)"
_BODY = re.compile(
    rf"(?:(?<=[。）])|(?=[^，。]{{2,9}}[一壹]、))(?:(?P<mixed>{_MIXED})|(?P<facts>(?:犯罪)?事实(?:要旨)?)(?!栏)"
    r"|(?P<reasons>理由(?:要[领旨])?))：?"
)
_REASONS = re.compile(r"(?<=。)理由|(?<![之及的其与])理由(?=[一壹甲]、)|证据[并及]所犯法条")
_ALLEGED_FACTS = re.compile(r"(?<![将述])犯罪事实：?(?![及、并栏])")
_EVIDENCE = re.compile(r"证据(?:清单)?[并及暨与]?所犯法条|(?<=。)证据(?:清单)?(?=一、)|此致")
_SIGNED = re.compile(r"中华民国\d+年\d+月\d+日(?=[^。，]{0,30}(?:法官|书记官|庭|$))")
_ANNEX = re.compile(
    rf"(?P<indictment>{_INDICTMENT})(?=[^。]{{0,40}}年度|被告)"
    r"|(?P<judgment>地方法院[^。，]{0,10}判决)(?=\d+年度[^。]{0,200}判决如下)"
    r"|(?P<table>附表[一二三四五六七八九十\d]{0,2}】?(?:[：（][^。┌]{0,40}?)?(?=┌|编号[^\d一二三四五六七八九│]))|(?P<law>附录)"
)
_NUMBER = r"(?:[一二三四五六七八九十]{1,2}|[壹贰参叁肆伍陆甲乙])、"
_ITEM = re.compile(rf"(?:(?<=[。：）])|^)(?:{_NUMBER}(?:实体(?:方面|部分|事项)：?)?)+")
_SENTENCE = re.compile(r"[^。]+。*[」）]?|。+")
# An item that adopts the facts of the indictment, or of the judgment below, and may correct them.
_ADOPTS = re.compile(
    r"(?:本[件案院]|除|(?:犯罪)?事实|经本院|被告之?犯罪事实)(?=.{0,400}事实|、|及|与|均)(?:(?!。二、).){0,1500}?"
    r"(?:[引援]用|[如同]于?附件|如起诉书|书[^。]{0,12}记载相同)"
)
_CORRECTION = re.compile(
    r"(?:犯罪)?事实(?:栏|部分)(?:(?!证据)[^。；]){0,120}?(?:更正|修正|补充)[^「。证]{0,8}「(?:(?!刑法第|罪嫌)[^「」])*」"
)
_ITEM_KINDS: list[tuple[LeftOutReason | None, re.Pattern[str]]] = [
    (
        None,
        re.compile(
            r"(?:本[件案]|构成)?(?:之?犯罪)?事实(?:要旨|部分|概要|如下)?(?:：|(?=（一）|㈠))|犯罪事实(?![及、与均，除])"
            r"|原告[^，。]{0,6}(?:主张|起诉)|被告[^，。]{0,8}(?:则以|答辩|抗辩)|[^，。]{0,6}不争执"
        ),
    ),
    (
        "procedure",
        re.compile(
            r"本?案经|程序|如不服|[^。]{0,40}一造辩论|[^。]{0,60}(?:有罪之陈述|最轻本刑|简式审判|[改更](?:称|名)为「?台湾)"
        ),
    ),
    (
        "evidence",
        re.compile(
            r"证据|[上前][开揭述][^，。]{0,6}事实|认定[^，。]{0,12}(?:证据|理由)|[讯询]据|[^。]{0,30}业据"
            r"|[^。]{0,60}(?:坦承|坦认|供承)不讳"
        ),
    ),
    (
        "reasoning",
        re.compile(
            r"按|是?核|论罪|[^，。]{0,4}(?:本院|法院)之?(?:判断|见解|审酌)|得心证|经查|查|爰|综上|从而|应?依"
            r"|据上|应适用|量刑|没收|审酌|处罚条文|[^。]{0,30}所为，"
        ),
    ),
]
_SECOND_ITEM = re.compile("(?<=。)二、")
_ALLEGATION = re.compile("(?:公诉|起诉|自诉|声请[^，。：]{0,8})意旨[^，。：]{0,4}[：，]")
_CHARGES = re.compile(f"(?:{_NUMBER})?(?:所犯法条：|是?核被告)")
_CONCLUDES = re.compile("(?:[因而]认|[，；]核)被告[^。]{0,60}[涉系][^。]*罪")
_REFERRED = re.compile(
    rf"(?:{_NUMBER}|（.）)?本?案经|(?:{_NUMBER})[^。]{{0,60}}(?:移送|报告|报请|诉由)[^。，]*侦[办查]"
)
_RECORD = re.compile("确定|执行完毕|执毕|[前曾]因|前科|假释")
# What became of another person, or of another charge.
_OTHER_CASE = re.compile("（[^（）]*(?:罪嫌|[涉犯][^（）]*罪|判[决处])[^（）]*）")
_TABLE_GIVES_ORDER = re.compile("处有期|处拘役|处罚金|宣告刑|罪名|罪嫌|主文|所犯法条")
_DEFENDANT = re.compile("被告(?:即[^。]{2,8}?人)?")
_CAPTION_ENDS = re.compile("[上前右][列开]|以上被告|因[^。]{2,20}案件")
_HIDDEN_NAME = re.compile(r"\w[○〇]{1,3}")


def _split_at(pattern: re.Pattern[str], text: str, start: int, end: int) -> Iterator[tuple[Span, bool]]:
    """The spans from `start` to `end`, each with whether it is a match."""
    edges = (edge for match in pattern.finditer(text, start, end) for edge in match.span())
    return zip(pairwise([start, *edges, end]), cycle((False, True)))


def _told_parts(text: str, start: int, end: int) -> Iterator[Part]:
    """An account of the facts, less how the case came to court and any offence that it names."""
    for sentence in _SENTENCE.finditer(text, start, end):
        begin, stop = sentence.span()
        if _REFERRED.match(sentence[0]):
            yield begin, stop, "procedure"
            continue
        charge = _CONCLUDES.search(text, begin, stop)
        told = charge.start() if charge else stop
        for (a, b), is_aside in _split_at(_OTHER_CASE, text, begin, told):
            if is_aside:
                yield a, b, "charge"
            else:
                # An earlier conviction names an offence and a sentence, and is a fact all the same.
                yield from [(a, b, None)] if _RECORD.search(text, a, b) else fact_parts(text, a, b)
        yield told, stop, "charge"


def _item_reason(text: str, at: int, default: LeftOutReason | None) -> LeftOutReason | None:
    return next((reason for reason, words in _ITEM_KINDS if words.match(text, at)), default)


def _mixed_parts(text: str, start: int, end: int) -> Iterator[Part]:
    """Under “facts and reasons”, each item's first words tell which it is. The facts come first."""
    reason: LeftOutReason | None = None
    has_facts = False
    items = {item.start(): item.end() for item in _ITEM.finditer(text[start:end])}
    for a, b in pairwise(sorted({0, *items, end - start})):
        begin, words, stop = start + a, start + items.get(a, a), start + b
        if not has_facts and _ADOPTS.match(text, words, stop):
            reason, has_facts = "procedure", True
            for span, is_correction in _split_at(_CORRECTION, text, begin, stop):
                yield *span, None if is_correction else reason
            continue
        reason = _item_reason(text, words, reason and "reasoning")
        has_facts = has_facts or reason is None
        yield from [(begin, stop, reason)] if reason else _until_reasons(text, begin, stop)


def _until_reasons(text: str, start: int, end: int) -> Iterator[Part]:
    """A short judgment goes on to its evidence and its reasons within one item."""
    for sentence in _SENTENCE.finditer(text, start, end):
        if sentence.start() > start and re.match(
            "[上前][开揭][^，。]{0,4}事实|[讯询]据|是?核被告", sentence[0]
        ):
            yield from _told_parts(text, start, sentence.start())
            yield sentence.start(), end, "reasoning"
            return
    yield from _told_parts(text, start, end)


def _reasons_parts(text: str, start: int, end: int) -> Iterator[Part]:
    """An acquittal has reasons alone, and they begin with what was alleged."""
    alleged = _ALLEGATION.search(text, start, end)
    if alleged:
        charge = _CONCLUDES.search(text, alleged.end(), end)
        item = _SECOND_ITEM.search(text, alleged.end(), end)
        stop = min((one.start() for one in (charge, item) if one), default=alleged.end())
        yield start, alleged.end(), "reasoning"
        yield from _told_parts(text, alleged.end(), start := stop)
    yield start, end, "reasoning"


def _judgment_parts(text: str, start: int, end: int) -> list[Part]:
    """From the order's heading to the judges' signatures."""
    body = _BODY.search(text, start, end)
    if not body:
        return [(start, end, "order")]
    parts: list[Part] = [(start, body.start(), "order"), (*body.span(), "procedure")]
    reasons = _REASONS.search(text, body.end(), end) if body["facts"] else None
    if _adopts(text, body.end(), end) or body["mixed"] or (body["facts"] and not reasons):
        return [*parts, *_mixed_parts(text, body.end(), end)]
    if reasons:
        return [*parts, *_told_parts(text, body.end(), reasons.start()), (reasons.start(), end, "reasoning")]
    return [*parts, *_reasons_parts(text, body.end(), end)]


def _adopts(text: str, start: int, end: int) -> bool:
    """Whether the item that begins here adopts another document's facts."""
    return _ADOPTS.match(text, start + 2 * (text[start + 1 : start + 2] == "、"), end) is not None


def _indictment_parts(text: str, start: int, end: int) -> list[Part]:
    facts = _ALLEGED_FACTS.search(text, start, end)
    if not facts:
        return [(start, end, "procedure")]
    evidence = _EVIDENCE.search(text, facts.end(), end)
    stop = evidence.start() if evidence else end
    named = _CHARGES.search(text, stop, end)
    charge = named.start() if named else end
    return [
        (start, facts.end(), "procedure"),
        *_told_parts(text, facts.end(), stop),
        (stop, charge, "evidence"),
        (charge, end, "charge"),
    ]


def _read(text: str, parts: list[Part]) -> str:
    return "".join(text[start:end] for start, end, reason in parts if reason is None)


def _with_annexes(text: str, parts: list[Part]) -> tuple[list[Part], Doubt | None]:
    """An appended indictment or judgment is read if the court adopts it, and a table if the facts cite it."""
    start, own = parts[-1][1], len(parts)
    doubt: Doubt | None = None
    adoption = next(
        (part for part in parts[3:] if part[2] == "procedure" and _adopts(text, part[0], start)), None
    )
    adopts = adoption is not None or not _read(text, parts)
    annexes = list(_ANNEX.finditer(text, start))
    edges = [*(annex.start() for annex in annexes), len(text)]
    parts = [*parts, (start, edges[0], "procedure")]
    for annex, (begin, end) in zip(annexes, pairwise(edges), strict=True):
        order = _ORDER.search(text, begin, end) if annex["judgment"] else None
        if annex["indictment"]:
            parts += _indictment_parts(text, begin, end) if adopts else [(begin, end, "charge")]
        elif order and adopts:
            parts += [(begin, order.start(), "procedure"), *_judgment_parts(text, order.start(), end)]
        elif annex["table"] and (adopts or "附表" in _read(text, parts)):
            gives_order = _TABLE_GIVES_ORDER.search(re.sub("[─-╿]", "", text[begin:end])) is not None
            parts.append((begin, end, "order" if gives_order else None))
            doubt = "table" if gives_order else doubt
        else:
            parts.append((begin, end, "procedure"))
    if adopts and not _read(text, parts[own:]):
        doubt = "no-facts"
    if not _read(text, parts) and own > 2:
        # Something must be left to read, and the words that adopt a missing annex give nothing away.
        place = parts.index(adoption) if adoption else 2
        begin, end, reason = parts[place]
        stop = text.find("。", begin, end) + 1 or end
        parts[place : place + 1] = [(begin, stop, None), (stop, end, reason)]
    return parts, doubt


def _defendants(text: str, caption_end: int, body: str) -> Iterator[Span]:
    """Nothing parts the names in a caption, so each is as much of it as the order or the facts repeat."""
    stop = _CAPTION_ENDS.search(text, 0, caption_end)
    end = stop.start() if stop else caption_end
    for cue in _DEFENDANT.finditer(text, 0, end):
        at = cue.end()
        while size := max(
            (n for n in range(2, 31) if at + n <= end and text[at : at + n] in body), default=0
        ):
            name = re.split("[（，、]|[男女]\\d", text[at : at + size])[0]
            if len(name) < 2 or (
                at > cue.end() and not re.search(f"(?:^|[。、；与及]){re.escape(name)}", body)
            ):
                break
            yield at, at + len(name)
            at += len(name)


def _compact_outline(text: str) -> Outline | None:
    title = _TITLE.search(text, 0, 60)
    heading = title and (_ALLEGED_FACTS if title["indictment"] else _ORDER).search(text, title.end(), 3000)
    if not title or not heading or "人民法院" in text[:60] or "人民检察院" in text[:60]:
        return None
    signed = _SIGNED.search(text, heading.end())
    end, order = signed.start() if signed else len(text), (0, 0)
    if title["indictment"]:
        parts = _indictment_parts(text, 0, end)
    else:
        parts = [(0, heading.start(), "procedure"), *_judgment_parts(text, heading.start(), end)]
        order = parts[1][:2]
    parts, doubt = _with_annexes(text, parts)
    named = list(_defendants(text, heading.start(), text[order[0] + 2 : order[1]] or _read(text, parts)))
    # A court may hide a name everywhere but in the caption.
    hidden = _HIDDEN_NAME.search(text, *(order if order[1] else (heading.end(), heading.end() + 12)))
    named = named or ([hidden.span()] if hidden else [])
    is_criminal = "民事" not in title[0] and "行政" not in title[0]
    return Outline(parts, True, doubt, heading.start(), order, defendants=tuple(named) * is_criminal)


def outline(text: str) -> Outline | None:
    """None for any other text."""
    if not _TITLE.search("".join(text[:300].split()), 0, 60) or not re.search("主\\s*文|检察署", text[:6000]):
        return None
    places = [at for at, character in enumerate(text) if not character.isspace()]
    found = _compact_outline("".join(text[at] for at in places))
    if found is None:
        return None
    # White space goes with the words before it.
    edges = [0, *places[1:], len(text)]
    return replace(
        found,
        parts=[(edges[start], edges[end], reason) for start, end, reason in found.parts],
        body_start=edges[found.body_start],
        order=(edges[found.order[0]], edges[found.order[1]]),
        defendants=tuple((places[start], places[end - 1] + 1) for start, end in found.defendants),
    )
