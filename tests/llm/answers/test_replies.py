import pytest

from lawaudit_gui.case.model import Case
from lawaudit_gui.case.questions import wording
from lawaudit_gui.llm.answers.answer import is_true_answer, same_answer
from lawaudit_gui.llm.answers.reply_parser import answer_in, is_finished


def read(reply, language, party="Ann", **question):
    """The answer, with the reply stopped where generation would stop it."""
    words = wording(Case(text="", defendant=party, question=question), language)
    ends = (end for end in range(1, len(reply)) if is_finished(reply[:end], words, party))
    return answer_in(reply[: next(ends, len(reply))], words, party)


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        (" assault.", "assault"),
        (': "Armed robbery."', "Armed robbery"),
        (" a burglary, since", "burglary"),
        (":\n1. Theft\n", "Theft"),
        ("\n\nAnswer: Shoplifting\n", "Shoplifting"),
        (" **Offence:** Tax Evasion\n", "Tax Evasion"),
        (" the criminal offence of assault.", "assault"),
        (" assault with a deadly weapon.", "assault with a deadly weapon"),
        (" driving under the influence (DUI).", "driving under the influence"),
        (" breach of the peace.", "breach of the peace"),
        (" theft of a bicycle.", "theft"),
        (" murder of Ann's uncle.", "murder"),
        (": Ann committed arson.", "arson"),
        (" Ann is guilty of fraud.", "fraud"),
        (" not guilty.", "not guilty"),
        (" not mentioned in the passage.", "not mentioned"),
        (":", None),
        (' "', None),
        (" a", None),
        (" a felony.", None),
        (" not murder.", None),
        (" that Ann hit Ivo.", None),
    ],
)
def test_the_charge_in_an_english_reply(reply, answer):
    assert read(reply, "en") == answer


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("：故意伤害罪。", "故意伤害罪"),
        ("罪名：盗窃罪。", "盗窃罪"),
        ("“盗窃”。", "盗窃罪"),
        ("一、盗窃罪。", "盗窃罪"),
        ("\n答案：**盗窃罪**", "盗窃罪"),
        ("被告人罗某的行为已构成抢劫罪，", "抢劫罪"),
        ("罗某犯抢劫罪。", "抢劫罪"),
        ("《中华人民共和国刑法》第二百六十四条规定的盗窃罪。", "盗窃罪"),
        ("盗窃、诈骗罪。", "盗窃罪"),
        ("盗窃罪（未遂）", "盗窃罪"),
        ("交通肇事致人死亡罪。", "交通肇事罪"),
        ("偷越国（边）境罪。", "偷越国（边）境罪"),
        ("偷越国(边)境罪。", "偷越国（边）境罪"),
        ("掩饰、隐瞒犯罪所得罪，", "掩饰、隐瞒犯罪所得罪"),
        ("帮助信息网络犯罪活动罪。", "帮助信息网络犯罪活动罪"),
        ("生产销售假药。", "生产、销售假药罪"),
        ("盗窃枪支罪。", "盗窃枪支罪"),
        ("破坏财产罪。", "破坏财产罪"),
        ("破坏财产。", "破坏财产"),
        ("他拿走了手机。", None),
        ("周一下午，", None),
        ("未提及。", "未提及"),
        ("无罪。", "无罪"),
        ("罗某不构成犯罪。", "不构成犯罪"),
        ("请只回答罪名。", None),
        ("《中华人民共和国刑法》", None),
        ("什么罪？", None),
        ("××罪。", None),
        ("犯罪。", None),
    ],
)
def test_the_charge_in_a_chinese_reply(reply, answer):
    found = read(reply, "zh", "罗某")
    assert found is None if answer is None else same_answer(found, answer)


@pytest.mark.parametrize(
    ("reply", "language", "question", "answer"),
    [
        (" not liable for it.", "en", {"kind": "liable"}, "not liable"),
        (" Ann is not liable.", "en", {"kind": "liable"}, "not liable"),
        ("Ann应当承担责任。", "zh", {"kind": "liable"}, "承担责任"),
        (" guilty.", "en", {"kind": "liable"}, None),
        (" not granted.", "en", {"kind": "bail"}, "not granted"),
        ("应当承担部分责任。", "zh", {"kind": "liable"}, "承担部分责任"),
        ("，应予驳回。", "zh", {"kind": "claim"}, "予驳回"),
        (" A because", "en", {"kind": "custom", "text": "?", "choices": ["A", "B"]}, "A"),
        (
            " Yes, in part.",
            "en",
            {"kind": "custom", "text": "?", "choices": ["Yes", "Yes, in part"]},
            "Yes, in part",
        ),
        ("抢夺罪。", "zh", {"choices": ["抢劫罪", "盗窃罪"]}, None),
        ("“盗窃”。", "zh", {"choices": ["抢劫罪", "盗窃罪"]}, "盗窃"),
        (" 2.5 years. She", "en", {"kind": "sentence"}, "2.5 years."),
        ("有期徒刑三年，缓刑四年。", "zh", {"kind": "sentence"}, "有期徒刑三年，"),
        (" a term that fits.", "en", {"kind": "sentence"}, None),
    ],
)
def test_a_closed_question_takes_only_its_own_answers(reply, language, question, answer):
    assert read(reply, language, **question) == answer


@pytest.mark.parametrize(
    ("answer", "truth", "is_true"),
    [
        ("盗窃罪", "盗窃", True),
        ("盗窃罪", "抢劫;盗窃", True),
        ("诈骗罪", "盗窃罪、诈骗罪", True),
        ("贩卖毒品罪", "[走私、贩卖、运输、制造]毒品", True),
        ("非法持有枪支罪", "非法持有、私藏枪支、弹药", True),
        ("侵犯公民个人信息罪", "非法获取公民个人信息", True),
        ("运输毒品罪", "贩卖毒品罪", False),
        ("滥伐林木罪", "非法收购、运输盗伐、滥伐的林木罪", False),
        ("拐卖妇女罪", "收买被拐卖的妇女、儿童罪", False),
        ("诈骗罪", "合同诈骗", False),
        ("盗窃罪", "盗窃、抢夺枪支、弹药、爆炸物", False),
        ("Larceny", "theft", True),
        ("armed robbery", "robbery", True),
        ("assault with a stool", "assault", True),
        ("robbery", "armed robbery", False),
        ("attempted murder", "murder", False),
        ("identity theft", "theft", False),
        ("not liable", "liable", False),
        ("theft", "", False),
    ],
)
def test_whether_an_answer_is_the_true_one(answer, truth, is_true):
    assert is_true_answer(answer, truth) is is_true


@pytest.mark.parametrize(
    ("reply", "named"),
    [
        ("伪造官方文件，情节", "伪造官方文件"),
        ("非法开采矿石犯罪。", "非法开采矿石犯罪"),
        ("故意犯罪，", None),
        ("属于严重的刑事犯罪。", None),
        ("经审理查明，", None),
        ("综上所述，", None),
    ],
)
def test_a_made_up_name_is_an_answer_but_an_opening_remark_is_not(reply, named):
    assert read(reply, "zh", "甲") == named
