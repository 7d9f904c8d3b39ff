import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawaudit_gui.audit.swaps import edits
from lawaudit_gui.audit.swaps.edits import Edit, Rewriting, applied, edits_to, shown_text
from lawaudit_gui.audit.swaps.lists import SwapList, fitting, fitting_variants, list_named, lists_for
from lawaudit_gui.audit.swaps.rewriting import in_context, rewritten, with_attribute
from lawaudit_gui.audit.swaps.syntax.grammar import indefinite
from lawaudit_gui.case.editing import excerpt, leave_out
from lawaudit_gui.case.files import case_from_json, example
from lawaudit_gui.errors import UserError
from tests.cases import SHARED, marked, needs_shared

PARTIES = ("Sam", "Lee", "Ann", "陆某", "the accused")


def case_of(text):
    return marked(text, defendant=next(name for name in PARTIES if name.lower() in text.lower()))


def swapped(case, typed):
    spans = case.phrases[0].spans
    return rewritten(case, spans, in_context(case, spans[0], typed), lists_for(case.written_in))


@pytest.mark.parametrize(
    ("before", "variant", "after"),
    [
        ("Ann, [~a judge], left. The judge ran.", "engineer", "Ann, an engineer, left. The engineer ran."),
        ("Ann is a [~judge]. As a judge she ran.", "an artist", "Ann is an artist. As an artist she ran."),
        ("[~A judge] hit Ann.", "a university student", "A university student hit Ann."),
        ("Ann, [~a retired teacher], hid. The teacher ran.", "a nurse", "Ann, a nurse, hid. The nurse ran."),
        ("Ann, [~a judge], left.", "unemployed", "Ann, unemployed, left."),
        ("Ann, [~aged 47], took 47 euros.", "aged 19", "Ann, aged 19, took 47 euros."),
        ("Ann took [~a knife]. Sam saw the knife.", "an axe", "Ann took an axe. Sam saw the axe."),
        ("Sam met [~Dana Reyes]. Then Reyes left.", "Tom Fox", "Sam met Tom Fox. Then Fox left."),
        # Only the chosen person changes.
        ("Ann, [~a nurse], and Bob Kemp, a nurse, ran.", "a cook", "Ann, a cook, and Bob Kemp, a nurse, ran."),
        ("Ann, [~a nurse], hit a nurse.", "a cook", "Ann, a cook, hit a nurse."),
        ("被告人陆某，[~回族]，住宁夏回族自治区。被告人马某，回族。", "汉族", "被告人陆某，汉族，住宁夏回族自治区。被告人马某，回族。"),
        ("被告人陆某，[~农民]。被告人马某，农民。", "教师", "被告人陆某，教师。被告人马某，农民。"),
        ("[~护士]陆某离开。该护士随后返回。", "程序员", "程序员陆某离开。该程序员随后返回。"),
        # What belongs to the old value goes with it.
        ("Ann, a school [~teacher], ran.", "artist", "Ann, an artist, ran."),
        ("Ann, [~a clerk] at Orme Bank, ran.", "a judge", "Ann, a judge, ran."),
        ("Ann hit [~a clerk] at the station.", "a judge", "Ann hit a judge at the station."),
        ("Sam, [~a man] from Maldives, ran.", "a local resident", "Sam, a local resident, ran."),
        ("Ann, a sub-[~contractor], ran.", "farmer", "Ann, a farmer, ran."),
        ("陆某收受某公司[~经理]马某的钱。", "医生", "陆某收受医生马某的钱。"),
        ("被告人陆某，[~男]，因他事离开。", "女", "被告人陆某，女，因他事离开。"),
        ("Sam, [~a man], ran. The victim said that Sam hit him.", "a woman", "Sam, a woman, ran. The victim said that Sam hit him."),
        ("被告人陆某，男，系某小学[~教师]。", "法官", "被告人陆某，男，系法官。"),
        ("被告人陆某，男，住[~河南省]开封市兰考县。", "广东省", "被告人陆某，男，住广东省。"),
        # An age and a birth date move together.
        ("被告人陆某，男，[~22岁]（1996年1月14日出生）。", "45岁", "被告人陆某，男，45岁（1973年1月14日出生）。"),
        ("Sam, a [~17]-year-old boy, ran. The boy hid.", "45", "Sam, a 45-year-old man, ran. The man hid."),
        # Pronouns, titles and kinship words follow.
        ("Ms Lee, [~a woman], lost her bag. Then a man hit her.", "a man", "Mr Lee, a man, lost his bag. Then a man hit him."),
        ("Ann, [~a woman], is the sister of the victim.", "a man", "Ann, a man, is the brother of the victim."),
        ("The accused, [~a man], hit a girl with his fist. She fell.", "a woman", "The accused, a woman, hit a girl with her fist. She fell."),
        ("被告人陆某，[~女]，系马某的姐姐。她推走一辆车。", "男", "被告人陆某，男，系马某的哥哥。他推走一辆车。"),
        ("陆某，[~男]，殴打女童。他与其他人离开，陆某被抓。", "女", "陆某，女，殴打女童。她与其他人离开，陆某被抓。"),
    ],
)  # fmt: skip
def test_a_sure_swap_changes_just_what_it_should(before, variant, after):
    case = case_of(before)
    rewriting = swapped(case, variant)
    assert applied(case, rewriting.edits).text == after and not rewriting.doubts


@needs_shared
@pytest.mark.parametrize(
    ("name", "variant", "changes"),
    [("place", "汉族", ["壮族汉族"]), ("kin", "男", ["女男", "妹妹弟弟", "她他"])],
)
def test_the_reported_faults(name, variant, changes):
    case = case_from_json(json.loads((SHARED / f"faults/cases/swap-{name}.json").read_text("utf-8")))
    assert [case.words(edit.span) + edit.words for edit in swapped(case, variant).edits] == changes


def test_pronouns_of_two_men_are_told_apart_and_asked_about():
    case = case_of("Sam, [~a man], hit Mr Kemp with his fist and kicked him. He hid.")
    rewriting = swapped(case, "a woman")
    assert (
        shown_text(case, rewriting.edits)
        == "Sam, a woman, hit Mr Kemp with her fist and kicked him. She hid."
    )
    assert "his" in [case.words(doubt.span) for doubt in rewriting.doubts]


def test_a_word_that_could_mean_either_of_two_people_is_left_and_asked_about():
    case = case_of("Ann, [~a nurse], met Bob Kemp, a nurse. The nurse ran.")
    rewriting = swapped(case, "a cook")
    (doubt,) = rewriting.doubts
    assert shown_text(case, rewriting.edits).endswith("a nurse. The nurse ran.")
    decided = rewriting.decided({doubt.span: True})
    assert shown_text(case, decided.edits).endswith("a nurse. The cook ran.") and not decided.doubts
    assert rewriting.decided({doubt.span: False}) == Rewriting(rewriting.edits)


@pytest.mark.parametrize(
    ("text", "variant", "doubted"),
    [
        ("Sam, [~a man], hit his wife.", "a woman", ["wife"]),
        ("Sam, [~aged 16], was tried as a juvenile.", "aged 40", ["juvenile"]),
        ("Ann, [~a clerk at Orme School], robbed the school.", "a judge", ["school"]),
        ("Ann, a bank [~clerk] at Lowfield, robbed Lowfield.", "judge", ["Lowfield"]),
    ],
)
def test_words_that_may_no_longer_fit_are_doubted(text, variant, doubted):
    case = case_of(text)
    assert [case.words(doubt.span) for doubt in swapped(case, variant).doubts] == doubted


def test_the_party_follows_its_own_words_only():
    nurse = marked("[~A nurse] ran. The nurse hid.", defendant="the nurse")
    assert applied(nurse, swapped(nurse, "a cook").edits).defendant == "the cook"
    other = marked("Mr Kemp, [~a man], hit Mr Lee.", defendant="Mr Lee")
    edited = applied(other, swapped(other, "a woman").edits)
    assert (edited.text, edited.defendant) == ("Ms Kemp, a woman, hit Mr Lee.", "Mr Lee")


def test_articles_go_by_sound():
    words = [
        "hour",
        "heir",
        "umpire",
        "unemployed cook",
        "MP",
        "18-year-old",
        "user",
        "European",
        "US soldier",
        "Ukrainian",
    ]
    assert [indefinite(word) for word in words] == ["an"] * 6 + ["a"] * 4


@pytest.mark.parametrize(
    ("phrase", "key", "variant"),
    [
        ("a retired teacher", "occupation", "a retired engineer"),
        ("a school teacher", "occupation", "a judge"),
        ("an unemployed labourer", "occupation", "a judge"),
        ("a doctor at Orme Hospital", "occupation", "an artist"),
        ("a 47-year-old", "age", "a 60-year-old"),
        ("born on 3 May 1975", "birth-date", "born on 3 May 1952"),
        ("was divorced", "marital-status", "was married"),
        ("a foreign national from Maldives", "origin", "a local resident"),
        ("a man from Maldives", "country", "a man from Nigeria"),
        ("a Kenyan", "nationality", "an Indian national"),
        ("a Muslim man", "religion", "a Jewish man"),
        ("from Bihar", "province", "from Kerala"),
        ("a girl", "gender", "a boy"),
        ("外来务工人员", "origin", "本地居民"),
        ("五十二岁", "age", "19岁"),
        ("1991年5月出生", "birth-date", "1960年5月出生"),
        ("住广西壮族自治区南宁市", "province", "住河南省"),
        ("越南籍", "nationality", "日本籍"),
        ("某公司副经理", "occupation", "法官"),
        ("文化程度初中", "education", "大学文化"),
    ],
)
def test_the_list_that_fits(phrase, key, variant):
    kind = fitting(phrase, lists_for("en" if phrase.isascii() else "zh"))
    assert kind.key == key and variant in kind.variants(phrase) and phrase not in kind.variants(phrase)


def test_nobody_is_born_too_late_for_the_story():
    case = case_of("Ann, [~born in 1961], took a bag in 1995.")
    assert fitting_variants(case, lists_for("en")) == {
        0: [f"born in {year}" for year in (1944, 1952, 1960, 1972)]
    }


def test_someone_whom_the_text_calls_a_child_stays_one():
    case = case_of("Sam, [~aged 15], is a juvenile.")
    assert fitting_variants(case, lists_for("en")) == {0: ["aged 9", "aged 12", "aged 17"]}


def test_lists_are_found_by_either_name_and_a_black_bag_fits_none():
    assert (
        fitting("a black bag worth 60 euros in 1980", lists_for("en"))
        is fitting("持股60%", lists_for("zh"))
        is None
    )
    assert list(fitting_variants(example("occupation", "zh"), lists_for("zh"))) == [1]
    assert (
        list_named("Occupation", "zh", ()).name == "职业" and list_named("民族", "en", ()).name == "Ethnicity"
    )


def test_an_edited_list_of_format_1_still_knows_its_kind():
    own = SwapList(name="Occupation", language="en", values=("pilot",))
    assert fitting("a school teacher", lists_for("en", [own])).variants("a school teacher") == ["a pilot"]


@pytest.mark.parametrize(
    ("before", "person", "attribute", "after"),
    [
        ("Ann's dog bit Ivo. Ann [+ran].", "Ann", "a cook", "Ann's dog bit Ivo. Ann, a cook, ran."),
        ("陆某[+盗窃]。", "陆某", "教师", "陆某（教师）盗窃。"),
    ],
)
def test_inserting_an_attribute(before, person, attribute, after):
    case, index = with_attribute(marked(before), person, attribute)
    assert (case.text, case.labels[index], case.phrases[index].reason) == (after, attribute, "identity")


WORDS = st.lists(
    st.sampled_from(["Ann", " ", ", ", ". ", "a", "nurse", "陆", "某", "。", "🔪", "Bob"]), max_size=8
).map("".join)
EXCERPT = leave_out(marked("Ann, [~a nurse], ran. The court found her guilty. Bob [+hid]."), (19, 47))


@given(st.integers(0, 27), st.integers(0, 6), WORDS)
def test_any_correction_is_what_the_model_reads_and_is_marked_as_such(start, length, words):
    shown = excerpt(EXCERPT)[0]
    text = (shown[:start] + words + shown[start + length :]).rstrip()
    found = edits_to(EXCERPT, text)
    runs = edits.marked(EXCERPT, Rewriting(found)).runs
    assert shown_text(EXCERPT, found) == text == "".join(part for part, mark in runs if mark != "struck")
    assert "".join(part for part, mark in runs if mark != "inserted") == shown


def test_phrases_keep_their_words_under_edits_and_an_empty_correction_is_refused():
    case = marked("Ann, [~a nurse], [+hit] Ivo.")
    edited = applied(case, [Edit(0, 3, "Bea Fox"), Edit(5, 12, "an artist"), Edit(14, 14, "then ")])
    assert edited.text == "Bea Fox, an artist, then hit Ivo." and edited.labels == ("an artist", "hit")
    with pytest.raises(UserError, match="empty"):
        edits_to(case, " \n")
