"""The parts of a judgment in Chinese from Hong Kong or Macao, by its headings. All text here is folded."""

import re
from collections.abc import Iterator

from lawaudit_gui.case.model import LeftOutReason
from lawaudit_gui.case.text import HAN, Span, trimmed
from lawaudit_gui.reading.judgments.chinese_sentences import NUMBERING, SENTENCE, fact_parts
from lawaudit_gui.reading.judgments.parts import Doubt, Outline, Part

_COURT = re.compile(r"(?:香\s*港|澳\s*门)[^。]{0,40}(?:法\s*院|法\s*庭|审裁处)")
_HEADINGS = {
    "facts": "(?:[控辩]方|承认|同意的?|案件|事实)?(?:案情|事实|背景)(?:撮要|概要|摘要|部分)?|控罪详情|引言"
    "|前言"
    "|[获已]证明?[之的]?事实|案情叙述",
    "order": "裁决|判决|命令|结论|判刑|决定|总结",
    "reasoning": "(?:证据|法律)?(?:分析|讨论|评估)|法律(?:原则|部分|适用)|(?:判刑|上诉|裁决)?理由(?:说明)?"
    "|求情(?:陈[词辞])?"
    "|轻判请求|(?:判刑|量刑)(?:考虑|原则|指引)|量刑|本[席庭]的?(?:考虑|意见|看法)",
}
_HEADING = re.compile(
    rf"^ *(?:{NUMBERING}|[A-Z]\.)? *(?:"
    + "|".join(f"(?P<{kind}>{words})" for kind, words in _HEADINGS.items())
    + r")(?: *（[^\n]{1,12}）)? *：? *$\s*",
    re.MULTILINE,
)
# The first line of running text ends the caption.
_PROSE = re.compile(r"^[^\n]{8,}。", re.MULTILINE)
_COURTS_VOICE = re.compile("本庭|求情|量刑|判[刑囚监]|判处|被判|监禁")
_NAMES_OFFENCE = re.compile(
    r"[」”）]罪|(?:承认|否认|面对|被控)[^。]{0,40}罪|罪名|认罪|控罪[一二三四五\d][^，。]{0,6}[是有]"
)
_RECORD = re.compile("过往|曾|案底|定罪[纪记]录")
_VERSUS = re.compile(r"^\s*[诉对]\s*$", re.MULTILINE)
_NAME_LINE = re.compile(rf"\s*([{HAN}]{{2,4}})(?:[ \t]*（[^\n]*|[ \t]+[^\n：]*被告人?)?[ \t]*$", re.MULTILINE)


def _told_parts(text: str, start: int, end: int) -> Iterator[Part]:
    for sentence in SENTENCE.finditer(text, start, end):
        if "本席" in sentence[0] or (_COURTS_VOICE.search(sentence[0]) and not _RECORD.search(sentence[0])):
            yield *sentence.span(), "reasoning"
        elif _NAMES_OFFENCE.search(sentence[0]) and not _RECORD.search(sentence[0]):
            yield *sentence.span(), "charge"
        else:
            yield from fact_parts(text, *sentence.span())


def _defendants(text: str, end: int) -> Iterator[Span]:
    """The names on the lines below 诉, where the Region prosecutes."""
    line = _VERSUS.search(text, 0, end) if "刑事" in text[:end] else None
    while line and (line := _NAME_LINE.match(text, line.end(), end)):
        yield trimmed(text, line.span(1))


def outline(text: str) -> Outline | None:
    """None for any other text."""
    prose = _PROSE.search(text)
    if not prose or not _COURT.search(text, 0, min(prose.start(), 300)) or "人民法院" in text[:60]:
        return None
    headings = list(_HEADING.finditer(text, text.rfind("\n", 0, max(prose.start() - 1, 0)) + 1))
    start = min([prose.start(), *(heading.start() for heading in headings[:1])])
    edges = [*(heading.start() for heading in headings), len(text)]
    parts: list[Part] = [(0, start, "procedure"), *_told_parts(text, start, edges[0])]
    order, is_deciding = (0, 0), False
    for heading, end in zip(headings, edges[1:], strict=True):
        # Among the reasons, “background” heads the defendant's plea in mitigation.
        is_deciding = is_deciding or heading.lastgroup != "facts"
        reason: LeftOutReason = "order" if heading.lastgroup == "order" else "reasoning"
        if is_deciding:
            parts.append((heading.start(), end, reason))
            order = (heading.start(), end) if reason == "order" else order
        else:
            parts += [(*heading.span(), "procedure"), *_told_parts(text, heading.end(), end)]
    doubt: Doubt | None = None
    if not any(reason is None and end - begin > 5 for begin, end, reason in parts):
        doubt = "no-facts"
    elif not is_deciding or headings[0].lastgroup != "facts":
        doubt = "mixed"
    return Outline(parts, True, doubt, start, order, defendants=tuple(_defendants(text, start)))
