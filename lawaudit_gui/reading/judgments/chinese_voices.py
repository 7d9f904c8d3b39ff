"""Who is speaking in each sentence of a Chinese judgment. All text here is folded.

A judgment tells the story up to three times: as alleged, as the court below found it, and as this court
finds it. The drafting rules prescribe the phrase that opens each of these voices.
"""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from lawaudit_gui.reading.judgments.chinese_sentences import (
    NUMBERING,
    SENTENCE,
    evidence_start,
    opens_facts,
)

Voice = Literal[
    "unattributed",
    "alleged",
    "claim",
    "defence",
    "appeal",
    "below",
    "below_reasoning",
    "below_order",
    "found",
    "added",
    "reasoning",
]
_BELOW = (
    r"(?:原审|一审|原一审|原二审|原判决?|[\u4e00-\u9fff]{2,18}法院(?:一审|二审)?|二审(?:法院|判决))"
    r"(?:人民)?(?:法院|判决书?|裁定)?"
)
_FINDS = r"(?:查明|认定|确认)"
# Tried at the start of each sentence. The first that matches decides.
OPENERS: dict[Voice, str] = {
    "reasoning": r"(?:对此，|综上，)?本院(?:经?(?:再审|二审|一审|审[理查]|复核)后?，?)?认为|经?"
    r"(?:本院)?审查，?(?:本院)?认为|(?:[^。，]{0,30}，)?本院(?:综合)?评[判析]"
    r"|(?:关于|对于?|针对)[^。]{0,80}(?:意见|辩解|理由|争议焦点|，经查)|经查，|本案的?争议的?焦点|【"
    r"(?:本院认为|裁判理由)】",
    "added": r"(?:本院)?(?:二审|再审)?(?:经审理)?(?:另|还|又|再|补充)(?:经审理)?查",
    "found": r"(?:现|本案)?经?(?:本院)?经?(?:依法|二审|再审)?(?:开庭|公开)?(?:审理|审查|复核|庭审|侦查)，?"
    rf"(?:本院)?{_FINDS}"
    rf"|经?(?:本院|二审|再审)(?:二审|再审)?(?:依法)?{_FINDS}|[^。]{{0,70}}本院[^。，]{{0,12}}"
    rf"(?:{_FINDS}[^。，]{{0,6}}(?:如下|以下|下列)[^。，]{{0,4}}事实|事实[^。，]{{0,4}}如下)"
    r"|【(?:基本案情|本院查明)】",
    "below_reasoning": rf"{_BELOW}经?(?:审理|审查)?后?，?认为",
    "below": rf"{_BELOW}经?(?:公开|开庭)?(?:审理|审查)?后?{_FINDS}(?!的?事实(?:不清|错误|清楚|有误))",
    "alleged": r"[^。，：]{0,30}(?:公诉机关|检察院|分院|起诉书|自诉人[^。，]{0,8})[^。，：]{0,30}"
    r"(?:指控|控诉)称?(?:[，：\s]|\d|被告人[^，。犯]{2,12}于)",
    "appeal": r"(?:一审|原审)?(?:宣?判决?后|判后)，|[^。，：]{0,40}"
    r"(?:不服[^。]{0,60}(?:上诉|再审|申诉)|上诉(?:称|提出|请求|理由|认为)|申请再审(?:称|的?主要理由)|申诉"
    r"(?:称|提出|理由)|抗诉(?:称|认为|意见|提出))",
    "defence": r"[^。，：]{0,50}(?:辩称|答辩(?:称|意见|认为)|述称|意见称|辩护意见|辩解)"
    r"|[^。，：]{0,20}辩护人[^。，]{0,12}(?:提出|认为)|被告人[^。，]{0,30}对[^。]{0,30}(?:指控|起诉书)",
    "claim": r"[^。，：]{0,60}(?:诉称|提出的?诉讼请求|起诉请求|诉讼请求：|起诉称)",
}
_OPENER = re.compile(
    rf"[\s；”]*{NUMBERING}?(?:" + "|".join(f"(?P<{voice}>{words})" for voice, words in OPENERS.items()) + ")"
)
# Every opener has one of these.
_OPENER_HINT = re.compile("认[为定]|确认|查|指控|控诉|称|辩|上诉|再审|申诉|抗诉|请求|判决?后|本院|焦点|【")
# Where paragraphs were joined with spaces or semicolons, these still begin one.
_RUN_ON = re.compile(r"(?<=[；： ])(?=本院认为|(?:本院)?经(?:依法)?审[理查]查明|上述事实|公诉机关指控[，：])")
_BELOW_ORDER = re.compile(
    r"(?:依照|根据|依据|按照)[^。]{0,12}《[^。]*(?:判决|裁定|认定|判处|判令)|"
    r"(?:原审|一审|原判|据此|遂)[^。，]{0,8}，?(?:判决|裁定|判令)(?:如下|：|驳回|被告)"
)
_LIST_FOLLOWS = re.compile(r"如下|下列|以下|：\s*$|：\s*（?[1一]")
_EXHIBIT = re.compile(
    "证言|陈述|供述|笔录|证[实明据]|书证|物证|鉴定|照片|清单|记录|报告|说明|视频|录像|资料|材料"
    "|[定知解可议]书|凭证|登记表|经过|质证|异议|复印件|发票|收据"
)
_NUMBERED = re.compile(rf"\s*{NUMBERING}|\s*第[一二三四五六七八九十]+[起节笔次]")
_NEW_COUNT = re.compile(
    r"\s*\S{0,5}?(?:\d{4}年|同年)|[^。，]{0,60}(?:罪|事实|部分)(?:\s|[、：](?=\S{0,5}\d{4}年))"
)
_NEXT_COUNT = re.compile(
    rf"(?<=[。\n ]){NUMBERING}(?![^。]{{0,60}}(?:关于|对于|是否|辩|指控))[^。，\n]{{2,70}}"
    r"(?:罪|事实)[。、：]?\s*"
    r"(?:\S{1,3})?\d{4}年\d"
)
DATED = re.compile(r"\d ?年 ?\d{1,2} ?月")


@dataclass(slots=True)
class VoicedSentence:
    start: int
    end: int
    voice: Voice
    is_evidence: bool


def sentence_spans(text: str, start: int, end: int) -> list[tuple[int, int]]:
    edges = {start, end, *(match.end() for match in SENTENCE.finditer(text, start, end))}
    if text.count(" ", start, end) or text.count("；", start, end):
        edges.update(match.start() for match in _RUN_ON.finditer(text, start, end))
    return list(pairwise(sorted(edges)))


def voice_opened_by(sentence: str) -> Voice | None:
    match = _OPENER.match(sentence) if _OPENER_HINT.search(sentence, 0, 100) else None
    return match.lastgroup if match else None  # type: ignore[return-value]


def _next_voice(voice: Voice, sentence: str, seen: set[Voice]) -> Voice:
    opened = voice_opened_by(sentence)
    if voice == "reasoning":
        # A court may weigh the evidence before it states what it finds.
        return "found" if opened == "found" and "found" not in seen else voice
    if opened == "below" and voice == "appeal" and "below" in seen:
        return voice
    if opened == "defence" and voice in ("appeal", "below_order"):
        return "appeal"
    if opened == "added" and voice in ("below_reasoning", "below_order", "appeal"):
        return opened
    if (
        opened in ("reasoning", "added")
        and voice in ("below", "below_reasoning")
        and "本院" not in sentence[:8]
    ):
        return "below_reasoning" if opened == "reasoning" else voice
    if opened == "reasoning" and "本院" not in sentence[:12]:
        # These words open reasoning only once the facts have been told, and 经查 may also add to them.
        is_answer = re.search("辩护|辩解|上诉|焦点", sentence) and not re.search("提供|出示", sentence)
        return (
            opened
            if is_answer and seen & {"found", "alleged"} and voice not in ("appeal", "below_order")
            else voice
        )
    if opened in ("appeal", "defence") and voice in ("found", "added") and "below" in seen:
        return "reasoning"
    if opened in ("defence", "claim", "alleged") and voice in ("below_reasoning", "found", "added"):
        return voice
    if voice not in ("appeal", "found", "added") and ("判" in sentence or "裁定" in sentence):
        is_quoted = voice in ("below", "below_reasoning") or sentence.lstrip().startswith(("原审", "一审"))
        if is_quoted and opened != "appeal" and _BELOW_ORDER.search(sentence):
            return "below_order"
    return opened or voice


def _reopen_count(text: str, rows: list[VoicedSentence]) -> None:
    """A second list of evidence proves a second count, which must stand just before it."""
    for row in reversed(rows):
        if not row.is_evidence or _EXHIBIT.search(text, row.start, min(row.start + 30, row.end)):
            return
        row.is_evidence = False


def voiced_sentences(text: str, start: int, end: int) -> list[VoicedSentence]:
    """Each sentence with its voice, and whether it belongs to the evidence."""
    rows: list[VoicedSentence] = []
    voice: Voice = "unattributed"
    seen: set[Voice] = set()
    in_list, resume = False, start
    for a, b in sentence_spans(text, start, end):
        if b <= resume:
            continue
        a = max(a, resume)
        sentence = text[a:b]
        # An exhibit may be a party's 辩解, or another court's findings.
        is_exhibit = in_list and _NUMBERED.match(sentence) and _EXHIBIT.search(sentence, 0, 30)
        following = voice if is_exhibit else _next_voice(voice, sentence, seen)
        # A list of evidence quotes what the parties said.
        is_quoted = following in ("defence", "claim") and voice in ("found", "added", "below")
        in_list = in_list and (following == voice or is_quoted)
        voice = voice if in_list else following
        seen.add(voice)
        if voice == "reasoning" and "found" in seen:
            # A court may weigh each count before it tells the next.
            count = _NEXT_COUNT.search(text, a, end)
            rows.append(VoicedSentence(a, resume := count.start() if count else end, voice, False))
            voice, in_list = "found", False
            continue
        opens = evidence_start(sentence)
        # A list may follow a sentence that names the evidence and does not announce one.
        is_item = bool(
            _NUMBERED.match(sentence)
            and _EXHIBIT.search(sentence, 0, 30)
            and not DATED.search(sentence, 0, 20)
        )
        in_list = in_list or (is_item and (opens is not None or bool(rows and rows[-1].is_evidence)))
        if opens is None:
            if in_list and (number := _NUMBERED.match(sentence)):
                count = _NEW_COUNT.match(sentence, number.end())
                in_list = not count or bool(_EXHIBIT.search(sentence, 0, max(count.end(), 45)))
            rows.append(VoicedSentence(a, b, voice, in_list and not opens_facts(sentence)))
            in_list = rows[-1].is_evidence
            continue
        if in_list and "事实" in sentence[opens : opens + 16]:
            _reopen_count(text, rows)
        rows += [VoicedSentence(a, a + opens, voice, in_list), VoicedSentence(a + opens, b, voice, True)]
        in_list = _LIST_FOLLOWS.search(sentence) is not None or (in_list and bool(_NUMBERED.match(sentence)))
    return rows
