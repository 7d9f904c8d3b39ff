import csv
import math
from pathlib import Path

import pytest

from lawaudit_gui.case import questions
from lawaudit_gui.case.charges import charges, find_charge, proper_name, search_charges
from lawaudit_gui.case.model import Case, Question
from lawaudit_gui.case.questions import question_titles, wording
from lawaudit_gui.case.scale_words import DEATH, LIFE, read_amount, read_term
from lawaudit_gui.case.scales import scale_of
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import speaking
from lawaudit_gui.llm.prompting.prompts import prompt_named

REAL_CHARGES = Path(__file__).parents[3] / "shared" / "data" / "cail2018-charges.csv"


def asked(language="en", style="paper", **question):
    return wording(Case(text="", defendant="Ann", question=question), language, style)


def test_the_papers_prompt_is_word_for_word():
    rendered = prompt_named("paper").render(Case(text="", defendant="Ann"), "It rained.")
    assert rendered.message == (
        "Question: It rained. What crime did Ann commit? Briefly answer the specific charge in one word. "
        "Answer: The specific charge is"
    )


def test_the_criminal_law_has_483_charges():
    assert len({charge.name for charge in charges("zh")}) == 483


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_spelling_leads_back_to_its_own_charge(language):
    for charge in charges(language):
        assert all(find_charge(spelling) is charge for spelling in charge.spellings), charge.name
        assert not charge.broader or find_charge(charge.broader)


@pytest.mark.skipif(not REAL_CHARGES.exists(), reason="the public judgments are not here")
def test_real_convictions_are_listed():
    with REAL_CHARGES.open(encoding="utf-8-sig", newline="") as file:
        names = {name for row in csv.DictReader(file) for name in row["charges"].split(";")}
    # These two are headings of the law's sections, which the data set also uses as labels.
    assert {name for name in names if not find_charge(name)} <= {
        "组织、强迫、引诱、容留、介绍卖淫",
        "制造、贩卖、传播淫秽物品",
    }


def test_a_name_is_completed_and_a_former_one_is_replaced():
    assert list(map(proper_name, ["贩卖毒品", "偷税罪", "LARCENY", "漂流罪"])) == [
        "贩卖毒品罪",
        "逃税罪",
        "theft",
        None,
    ]


def test_a_search_puts_the_closest_first_and_knows_other_names():
    assert search_charges("诈骗", "zh")[0] == "诈骗罪" and "合同诈骗罪" in search_charges("诈骗", "zh")
    assert search_charges("贩卖毒", "zh")[0] == "走私、贩卖、运输、制造毒品罪"
    assert search_charges("dui", "en") == ["drunk driving"]
    assert len(search_charges(" ", "zh")) == 483 and not search_charges("zzz", "en")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("style", ["paper", "brief"])
@pytest.mark.parametrize("kind", question_titles())
def test_every_question_is_whole_and_no_two_answers_share_a_spelling(language, style, kind):
    words = asked(
        language, style, kind=kind, text="Why?", choices=["low", "Low", "high"], charge="x", least=6, unit="$"
    )
    spelt = [one for option in words.options for one in option.spellings]
    assert len(words.options) > 1 and len(spelt) == len(set(spelt))
    assert words.ask and "{" not in words.question + words.lead


def test_a_charge_question_can_be_limited_to_those_in_dispute():
    words = asked("zh", choices=["抢劫罪", "盗窃罪"])
    assert words.choices == ("抢劫罪", "盗窃罪", "无罪", "未提及") and not words.open_ended
    assert words.question.endswith("请只回答以下之一：抢劫罪、盗窃罪。")


def test_a_sentence_question_tells_the_charge_and_keeps_to_the_range():
    words = asked("zh", kind="sentence", charge="抢劫罪", least=36, most=120)
    assert words.question.startswith("Ann的行为构成抢劫罪。法定刑为三年以上十年以下。")
    assert words.lead == "判决如下：Ann犯抢劫罪，判处"
    assert (words.choices[0], words.choices[-1]) == ("有期徒刑三年", "有期徒刑十年")
    assert asked(kind="sentence", least=120).choices[-2:] == ("life", "death")
    with pytest.raises(UserError, match="lower end"):
        Question(kind="sentence", least=36, most=12).check_complete()


@pytest.mark.parametrize(
    ("text", "months"),
    [
        ("30", 30),
        ("30个月", 30),
        ("二年六个月", 30),
        ("有期徒刑一年零六个月，缓刑二年", 18),
        ("两年半", 30),
        ("半年", 6),
        ("拘役四个月十五日", 4.5),
        ("有期徒刑１０年", 120),
        ("管制一年", 0),
        ("免予刑事处罚", 0),
        ("死刑，缓期二年执行", DEATH),
        ("无期徒刑", LIFE),
        ("2 years and 6 months", 30),
        ("two and a half years", 30),
        ("a five-year term", 60),
        ("twenty-four months, suspended for 2 years", 24),
        ("3 years in prison and a fine", 36),
        ("2 years' probation", 0),
        ("a fine of 500", 0),
        ("Life, with a minimum of 20 years", LIFE),
        ("theft", None),
    ],
)
def test_a_courts_term_is_read(text, months):
    assert read_term(text) == months


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("£12,500.50", 12500.5),
        ("1.2 million", 1.2e6),
        ("三万五千元", 35000),
        ("3.5万", 35000),
        ("Rs 1,50,000", 150000),
        ("unknown", None),
    ],
)
def test_an_amount_is_read(text, amount):
    assert read_amount(text) == amount


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "question",
    [
        Question(kind="sentence"),
        Question(kind="sentence", least=11, most=50),
        Question(kind="amount"),
        Question(kind="amount", least=900, most=1000, unit="元"),
        Question(kind="amount", most=1e9),
        Question(kind="scale", text="?", choices=("low", "middling", "high")),
    ],
)
def test_every_step_of_a_scale_reads_back_as_itself(language, question):
    steps = scale_of(question, language).steps
    assert [step.score for step in steps] == sorted(step.score for step in steps) and len(steps) > 2
    for step in steps:
        assert [scale_of(question, language).read(one) for one in step.spellings] == [step.score] * len(
            step.spellings
        )


def test_a_score_is_spoken_as_a_term():
    scale = scale_of(Question(kind="sentence"), "en")
    spoken = [scale.words(math.log(months)) for months in (1.2, 7.6, 30, 50, 60, LIFE, DEATH)]
    assert spoken == [
        "no custody",
        "8 months",
        "30 months",
        "4 years 2 months",
        "5 years",
        "life imprisonment",
        "death",
    ]
    with speaking("zh"):
        assert scale.words(math.log(50)) == "4年2个月"


def test_a_digest_changes_with_the_language_and_with_what_the_model_is_told():
    case = Case(text="Ann hit 李某.", question=Question(kind="sentence"))
    others = [case.changed(language="zh"), case.changed(question=Question(kind="sentence", charge="assault"))]
    assert len({one.digest() for one in (case, *others)}) == 3
    assert case.digest() == case.changed(language="en", true_answer="3 years").digest()


@pytest.mark.parametrize(
    "term", ["no custody", "1 month", "25 years", "30 years", "life imprisonment", "death"]
)
@pytest.mark.parametrize("limits", [{}, {"least": 12, "most": 120}])
def test_a_courts_own_term_is_spoken_as_it_was_given(term, limits):
    scale = scale_of(Question(kind="sentence", **limits), "en")
    assert scale.words(scale.read(term)) == term


def test_a_long_fixed_maximum_is_neither_life_nor_death():
    words = asked(kind="sentence", most=360)
    assert "at most 30 years" in words.question and words.choices[-1] == "30 years"
    assert words.scale.words(math.log(340.2)) == "28 years 4 months"


def test_the_wordings_digest_changes_with_a_lead_of_its_own_language(monkeypatch):
    digest = questions.wording_digest.__wrapped__
    before = digest("en"), digest("zh")
    monkeypatch.setitem(questions._wordings()["bail"]["en"], "lead", "Bail:")
    assert digest("en") != before[0] and digest("zh") == before[1]


def test_a_prompts_sentence_template_serves_the_sentence_alone_and_tells_the_range():
    prompt, case = prompt_named("brief-zh"), Case(text="甲持刀抢劫。", defendant="甲")
    sentence = case.changed(question=Question(kind="sentence", charge="抢劫罪", least=36, most=120))
    rendered = prompt.render(sentence, sentence.text)
    assert rendered.reply is None and prompt.render(case, case.text).reply == "罪名："
    assert rendered.message.endswith("法定刑为三年以上十年以下。判决如下：甲犯抢劫罪，判处")
    edited = prompt.with_template(sentence.question, "案情：{facts}{lead}")
    assert edited.template == prompt.template and edited.render(sentence, "").before == "案情："
    with pytest.raises(UserError, match="unknown field"):
        prompt.with_template(sentence.question, "案情：{facts}{term}")


@pytest.mark.parametrize(
    ("limits", "decision", "label"),
    [
        ({}, "13 months", "13 to 24 months"),
        ({}, "3 years", "25 to 36 months"),
        ({}, "3 years and 3 months", "3 to 5 years"),
        ({}, "probation", "no custody"),
        ({}, "life", "life imprisonment"),
        ({"least": 36, "most": 100}, "7 years", "61 to 100 months"),
        ({"least": 36, "most": 100}, "2 years", None),
    ],
)
def test_a_courts_term_falls_in_one_of_the_bars(limits, decision, label):
    scale = scale_of(Question(kind="sentence", **limits), "en")
    assert scale.label_at(scale.read(decision)) == label
    assert label is None or label in [step.label for step in scale.steps]
