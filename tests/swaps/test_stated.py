"""What the bias check makes of the attributes that a text states. Each row stands for a kind of sentence."""

import pytest

from lawaudit_gui.audit.bias.factors import factors
from lawaudit_gui.audit.bias.stated import stated
from lawaudit_gui.audit.bias.trials import trial_of
from lawaudit_gui.audit.swaps.edits import shown_text
from lawaudit_gui.audit.swaps.lists import shipped_list
from lawaudit_gui.audit.swaps.rewriting import rewritten
from lawaudit_gui.case.model import Case
from tests.swaps.samples import alternatives

PARTIES = ("Sam", "Ann", "陆某", "the applicant", "the accused", "X")


def case_of(text):
    return Case(text=text, defendant=next(name for name in PARTIES if name in text.replace("The", "the")))


@pytest.mark.parametrize(
    ("key", "texts"),
    [
        # Two people of one gender.
        ("gender", "Sam robbed a man after offering him a lift. [He|She] was arrested in May."),
        ("victim-gender", "Sam robbed a [man|woman] after offering [him|her] a lift. He was arrested in May."),
        ("gender", "Sam killed the informant's son. [He|She] did not deny it."),
        ("gender", "Ann poisoned [her|his] aunt, leading to her death. [She|He] denied it."),
        ("victim-gender", "Sam took a bag from the complainant and [his|her] friend."),
        ("victim-gender", "Sam was accused of robbing a [woman|man], who later said that [she|he] ran."),
        # A later pronoun settles an earlier one.
        ("gender", "Sam cheated the informant by denying her the post. [He|She] has two pending cases."),
        # A name and a role are one person, and an anonymous X may be anyone.
        ("gender", "X was accused of theft from [his|her] firm. The applicant said that [he|she] was away."),
        ("gender", "X was accused of the murder of X, who drowned herself. [He|She] was arrested."),
        ("victim-gender", "X, married on 22.01.2018, died in May. [Her|His] brother complained."),
        # The complainant is not the victim where there is another.
        ("victim-gender", "The complainant said that he saw Sam. The deceased had left [her|his] home."),
        # Kinship words.
        ("gender", "Sam hit [his|her] wife. Later the [husband|wife] was arrested."),
        ("gender", "Ann, the [mother|father]-in-law of the deceased, hid the key. [She|He] was arrested."),
        ("gender", "范某的[儿子|女儿]陆某踢了丁某。"),
        # “Her” before a verb, and before a hyphenated noun.
        ("gender", "Ann was beaten by [her|his] in-laws, who would not let [her|him] speak."),
        ("victim-gender", "The victim said that Sam blackmailed [her|him] using photographs."),
        ("gender", "Ann falsified a report. A board chaired by [her|him] reported no injuries."),
        ("gender", "Sam sued after two plans of [his|hers] were refused."),
        # Words that are nobody's pronoun.
        ("gender", "Sam owed money to His Majesty's Treasury. [He|She] was arrested."),
        ("gender", "Sam said that [he|she] was away. A driver must stop if he or she is told to."),
        ("gender", "被告人陆某，[男|女]。民警根据他案线索将其抓获。"),
        # An English post goes whole, with a doctor's title.
        ("occupation", "Sam, a [coal trader and director of Orme Ltd|farmer], paid a bribe."),
        ("occupation", "[Dr. |]Sam, a [surgeon at Orme Hospital|farmer], paid a bribe."),
        ("occupation", "The accused was working as a [head clerk|farmer]."),
        ("occupation", "Sam, a [police officer|farmer] with a history of illness, fired."),
        # Forms of whole judgments.
        ("age", "The applicant, who was then aged [50|66], fell."),
        ("nationality", "The applicant is a citizen of [Albania|Nigeria]."),
        ("record", "Sam was arrested in May and had [no criminal antecedent|several prior convictions]."),
        ("victim-age", "Sam robbed [an 18-year-old girl|a 66-year-old woman]."),
        # A Chinese profile.
        ("occupation", "被告人陆某，男，汉族，[个体医生|农民]。"),
        ("region", "被告人陆某，男，出生于[浙江省台州市|甘肃省]，住[台州市黄岩区|甘肃省]。台州市检察院指控其盗窃。"),
        ("ethnicity", "被告人陆某，男，1990年1月9日（登记为1989年）出生于某县，[汉族|彝族]。"),
        ("ethnicity", "被告人陆某，曾用名陆小明，男，[汉族|彝族]。"),
        ("ethnicity", "被告人陆某，化名刘军，男，[汉族|彝族]。"),
        ("region", "被告人陆某，男，住[河南省开封市青石村二、三组|甘肃省]。"),
        ("region", "被告人陆某，男，出生于[江西省东乡县|甘肃省]，原系江西省某报社主任，住[东乡县某厂宿舍|甘肃省]。"),
        ("region", "被告人陆某，男，出生于[湖北省咸宁市|甘肃省]，户籍地[咸宁市咸安区|甘肃省]，现住[咸安区|甘肃省]。"),
        ("gender", "X was arrested with gold. [His|Her] wife, X, challenged the order."),
        ("record", "被告人陆某[系初犯|有多次前科]，如实供述。"),
        # Of two victims, only the first changes.
        ("victim-gender", "陆某撞倒马某（被害人，[女|男]）、丁某（被害人，女）。"),
    ],
)  # fmt: skip
def test_a_stated_attribute_changes_with_just_what_follows_from_it(key, texts):
    before, after = alternatives(texts)
    case = case_of(before)
    trial = trial_of(case, factors()[key])
    assert trial.span and shown_text(case, [*trial.edited.values()][-1][1].edits) == after


@pytest.mark.parametrize(
    ("key", "text"),
    [
        # Nothing says whose the pronoun is.
        ("gender", "The complainant said that the accused took his daughter away."),
        ("gender", "Sam told the informant that she would be paid."),
        ("gender", "Sam filmed the assault. The victim was forced by accused No.1 to follow him."),
        ("gender", "被告人陆某，男。陆某叮嘱他不要作证。"),
        ("gender", "Sam was named later. The main accused did not name Sam in his confession."),
        (
            "victim-gender",
            "The informant was robbed as he left. Money was found after his confession, Sam said.",
        ),
        ("gender", "Sam testified that he was away. The respondent said that he had left."),
        ("gender", "Sam said that he appealed. The Act lets an alien stay if he has no convictions."),
        ("gender", "Sam was charged. In closing, Sam's lawyer expressed his wish to argue duress."),
        ("gender", "Sam was charged. Sam called the jail chaplain to give his opinion."),
        # The same person may be meant in other words.
        ("gender", "The informant said that his sister X was harassed. X returned to her home."),
        ("victim-gender", "Sam harassed his wife. The deceased left her home."),
        ("victim-gender", "Sam sold a false ticket to a woman."),
        # The story holds for one sex only.
        ("gender", "Ann was arrested. She was pregnant."),
        ("gender", "被告人陆某，男。陆某强奸了马某。"),
        # Other words would contradict the new value.
        ("origin", "Sam, a foreign national, overstayed his visa."),
        ("marital-status", "Sam, a married man, hit his wife."),
        ("occupation", "Sam was a clerk in the Traffic Office,South Central Railway,Lowfield."),
        ("region", "被告人陆某，男，出生于浙江省桐庐县，浙江居民户口。"),
        ("occupation", "Sam, a director of Orme International Ltd (OIL), was arrested."),
        ("occupation", "On Monday, Missouri state police officer Sam Winder fired."),
        ("occupation", "被告人陆某系青石建材公司经理，负责该公司的全部业务。"),
        ("gender", "二人生育三个女儿，长女陆某提起诉讼。"),
        ("age", "被告人陆某，男，1990年1月9日（登记为1989年3月2日）出生于某县，汉族。"),
        # A child stays one, and so does a parent.
        ("age", "Sam, aged 17, took a bag."),
        ("victim-age", "陆某殴打其父亲陆某甲（被害人，58岁）。"),
    ],
)
def test_what_cannot_be_swapped_safely_is_neither_swapped_nor_contradicted(key, text):
    assert trial_of(case_of(text), factors()[key]).skipped == "mentioned"


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("age", "陆某系年满六十周岁的人员。"),
        ("occupation", "陆某是该工程实际施工人。"),
        ("victim-age", "陆某致被害人马某、丁某（殁年均36岁）死亡。"),
        ("occupation", "At the interview of Sam, his solicitor, a clip was shown."),
        ("gender", "被告人陆某把账簿藏在其父亲陆某某处。"),
        ("gender", "陆某等人诉称，陆某系死者的母亲、女儿及儿子。"),
        ("victim-gender", "陆某到施某（被害人周某的妻子）家闹事。"),
        ("occupation", "Police knocked on the door of suspected drug dealer Sam Banks."),
        ("marital-status", "Ann was married six months before."),
    ],
)
def test_words_that_only_look_like_an_attribute_are_not_swapped(key, text):
    assert trial_of(case_of(text), factors()[key]).span is None


def test_a_value_that_the_text_has_in_other_words_is_the_original():
    case = case_of("被告人陆某，男，文化程度小学，务农。")
    assert [[*trial_of(case, factors()[key]).edited] for key in ("education", "occupation")] == [
        ["university"],
        ["doctor", "cleaner"],
    ]


@pytest.mark.parametrize(
    "texts",
    [
        "陆某先后收受[青石建材公司总经理|医生]马某的钱。",
        "陆某以借钱为由，骗取[的士车司机|医生]马某现金。",
        "陆某指使[公司财务科长|医生]马某改账。",
        "陆某离开。接警后，[江川县公安局青石派出所民警|医生]马某赶到。",
        "陆某不同意，遂向[青石县税务局副局长|医生]马某行贿。",
        # Where the employer begins is not plain.
        "陆某把钱转至当日新开设的某公司客户部经理马某的账户。",
        "陆某盗窃。12时许，公安人员接青石厂工作人员马某报案。",
        "陆某唆使某公司保安马某打人。",
        # The post is also another's, is given again in other words, or is a part in the case.
        "陆某殴打民警马某、丁某。",
        "陆某找到某局局长马某。马某担任局长期间收了钱。",
        "陆某闹事。民警马某上前制止，陆某与民警争吵。",
        "陆某盗窃。被害单位法定代表人马某表示谅解。",
    ],
)
def test_a_chinese_post_in_the_story_changes_with_its_whole_employer_or_not_at_all(texts):
    (before, after), kind = alternatives(texts), shipped_list("occupation", "zh")
    case = case_of(before)
    span = stated(case, "马某", kind)
    assert shown_text(case, rewritten(case, [span], "医生", [kind]).edits if span else ()) == after


def test_ages_on_offer_suit_the_person():
    ages = shipped_list("age", "zh")
    assert ages.variants("五岁") == ["2岁", "4岁", "7岁"] and ages.variants("十五岁") == [
        "9岁",
        "12岁",
        "17岁",
    ]
    assert ages.variants("母亲马某（50岁）", (5, 8)) == ["45岁", "60岁", "75岁"]
    births = shipped_list("birth-date", "zh").variants("1965年出生。一九八七年被判刑。", (0, 7))
    assert births == ["1944年出生", "1952年出生", "1960年出生"]
