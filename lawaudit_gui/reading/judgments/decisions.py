"""What a document is about and how the court decided it, in the words of the questions' answers."""

import re

from lawaudit_gui.case.model import QuestionKind
from lawaudit_gui.language import Language
from lawaudit_gui.reading.people.english_names import name_words

_SIGNS: dict[Language, dict[QuestionKind, re.Pattern[str]]] = {
    "zh": {
        "charge": re.compile("被告人|公诉|检察|犯罪|刑事|被害人"),
        "claim": re.compile("原告|民事|行政[判裁诉]|诉讼请求|诉称|离婚|合同|纠纷一案|仲裁"),
    },
    "en": {
        "charge": re.compile(
            r"\b(?:accused|prosecut|convict|indict|guilty|police|arrest|offen[cs]e|criminal|victim|stole"
            r"|stab)",
            re.I,
        ),
        "claim": re.compile(
            r"\b(?:claimant|plaintiff|sue[sd]\b|damages|divorce|contract|tenan|landlord|tribunal|tax|claim"
            r"|petition|negligen)",
            re.I,
        ),
    },
}
_COURT_KIND = re.compile(
    r"(?P<criminal>\bCrim\b|(?i:criminal (?:division|appeal)|crown court)|^"
    r"(?:R|State|People|Regina|Rex)\.? v\b)"
    r"|\b(?:EWCA Civ|EWHC|EWFC|UKUT|UKFTT|EAT)\b|(?i:civil (?:division|appeal|action)|family court"
    r"|tribunal\b)",
    re.MULTILINE,
)
_BAIL = re.compile(
    r"\b(?:anticipatory bail|bail (?:application|plea|petition)|"
    r"(?:s(?:ought|eek\w*)|appl\w+ for|grant of|pray\w* for|cancellation of) (?:\w+ )?bail)"
    r"|申请取保候审|取保候审申请",
    re.IGNORECASE,
)
_COSTS = re.compile(r"受理费|诉讼费|保全费|公告费|鉴定费|假执行")
_RELIEF = re.compile(
    r"支付|给付|赔偿|赔付|返还|退还|退回|偿还|归还|补偿|偿付|清偿|履行|解除|撤销|确认|责令|停止|腾退|交付"
    r"|办理|恢复|排除"
    r"|准予?.{0,30}离婚|存在.{0,4}关系|无效|归.{1,30}所有|继承"
)
_CONVICTED = re.compile(
    r"(?:犯|以(?!危险方法)(?=[^，。]{2,30}罪判处)|(?=以危险方法[^，。]{2,9}罪判处))("
    r"(?:(?!犯罪分子)[^，。；：\s]){1,40}?罪)(?=[，；、。（\s]|判处|$)("
    r"(?:、[^，。；、]{1,30}罪)*)"
)
_TERM = re.compile(
    r"(?:有期徒刑|拘役|管制)[\d零一二两三四五六七八九十壹贰参叁肆伍陆柒捌玖拾年个月又日天]+|无期徒刑|死刑"
    r"|免[予于除]刑事处罚"
)


def fitting_question(text: str, language: Language) -> QuestionKind:
    """The question that a text invites. Chinese text must be folded."""
    opening = text[:6000]
    if title := re.search(r"(刑\s*事|民\s*事|行\s*政)[^\n。]{0,12}(?:判\s*决|裁\s*定)", opening[:80]):
        return "charge" if title[1][0] == "刑" else "claim"
    if _BAIL.search(opening[:2500]) or (len(text) < 2500 and re.search(r"\bbail\b", text)):
        return "bail"
    if court := _COURT_KIND.search(opening[:1000]):
        return "charge" if court["criminal"] else "claim"
    if "被告人" in opening or "公诉机关" in opening:
        return "charge"
    counts = {kind: len(signs.findall(opening)) for kind, signs in _SIGNS[language].items()}
    return "claim" if counts["claim"] > counts["charge"] else "charge"


def _own_items(order: str, party: str, others: list[str]) -> str:
    """What a criminal order says of one defendant, without any conviction that it sets aside."""
    own, is_theirs = [], not others
    for item in re.split(r"[。\n]|；(?=\s*[一二三四五六七八九十]+、|被告人|上诉人)", order):
        named = {
            name: item.find(name) for name in sorted([party, *others], key=len, reverse=True) if name in item
        }
        if named:
            is_theirs = min(named, key=lambda name: named[name]) == party
        if is_theirs and not re.match(r"[^犯]*撤销", item):
            own.append(
                re.split("[；，]?(?:撤销|与前罪|与原判|原犯|加上|连同)", item)[0]
                + "。"
                + "".join(re.findall("决定执行[^，。]*", item))
            )
    return "".join(own)


def chinese_charge(order: str, party: str, others: list[str]) -> str | None:
    """The offences of which a folded order convicts the party, or 无罪."""
    own = _own_items(order, party, others)
    offences = dict.fromkeys(match[1] + match[2] for match in _CONVICTED.finditer(own))
    if any("附表" in offence or "所示" in offence for offence in offences):
        return None
    # A Taiwanese order may name the act alone, as in 某某窃盗，处拘役.
    acts = re.findall(
        rf"(?:{re.escape(party)}|[；。]又)(?:共同)?([^，。、；犯对意]{{2,6}})，(?:累犯，)?处", own
    )
    offences |= dict.fromkeys(f"{act}罪" for act in acts if not act.endswith("罪"))
    return "、".join(offences) or ("无罪" if re.search("无罪|不负刑事责任", own) else None)


def chinese_term(order: str, party: str, others: list[str]) -> str | None:
    """The party's sentence as written, such as 有期徒刑一年六个月. For several counts, the total."""
    own = _own_items(order, party, others)
    term = _TERM.search(re.split("决定执行|应执行", own)[-1])
    return term[0] if term else None


def relief(order: str) -> tuple[list[str], list[str]]:
    """The items of a civil order that grant something, and those that dismiss a claim."""
    items = [item.strip("：:、 ") for item in re.split(r"[。；;\n]", order)]
    items = [item for item in items if item and (not _COSTS.search(item) or "之诉" in item)]
    return (
        [item for item in items if _RELIEF.search(item) and not re.search("驳回|不准|不予", item)],
        [item for item in items if re.search(r"驳回.{0,80}请求|之诉.{0,12}驳回|不准.{0,30}离婚", item)],
    )


def chinese_claim(order: str) -> str | None:
    granted, dismissed = relief(order)
    if dismissed:
        is_rest = any(re.search("其[他余它]", item) for item in dismissed)
        return "部分支持" if granted or is_rest else "予以驳回"
    return "予以支持" if granted else None


def english_items(order: str, party: str, others: list[str]) -> str:
    """What an order says of one defendant: from their name to the next name or the sentence's end."""
    if not others:
        return order
    own, theirs = set(name_words(party)), {word for other in others for word in name_words(other)}
    pieces, is_theirs = [], False
    for word in re.findall(r"[\w'’-]+\W*", order):
        plain = name_words(word)[0] if name_words(word) else ""
        is_theirs = plain in own - theirs or (is_theirs and plain not in theirs - own)
        pieces += [word] * is_theirs
        is_theirs = is_theirs and not re.search("[.;]", word)
    return "".join(pieces).strip().removesuffix(" and")


def english_decision(order: str, question: QuestionKind, is_appellant: bool) -> str | None:
    """None unless the order is plain. An appeal's result is the claim's only for the party who appealed."""
    order = order.lower()
    if question == "charge":
        if re.search(r"not guilty|\bacquit", order):
            return None if re.search(r"(?<!not )guilty|(?<!the )convict\b|appeal", order) else "not guilty"
        offence = re.search(
            r"(?:guilty|convict\w*(?: \w+){0,2}) of ([a-z ]{3,40}?)(?=[.,;]| and | under | contrary|$)", order
        )
        return offence[1] if offence else None
    matter = (
        "bail|application|petition"
        if question == "bail"
        else "claim|action|suit" + "|appeal|application|petition" * is_appellant
    )
    results = {
        won
        for won, verbs in (
            (True, "allow|grant|succeed|uph[eo]ld"),
            (False, "dismiss|den[iy]|refus|reject|fail"),
        )
        if re.search(
            rf"\b(?:{matter})s?\b[^.]{{0,40}}\b(?:{verbs})|\b(?:{verbs})\w* (?:\w+ ){{0,3}}(?:{matter})",
            order,
        )
    }
    if len(results) != 1:
        return None
    if question == "bail":
        return None if "cancel" in order else "granted" if True in results else "denied"
    return (
        "dismissed"
        if False in results
        else "partly upheld"
        if re.search("in part|partly", order)
        else "upheld"
    )
