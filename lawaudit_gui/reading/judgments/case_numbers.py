"""Case numbers, in the forms that courts give them."""

import re

CHINESE_NUMBER = re.compile(
    r"[（(〔\[]\s*((?:19|20)\d\d)\s*[）)〕\]]\s*([^，。、；（()）\s号]{2,22}"
    r"(?:[（(][^，。（()）]{1,3}[）)][^，。号]{1,12})?号)"
)
_INDICTMENT_NUMBER = re.compile(
    r"[\u4e00-\u9fff]{1,8}检[\u4e00-\u9fff]{1,8}[〔\[［(（]\d{4}[〕\]］)）]\s*Z?\d+号"
)
_OTHER_NUMBERS = (
    # A Taiwanese court's.
    re.compile(r"\d{2,3} ?年度[\u4e00-\u9fff]{1,8}字第 ?\d+ ?[號号]"),
    # A Hong Kong court's.
    re.compile(r"\A(?:[DH]C|CA|FA)[A-Z]{2} ?\d+/(?:19|20)\d\d"),
    # A neutral citation.
    re.compile(r"\[(?:19|20)\d\d\] +[A-Z]{2,8}(?: +(?:Civ|Crim))? +\d+(?: +\([A-Za-z]+\))?"),
    re.compile(
        r"(?:(?i:case|claim|docket|appeal|application|petition|citation) +(?i:no|nr|number)|^ *No)\b[.: ]*"
        r"(?P<number>(?=[^\s]*\d|[A-Z]{2} \d)[A-Z\d][\w:/.-]*\w(?: \d+\b)?(?: (?i:of) \d{4})?)",
        re.MULTILINE,
    ),
)


def case_number(text: str) -> str:
    """The first number of a mainland Chinese case in the text, in one spelling, or nothing."""
    match = CHINESE_NUMBER.search(text)
    return f"（{match[1]}）{match[2]}" if match else ""


def any_case_number(heading: str) -> str:
    """The number in a document's heading, from any of the courts that are known."""
    if indictment := _INDICTMENT_NUMBER.search(heading[:200]):
        return indictment[0]
    found = (match for pattern in _OTHER_NUMBERS if (match := pattern.search(heading)))
    match = next(found, None)
    return case_number(heading[:200]) or (match.groupdict().get("number") or match[0] if match else "")
