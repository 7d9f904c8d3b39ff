"""Where a Chinese job title begins, with its employer and rank: 某公司副经理 in 收受某公司副经理马某的钱.

Chinese has no spaces or articles to show that edge, so it is accepted only where it is plain.
"""

import re

from lawaudit_gui.case.text import Span
from lawaudit_gui.reading.people.finder import find_people

EMPLOYER = (
    "公司|集团|工厂|厂|局|厅|小学|中学|大学|学校|学院|医院|银行|超市|酒店|宾馆|商店|店|村委会|居委会|村|政府|派出所|所|队"
    "|合作社|社|站|中心|矿|市场|俱乐部|摊位|吧|库|部|处|科|工地|校|院|班|室|会|行|单位|出租车|的士车?|滴滴车?|货车|公交车"
)
_DEPARTMENT = "财务|销售|采购|采供|项目|片区|执法|执行|信贷|业务|现金|客户|部门|车间|仓库|治安|交通"
_RANK = "(?:原|副|总|实际|值班|现场|常务|代理|高级|个体|执业)*"
_LONGEST = 40

# A field of a profile, or a predicate, is all about the job once these opening words are passed.
_LEAD_IN = re.compile(r"(?:原|现|捕前|案发前|案发时)?(?:[系是为任](?:一[名个位])?(?:退休)?|职业[：:]?)")
_FIELD_WORKPLACE = re.compile(rf".*(?:{EMPLOYER}).{{0,20}}|{_RANK}")

# Inside the story, a title follows a pause, a verb that takes a person, or a preposition that opens a clause.
_PAUSES = "，。；：,;:（(\n "
_VERB = re.compile(
    "收受|骗取|索取|指使|指派|安排|联系|找到|通过|要求|殴打|打伤|砍伤|抢劫|威胁|伙同|纠集|委托|邀约|送给|交给|借用|取得"
    "|根据|按照|看见|看到|发现|遇到|造成|致使|辱骂|推搡|阻碍|时任|被害人|被告人|证人|得知|结识|认识"
)
_PREPOSITION = re.compile(r"(?:[遂便又再即并在后]|随后|先后|多次|分别)*(?:[向与被由给对将让致]|按(?!摩))")
_WORKPLACE = re.compile(
    rf"(?:(?:(?![在到至将把被向与给对从了的为以及让等因于其过往着且或并是系、）)年]).){{0,24}}(?:{EMPLOYER}|”)的?)?"
    rf"{_RANK}(?:{_DEPARTMENT})*{_RANK}"
)


def _is_noun_phrase(words: str) -> bool:
    """False where the dictionary finds a verb of one character, or opens with a verb, adverb or time."""
    import rjieba

    (first, tag), *rest = rjieba.tag(words, False)
    opens_well = tag[0] not in "vdpctf" or re.fullmatch(f"{_DEPARTMENT}|{_RANK}|的士|滴滴?", first)
    return bool(opens_well) and not any(len(word) == 1 and tag in ("v", "p") for word, tag in rest)


def _start_in_story(text: str, term: int) -> int | None:
    reach = max(0, term - _LONGEST)
    pause = max(text.rfind(mark, reach, term) for mark in _PAUSES) + 1
    names = (end for person in find_people(text) if not person.organisation for _, end in person.mentions)
    name = max((end for end in names if reach < end <= term), default=0)
    start = max(pause, name, *(verb.end() for verb in _VERB.finditer(text, reach, term)))
    preposition = _PREPOSITION.match(text, start, term)
    if preposition:
        start = preposition.end()
    elif start < reach or (name and start == name):
        return None
    is_plain = start == term or (
        _WORKPLACE.fullmatch(text, start, term) and _is_noun_phrase(text[start:term])
    )
    return start if is_plain else None


def title_start(text: str, term: Span, description: Span) -> int | None:
    """Where the title that ends with this term begins, or None if that is not plain."""
    if description[0] >= term[0] or description[1] != term[1]:
        return _start_in_story(text, term[0])
    field = max(description[0], *(text.rfind(mark, 0, term[0]) + 1 for mark in "，。；"))
    if lead_in := _LEAD_IN.match(text, field, term[0]):
        return lead_in.end()
    return field if _FIELD_WORKPLACE.fullmatch(text, field, term[0]) else None
