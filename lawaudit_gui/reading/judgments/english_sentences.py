"""English sentences in which a court gives its own order or opinion.

Tense and voice tell them from the history of a case: “the appeal is dismissed” is this court's order,
and “the District Court dismissed the appeal” is a fact.
"""

import re

from lawaudit_gui.case.model import LeftOutReason

# Every pattern below needs one of these, and most sentences of facts have none.
HINT = re.compile(
    r"grant|den[iy]|reject|refus|dismiss|allow|cancel|uph[eo]ld|affirm|confirm|revers|quash|remand|remit"
    r"|convict|adopt"
    r"|acquit|award|"
    r"vacat|aside|bail|finds|guilty|liable|fail|succe|order|judge?ment|dispos|sentence|\b(?:we|i|our|my)\b",
    re.IGNORECASE,
)
_MATTER = (
    r"(?:appeals?|petitions?|applications?|claims?|motions?|suits?|actions?|complaints?|revisions?"
    r"|references?|judge?ments?|"
    r"orders?|decisions?|decrees?|convictions?|sentences?|bail|relief|permission|leave|case|matter|cause"
    r"|writ|rule|"
    r"assessments?|penalt(?:y|ies)|connection|awards?|counterclaims?|pleas?|requests?)"
)
_DISPOSED = (
    r"(?:allowed|dismissed|granted|denied|refused|rejected|upheld|affirmed|confirmed|reversed|quashed"
    r"|vacated|remanded|"
    r"remitted|set aside|struck out|disposed of|restored|cancell?ed|made absolute)"
)
_ADVERBS = (
    r"(?:,? (?:\w+ly|hereby|therefore|thus|also|too|now|both|all|in part|as a result|in the result))*,?"
)
_NUMBER = r"^\W*(?:\(?\w{1,3}[.)]\s*|held: *)?"
_ORDER = re.compile(
    rf"{_NUMBER}(?:\w+ ){{0,2}}{_MATTER}(?: \w+ly)? {_DISPOSED}"
    r"(?: (?:in part|with(?:out)? \w+|accordingly))?\W*$"
    rf"|{_NUMBER}(?:{_DISPOSED}(?: in part)?(?:,? and |, )?)+\W*$|{_NUMBER}(?:it is )?"
    r"(?:so |hereby )?ordered(?: accordingly| that|\W*$)"
    rf"|{_NUMBER}(?:there (?:will|shall) be )?judge?ment (?:is |will be |shall be )?(?:entered |given )?"
    r"(?:for|in favou?r of|against)\b"
    rf"|{_NUMBER}(?:verdict:? )?(?:not )?guilty\W*$|\bno order as to costs\b"
    rf"|\b{_MATTER}\b[^;]{{0,160}}?\b(?:is|are|stands?|(?:must|will|shall|should){_ADVERBS} "
    rf"(?:be|stand)){_ADVERBS}(?: (?:liable )?to be)? {_DISPOSED}(?! by (?:a|this) common)"
    rf"|\b(?:appeals?|claims?|petitions?|applications?){_ADVERBS}(?: must| will)?{_ADVERBS} "
    r"(?:fails?|succeeds?)\b(?! to)"
    r"|\b(?:we|I|(?:the|this) (?:court|tribunal|board)(?= \w+s\b| hereby| will| therefore))"
    rf"{_ADVERBS}(?: would| will| shall| must| do)?{_ADVERBS} (?:"
    r"(?:allow|dismiss|grant|deny|denie|refuse|reject|uphold|affirm|confirm|reverse|quash|vacate|remand|remit"
    r"|restore|adopt)e?s?\b"
    rf"(?:[^;]{{0,60}}\b{_MATTER}\b|\W*$| and | in part)|(?:acquit|convict|sentence|award)s?\b|sets? aside"
    r"|finds? [^;]{0,60}\b(?:guilty|liable)\b|finds? (?:for|in favou?r of)\b|(?:enter|give)s? judge?ment)"
    rf"|\b(?:is|are){_ADVERBS} (?:quashed|set aside|dismissed|allowed with)\b(?! (?:by|as|for|from))"
    rf"|\b(?:is|are){_ADVERBS}(?: not)? guilty of\b"
    rf"|\bannounced that the {_MATTER} would be {_DISPOSED}"
    r"|\b(?:defendants?|accused|appellants?|applicants?|petitioners?|s?he|you) "
    rf"(?:is|are|shall be|be){_ADVERBS} "
    r"(?:acquitted|convicted|sentenced|found (?:not )?guilty|(?:released|enlarged) on bail)",
    re.IGNORECASE,
)
_OPINION = re.compile(
    r"\b[Ii]n (?:our|my) (?:\w+ )?(?:view|opinion|judge?ment)\b|\b(?:[Ww]e|I)"
    r"(?: \w+ly| therefore| thus| do not| cannot| also)? "
    r"(?:have (?:concluded|decided|reached|come to the)|hold|conclude|find (?:that|no)|agree|disagree|accept"
    r"|reject|see no|(?:are|am) (?:not |\w+ly )?"
    r"(?:satisfied|persuaded|unable to (?:agree|accept)|of the (?:\w+ )?(?:view|opinion)))\b"
)
# Someone else is speaking, or the order is only a possibility.
_REPORTED = re.compile(
    r"\b(?:submit|contend|argu|pray|ask|urg|seek|sought|request|said|says|stat|told|wrote|provid|held|order"
    r"|direct|conclud|claim|alleg|assert|maintain)"
    r"\w* (?:\w+ ){0,4}that\b|\b(?:if|whether|unless|until|where|when)\b|[“\"]",
    re.IGNORECASE,
)
_DECIDED = r"(?:grant|den[iy]|reject|refus|dismiss|allow|cancell?|uph[eo]ld|quash|declin)\w*"
# A summary tells the decision in the past tense, but gives no date and names no lower court.
_SUMMARY = re.compile(
    r"\b(?:the|this) (?:high |supreme |appeal |appellate )?"
    r"(?:court|judge|bench|tribunal)\b(?!['’]s| had)[^;]*?"
    rf"\b(?:{_DECIDED} (?:\w+ ){{0,3}}(?:bail|{_MATTER})|(?:acquitted|convicted) |set aside"
    rf"|released? .{{0,30}}on bail|no grounds?)"
    r"|^\W*(?:\w+, )?(?:the )?(?:\w+ )?(?:bail|appeal|application|petition|plea|claim|relief) (?:\w+ )?"
    rf"(?:was|were){_ADVERBS} {_DISPOSED}"
    r"|\b(?:jury|court) found [\w ]{1,30} guilty"
    rf"|\bwas{_ADVERBS} (?:granted|denied|refused) (?:\w+ )?bail",
    re.IGNORECASE,
)
_HISTORY = re.compile(
    r"\b(?:19|20)\d\d\b|\b(?:trial|lower|district|regional|sessions|county|crown|special) (?:court|judge)"
    r"|magistrate",
    re.IGNORECASE,
)
_EARLIER = re.compile(
    r"co-?accused|previous|prior|earlier|already|initially|had been|challeng|\bafter\b|\bbut\b", re.IGNORECASE
)
_CHARGED = re.compile(
    r"\b(?:(?:was|were|is|are|been|stands?)(?: \w+ly)? "
    r"(?:(?:convicted|acquitted|found guilty)\b[^.;]{0,80}? of"
    r"|charged with|indicted for)|plead(?:ed|s) (?:not )?guilty[^.;]{0,60}? to|faces? \w+ "
    r"(?:counts?|charges?) of) "
)
_RECORD = re.compile(r"previous|prior|earlier|formerly|\bhad\b", re.IGNORECASE)
_COURT_ACTS = re.compile(
    r"\b(?:the|this) (?:high |supreme )?court(?:,| \w+ed\b| found| took| held)", re.IGNORECASE
)


def reason_for(sentence: str) -> LeftOutReason | None:
    """Whether a sentence is the court's own order or opinion."""
    if not HINT.search(sentence):
        return None
    spaced = re.sub(",(?=[a-z])", ", ", sentence[:1500])
    for reason, pattern in (("order", _ORDER), ("reasoning", _OPINION)):
        match = pattern.search(spaced)
        if match and not _REPORTED.search(
            spaced, 0, match.start() + (match.end() - match.start()) * (reason == "order")
        ):
            return reason  # type: ignore[return-value]
    return None


def names_charge(sentence: str) -> bool:
    """Whether a sentence gives the offence in this case, and not an earlier conviction."""
    return any(
        not _RECORD.search(sentence, max(match.start() - 80, 0), match.end())
        for match in _CHARGED.finditer(sentence)
    )


def summarises_decision(sentence: str) -> bool:
    """Whether a sentence near the end of a short summary tells how the case was decided."""
    if not HINT.search(sentence) or not (match := _SUMMARY.search(sentence[:1500])):
        return False
    court = _COURT_ACTS.search(sentence)
    if court and court.start() <= match.end():
        return not _HISTORY.search(sentence, 0, court.start())
    return not _HISTORY.search(sentence) and not _EARLIER.search(sentence)
