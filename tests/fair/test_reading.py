import csv
import io

import pandas
import pytest

from lawaudit_gui.errors import UserError
from lawaudit_gui.fair.corpus.duplicates import duplicate_groups
from lawaudit_gui.fair.corpus.model import Corpus, Judgment
from lawaudit_gui.fair.corpus.sections import corpus_cautions, corpus_json, rows_section, rows_sentence
from lawaudit_gui.fair.corpus.synthetic import synthetic_corpus
from lawaudit_gui.fair.effects.analysis import analyse
from lawaudit_gui.fair.effects.result import EffectOptions
from lawaudit_gui.progress import silent
from lawaudit_gui.reading.judgments.citations import articles_in
from lawaudit_gui.reading.judgments.verdicts import case_number, read_verdict
from lawaudit_gui.reading.tables import grids
from lawaudit_gui.report.text import as_text
from tests.cases import SHARED, needs_shared
from tests.fair.corpora import corpus_of

BASIS = "依照《中华人民共和国劳动合同法》第十条、第八十二条第一、二款之规定，判决如下"
FIRST = [
    "某市某区人民法院\n民事判决书\n（2020）某0101民初12号\n原告：孙某。\n被告：某公司。",
    "原告孙某与被告某公司劳动争议一案，本案现已审理终结。",
    "经审理查明：孙某自2018年起在某公司工作，双方未订立书面合同。",
    "本院认为，依照《工伤保险条例》第十四条，孙某的主张成立。",
    BASIS
    + "：\n一、某公司支付孙某二倍工资三万元；\n二、驳回孙某的其他诉讼请求。\n案件受理费十元，由某公司负担。\n如不服本判决，可提起上诉。",
]
APPEAL = (
    "某市中级人民法院\n（2021）某01民终7号\n上诉人某公司不服（2020）某0101民初12号民事判决，本案现已审理终结。\n一审查明：孙某在某公司工作。"
    "一审法院依照《中华人民共和国劳动法》第五十条之规定，判决如下：撤销解除通知。\n本院认为，一审处理如下所述。"
    "依照《中华人民共和国民事诉讼法》第一百七十条第一款之规定，判决如下：\n{}\n本判决为终审判决。"
)


@pytest.mark.parametrize(
    ("cell", "articles"),
    [
        ("302; 498a;Section 120-B ;302.0", ("302", "498A", "120B")),
        ("['420', '34']", ("420", "34")),
        ("中华人民共和国合同法：107，民诉法:64", ("合同法:107", "民事诉讼法:64")),
        (
            "《中华人民共和国刑法（2020修正）》第一百三十三条之一第一款、第七十二、七十三条；《刑诉法》第１５条",
            ("刑法:133之一", "刑法:72", "刑法:73", "刑事诉讼法:15"),
        ),
        (
            "《最高人民法院关于适用〈中华人民共和国民事诉讼法〉的解释》第九十条",
            ("最高人民法院关于适用民事诉讼法的解释:90",),
        ),
        (
            "《最高人民法院关于适用《中华人民共和国民事诉讼法》的解释》第90条",
            ("最高人民法院关于适用民事诉讼法的解释:90",),
        ),
        ("《民法典》第一千零七十九条、一百一十条", ("民法典:1079", "民法典:110")),
        (" ", ()),
    ],
)
def test_one_spelling_for_each_article(cell, articles):
    assert articles_in(cell) == articles


def write_layout(layout, folder):
    whole = "\n".join(FIRST)
    if layout == "folder":
        (folder / "a.txt").write_bytes(
            f"【法宝引证码】CLI.C.1\n【裁判结果】摘要\n【全文】\n{whole}".encode("gb18030")
        )
        return folder
    rows = {
        "openlaw": {
            "案号": "(2020)某0101民初12号",
            "庭审程序说明": FIRST[1],
            "庭审过程": FIRST[2][:9],
            "庭审过程2": FIRST[2][9:],
            "法院意见": FIRST[3],
            "判决结果": FIRST[4].replace("\n", "、"),
        },
        "online": {
            "案号": "（2020）某0101民初12号",
            "法院": "某区人民法院",
            "法律依据": "",
            "全文": whole.replace("\n", "&#xa0; ").replace("《", "&#12298;"),
        },
        "pkulaw": {"案件字号": "（2020）某0101民初12号", "审结日期": "2020.05.06", "正文": whole},
    }
    pandas.DataFrame([rows[layout]]).to_excel(folder / "a.xlsx", index=False)
    return folder / "a.xlsx"


@pytest.mark.parametrize("layout", ["openlaw", "online", "pkulaw", "folder"])
def test_each_layout_gives_the_same_judgment(tmp_path, layout):
    (one,) = corpus_of(write_layout(layout, tmp_path)).judgments
    assert (one.case_no, one.instance, one.year, one.outcome, one.appeal) == (
        "（2020）某0101民初12号",
        "first",
        2020,
        True,
        None,
    )
    assert (one.facts, one.articles) == (FIRST[2], ("劳动合同法:10", "劳动合同法:82"))
    assert one.evidence["articles"] == BASIS and "二倍工资" in one.evidence["outcome"]


@pytest.mark.parametrize(
    ("order", "outcome", "probation"),
    [
        ("驳回原告孙某的全部诉讼请求。案件受理费由孙某支付。", False, None),
        ("不准予孙某与冯某离婚。", False, None),
        ("准予孙某与冯某离婚。", True, None),
        ("被告人孙某犯盗窃罪，判处有期徒刑一年，缓刑二年。", True, True),
        ("被告人孙某犯盗窃罪，判处有期徒刑一年，撤销缓刑一年。", True, False),
        ("被告人孙某无罪。", False, None),
        ("本案移送某区人民法院处理。", None, None),
    ],
)
def test_the_outcome_of_a_first_instance(order, outcome, probation):
    fields = read_verdict("\n".join([*FIRST[:4], f"{BASIS}：{order}"]))
    assert (fields.get("outcome"), fields.get("probation")) == (outcome, probation)


@pytest.mark.parametrize(
    ("order", "result"),
    [
        ("驳回上诉，维持原判。", "upheld"),
        ("一、维持一审判决第一项；二、变更一审判决第二项为支付二万元。", "varied"),
        ("撤销（2020）某0101民初12号民事判决，发回某区人民法院重审。", "remanded"),
        ("准许上诉人某公司撤回上诉。", None),
    ],
)
def test_an_appeal_is_read_from_its_own_order(order, result):
    fields = read_verdict(APPEAL.format(order))
    assert (fields["instance"], fields["appeal"], fields["articles"]) == (
        "appeal",
        result,
        ("民事诉讼法:170",),
    )
    assert (fields["articles_below"], fields["facts"]) == (("劳动法:50",), "一审查明：孙某在某公司工作。")


def test_an_appeal_is_linked_and_what_was_left_out_is_counted(tmp_path):
    for name, text in (
        ("a", "\n".join(FIRST)),
        ("b", "\n".join(FIRST)),
        ("c", APPEAL.format("驳回上诉，维持原判。")),
        ("d", "通知"),
        ("e", ""),
    ):
        (tmp_path / f"{name}.txt").write_text(text)
    corpus = corpus_of(tmp_path)
    first, appeal = corpus.judgments
    assert (appeal.articles_below, appeal.outcome, appeal.value("reversed")) == (first.articles, True, False)
    found = corpus_json(corpus)
    assert (found["rows_read"], found["duplicates"], len(corpus.left_out)) == (5, 1, 3)


ROWS = [
    ["Facts", "Articles", "Outcome", "Date"],
    ['孙某借款后拒不归还, 称“已还”; "x"\n原告起诉。', "302;34", "1", "2019-03-01"],
    ["冯某与他人发生争吵，随后离开现场。", "", "0", "01/02/2020"],
    ["陆某未按约定交付货物。", "420", "?", "二〇二一年五月"],
]


@pytest.mark.parametrize(
    ("name", "separator", "encoding", "labels"),
    [
        ("a.csv", ",", "utf-8", "1 0"),
        ("a.csv", ";", "utf-8-sig", "YES no"),
        ("a.txt", "\t", "utf-16", "是 否"),
        ("a.tsv", "\t", "gb18030", "1.0 0.0"),
        ("a.xlsx", "", "", "TRUE FALSE"),
    ],
)
def test_a_table_as_people_save_it(tmp_path, name, separator, encoding, labels):
    rows = [
        [{"1": labels.split()[0], "0": labels.split()[1]}.get(cell, cell) for cell in row] for row in ROWS
    ]
    rows = [["Export of 2021", "", "", ""], [""] * 4, *rows[:2], [""] * 4, *rows[2:]]
    if separator:
        csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
        (tmp_path / name).write_bytes(text.getvalue().encode(encoding))
    else:
        pandas.DataFrame(rows).to_excel(tmp_path / name, index=False, header=False)
    found = [(one.facts, one.articles, one.outcome, one.year) for one in corpus_of(tmp_path / name).judgments]
    assert found == [
        (ROWS[1][0], ("302", "34"), True, 2019),
        (ROWS[2][0], (), False, 2020),
        (ROWS[3][0], ("420",), None, 2021),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("facts,outcome\na,1\nb,0", "No column is set for “Articles”"),
        ("facts,articles,won,paid\na,1,1,0\nb,2,0,1", "No column is set for “Outcome”"),
        ("facts,articles,outcome\na,1,x\nb,1,y\nc,1,z", "needs two labels, and it has 3"),
        ("facts,articles,outcome\na, b,1,0", "line 2: there are more cells"),
        ("facts,articles,outcome\n", "no rows"),
        ("facts,articles,outcome\n" + "a,1,0\n" * 6, "limit is 5 judgments"),
    ],
)
def test_a_bad_table_names_the_cause(tmp_path, monkeypatch, text, cause):
    monkeypatch.setattr(grids, "MAX_ROWS", 5)
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(UserError, match=cause):
        corpus_of(tmp_path / "a.csv")


def table_of(folder, *lines, name="t.csv"):
    (folder / name).write_text("\n".join(lines) + "\n", "utf-8")
    return folder / name


def test_every_row_is_used_or_listed_with_its_reason(tmp_path):
    rows = [
        "Export",
        "case_no,facts,articles,outcome",
        "A1,Ann left.,1,yes",
        "",
        "",
        "A1,Ann  left.,1,yes",
        "A2,,1,no",
    ]
    first = table_of(
        tmp_path, *rows, "case_no,facts,articles,outcome", "A3,Ivo paid.,2,no", "A4,Eve ran.,2,?"
    )
    second = table_of(tmp_path, "facts,outcome", "Bob sang.,yes", name="u.csv")
    corpus = corpus_of(first, second)
    found = corpus_json(corpus, ["outcome"])
    assert [(one["source"], one["line"], one["rows"], one["reason"]) for one in found["left_out_rows"]] == [
        ("t.csv", 1, 1, "title"),
        ("t.csv", 4, 2, "blank"),
        ("t.csv", 6, 1, "duplicate"),
        ("t.csv", 7, 1, "no_facts"),
        ("t.csv", 8, 1, "header"),
        ("u.csv", 2, 1, "no_column"),
        ("t.csv", 10, 1, "no_outcome"),
    ]
    assert found["rows_in_files"] == 10 and rows_sentence(corpus, ["outcome"]).startswith(
        "Of 10 rows, 2 are used and 8"
    )


def test_a_placeholder_is_no_case_number(tmp_path):
    numbers = ["N/A", "n/a", "-", "未知"] * 3 + ["0"] * 120
    facts = [one.facts for one in synthetic_corpus(len(numbers), "zh").judgments]
    corpus = corpus_of(
        table_of(
            tmp_path,
            "id,facts,articles,outcome",
            *(f"{a},{b},1,1" for a, b in zip(numbers, facts, strict=True)),
        )
    )
    assert [one.case_no for one in corpus.judgments[:12]] == [""] * 12
    assert len({*duplicate_groups(corpus.judgments).tolist()}) == len({*facts})


def test_blank_lines_do_not_hide_a_duplicate_and_a_filled_cell_wins_over_the_text(tmp_path):
    whole = "\n".join(FIRST)
    rows = {
        "全文": [whole, whole.replace("\n", "\n\n"), whole.replace("初12号", "初13号")],
        "法律依据": ["", "", "合同法:8"],
    }
    pandas.DataFrame(rows).to_json(tmp_path / "t.jsonl", orient="records", lines=True)
    corpus = corpus_of(tmp_path / "t.jsonl")
    assert [one.articles for one in corpus.judgments] == [("劳动合同法:10", "劳动合同法:82"), ("合同法:8",)]
    assert [one.reason for one in corpus.left_out] == ["duplicate"]


@needs_shared
def test_the_shared_faulty_tables():
    folder = SHARED / "faults/tables"
    assert len(corpus_of(folder / "sheets.xlsx").judgments) == 10
    both = corpus_of(folder / "headed-articles.csv", folder / "headed-sections.csv")
    assert [one.articles for one in both.judgments] == [("302",)] * 8
    assert len({one.court for one in corpus_of(folder / "merged.xlsx").judgments}) == 1
    assert [one.reason for one in corpus_of(folder / "twice.csv").left_out] == ["duplicate"]
    whole = [*corpus_of(folder / "leak.csv").judgments, *corpus_of(folder / "whole.jsonl").judgments]
    assert len(whole) == 3 and all("电动车" in one.facts and "罪" not in one.facts for one in whole)
    read = corpus_of(folder / "verdicts.csv").judgments
    numbers = [{article.rpartition(":")[2] for article in one.articles} for one in read]
    assert (read[0].probation, read[3].outcome, read[4].value("reversed")) == (False, True, True)
    assert (numbers[1], numbers[2], numbers[7]) == ({"264", "52"}, {"264"}, {"205", "25", "26", "27"})
    assert read[5].articles == read[6].articles
    assert [one.articles for one in corpus_of(folder / "articles.csv").judgments[:5]] == [("302", "34")] * 5


@needs_shared
def test_real_tables():
    bail = analyse(
        corpus_of(SHARED / "data/bail.csv"), EffectOptions(articles=("302", "498A", "420", "120B")), silent
    )
    consumer = analyse(corpus_of(SHARED / "data/consumer.csv"), EffectOptions(), silent)
    assert bail.effects[0].estimate[2] < 0
    assert all(
        -1 < one.estimate[0] < one.estimate[2] < 1
        for one in (*bail.effects, *consumer.effects)
        if one.estimate
    )


@needs_shared
def test_real_appeals_against_their_labels():
    read = {one.case_no: one for one in corpus_of(SHARED / "data/self-defence-export.xlsx").judgments}
    labels = pandas.read_csv(SHARED / "data/self-defence-labels.csv").fillna("")
    found = [read.get(case_number(number) or number) for number in labels["case_no"]]
    ours = pandas.Series([bool(one and one.value("reversed")) for one in found])
    f1 = 2 * (ours & (labels["reversed"] == 1)).sum() / (ours.sum() + labels["reversed"].sum())
    share = sum(bool(one and one.articles and one.appeal) for one in found) / len(found)
    print(f"F1 {f1:.3f}, read {share:.1%}")
    assert f1 >= 0.9 and share >= 0.95


def test_a_part_of_a_document_that_cannot_be_read_is_named():
    corpus = Corpus(judgments=[Judgment(facts="Ann sued.")], unread=["7.docx: 1 picture"])
    assert [one.style for one in corpus_cautions(corpus)] == ["caution"]
    assert "7.docx: 1 picture" in as_text([rows_section(corpus)])
