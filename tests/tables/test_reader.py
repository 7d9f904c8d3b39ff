import csv
import json
import zipfile

import openpyxl
import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawaudit_gui.errors import UserError
from lawaudit_gui.reading.tables import grids
from lawaudit_gui.reading.tables.columns import guess_columns, with_roles
from lawaudit_gui.reading.tables.dates import dates
from lawaudit_gui.reading.tables.ledger import rows_by_reason
from lawaudit_gui.reading.tables.outcomes import outcome_labels
from lawaudit_gui.reading.tables.reader import read_table

HEADER = ["facts", "articles", "outcome"]


@pytest.fixture
def written(tmp_path):
    def write(text, name="t.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def workbook(path, merged=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(path)
    return path


@given(
    st.lists(st.lists(st.text(' ,;|"\t\nab€', max_size=6), min_size=3, max_size=3), max_size=8),
    st.sampled_from(",;\t"),
)
def test_cells_come_back_as_written_and_every_row_is_counted(tmp_path, rows, separator):
    rows = [["Ann paid €5 to José.", "1", "1"], *rows]
    with (tmp_path / "t.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([HEADER, *rows])
    sheet = read_table([tmp_path / "t.csv"])
    assert [list(row.values()) for row in sheet.rows()] == [row for row in rows if "".join(row).strip()]
    assert len(sheet) + rows_by_reason(sheet.left_out).total() == len(rows)


def test_all_sheets_are_read_whatever_their_column_order_and_notes_are_accounted_for(tmp_path):
    path = workbook(
        tmp_path / "t.xlsx",
        a=[HEADER, ["Ann left.", 302, 1]],
        b=[["Outcome", "Sections", "Facts", "note"], [0, 34.0, "Ivo paid.", "x"]],
        notes=[["source"], ["the registry"]],
    )
    sheet = read_table([path])
    assert [[row[name] for name in HEADER] for row in sheet.rows()] == [
        ["Ann left.", "302", "1"],
        ["Ivo paid.", "34", "0"],
    ]
    assert [one[:4] for one in sheet.left_out] == [("t.xlsx [notes]", 2, 1, "other_sheet")]


def test_a_merged_cell_fills_its_rows_and_a_merged_title_is_no_header(tmp_path):
    rows = [["Bail in 2020"], HEADER, ["Ann left.", 302, 1], ["Ivo paid.", None, 0], ["Eve ran.", None, 0]]
    sheet = read_table([workbook(tmp_path / "t.xlsx", ["A1:C1", "B3:B4"], a=rows)])
    assert sheet.column("articles") == ["302", "302", ""] and str(sheet.places[0]) == "t.xlsx, line 3"


def test_files_that_name_a_column_differently_are_joined(written):
    paths = written("facts,articles\nAnn left.,1"), written("Fact\tSections\nIvo paid.\t2", "u.tsv")
    assert read_table(paths).cells.to_dict("list") == {
        "facts": ["Ann left.", "Ivo paid."],
        "articles": ["1", "2"],
    }


def test_tsv_means_tabs(written):
    assert read_table([written("a,b,c\td\n1,2,3\t4", "t.tsv")]).row(0) == {"a,b,c": "1,2,3", "d": "4"}
    with pytest.raises(UserError, match="not separated by tabs"):
        read_table([written("facts;articles\nAnn left.;1", "t.tsv")])


@pytest.mark.parametrize("later", ['He said "no" and left,1,1', "Ivo paid.,1,1"])
def test_an_unclosed_quotation_mark_names_its_line(written, later):
    with pytest.raises(UserError, match=r"t\.csv, line 4: a quotation mark"):
        read_table([written(f'facts,articles,outcome\n"Two\nlines",1,0\n"Stop, he said,34,0\n{later}\n')])


def test_a_stray_quotation_mark_within_a_line_loses_no_row(written):
    sheet = read_table([written('facts,articles\n"Stop" he said,1\nA 5" knife,2\n"Two\nlines" ,3\n')])
    assert sheet.column("articles") == ["1", "2", "3"]


def test_a_cell_that_reads_like_a_column_name_is_no_header(written):
    sheet = read_table([written(f"n\tpassage\tkind\n1\t{'word ' * 30}\tFacts\n", "t.tsv")])
    assert sheet.columns == ["n", "passage", "kind"]


def test_blank_rows_do_not_hide_the_limit(written, monkeypatch):
    monkeypatch.setattr(grids, "MAX_ROWS", 50)
    assert len(read_table([written("facts,articles\n" + "a,1\n\n\n\n" * 50)])) == 50
    with pytest.raises(UserError, match="limit is 50"):
        read_table([written("facts,articles\n" + "a,1\n\n\n\n" * 51)])


@pytest.mark.parametrize("form", ["lines", "records", "columns", "index", "table", "parquet"])
def test_json_and_parquet_are_tables(tmp_path, form):
    frame = pandas.DataFrame(
        {"Facts": ["Ann left.", "孙某借款。"], "articles": [["302", "34"], []], "outcome": [True, None]}
    )
    path = tmp_path / {"lines": "t.jsonl", "parquet": "t.parquet"}.get(form, "t.json")
    if form == "parquet":
        frame.to_parquet(path)
    else:
        frame.to_json(path, orient=form.replace("lines", "records"), lines=form == "lines")
    assert [[row[name] for name in HEADER] for row in read_table([path]).rows()] == [
        ["Ann left.", "302\n34", "True"],
        ["孙某借款。", "", ""],
    ]


def test_a_broken_record_or_document_is_listed(written, tmp_path):
    record = json.dumps({"fact": "Ann left.", "meta": {"relevant_articles": [264]}})
    written(f'{record}\n{{"fact": \n{record}\n', "a.jsonl")
    written("not a PDF", "b.pdf")
    sheet = read_table([tmp_path])
    assert sheet.column("relevant_articles") == ["264", "264"]
    assert [one[:4] for one in sheet.left_out] == [
        ("a.jsonl", 2, 1, "unreadable"),
        ("b.pdf", 0, 1, "unreadable"),
    ]


def test_a_documented_or_named_column_wins_over_a_guess(written):
    sheet = read_table([written("id,facts,text,articles,outcome,paid\n1,一审判决如下：赔偿。,全部,1,1,0\n")])
    guess = guess_columns(sheet)
    assert guess.roles == {"case_no": "id", "facts": "facts", "articles": "articles", "outcome": "outcome"}
    chosen = with_roles(guess, sheet.columns, {"outcome": "Paid", "articles": "id"})
    assert chosen.roles == {"facts": "facts", "articles": "id", "outcome": "paid"}


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("Convicted", "Acquitted"),
        ("Guilty", "Not guilty"),
        ("Bail granted", "Bail rejected"),
        ("allowed", "not allowed"),
        ("有罪", "无罪"),
        ("支持", "不予支持"),
        ("Reversed", "Affirmed"),
        ("violation", "no_violation"),
    ],
)
def test_the_usual_outcome_words_count_the_same_whichever_is_rarer(yes, no):
    for cells in ([yes, yes, no], [yes, no, no]):
        assert outcome_labels(cells, "result", None) == {yes.casefold(): True, no.casefold(): False}


def test_a_one_is_a_one_however_it_is_typed():
    assert outcome_labels(["1.00E+00", "１", "1,0", "0.00E+00"], "won", None) == {"1": True, "0": False}


def test_a_reversal_goes_with_the_articles_of_the_court_below(written):
    sheet = read_table([written("facts,articles,outcome,reversed,articles_below\nAnn left.,170,1,0,50\n")])
    assert (
        with_roles(guess_columns(sheet), sheet.columns, {"outcome": "reversed"}).roles["articles"]
        == "articles_below"
    )


def test_any_two_labels_and_the_users_choice_between_them():
    cells = ["Plaintiff", "defendant", "Defendant ", ""]
    assert outcome_labels(cells, "winner", None) == {"defendant": False, "plaintiff": True}
    assert outcome_labels(cells, "winner", "DEFENDANT") == {"defendant": True, "plaintiff": False}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (
            [
                "2019-03-07 00:00:00",
                "2019/3/7",
                "20190307",
                "2019.03.07",
                "2019年3月7日",
                "二〇一九年三月七日",
            ],
            "2019-03-07",
        ),
        (
            [
                "43531",
                "7 March 2019",
                "Mar. 7, 2019",
                "07-Mar-19",
                "Decided 2019-03-07",
                "2019-03-07T10:00:00.000Z",
            ],
            "2019-03-07",
        ),
        (["25/03/2019", "25.3.19", "二〇一九年三月二十五日"], "2019-03-25"),
        (["3/25/2019"], "2019-03-25"),
        (["2019-03", "201903", "March 2019", "2019年3月"], "2019-03"),
        (["07/03/2019", "2019", "2019.0", "(2019)", "2019-20"], "2019"),
        (["", "unknown", "123", "7 March"], ""),
    ],
)
def test_dates_as_people_spell_them(cells, expected):
    assert dates(cells) == [expected] * len(cells)


def test_merged_rows_in_an_ods_file_are_refused_and_not_left_empty(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.ods", "w") as archive:
        archive.writestr("content.xml", '<table:table-cell table:number-rows-spanned="2"/>')
    with pytest.raises(UserError, match="merged over several rows"):
        read_table([path])


def test_decomposed_accents_are_composed_and_unread_characters_are_named(tmp_path):
    (tmp_path / "a.csv").write_text("facts,articles\nJose\u0301 left.,1", "utf-8")
    (tmp_path / "b.jsonl").write_text('{"facts": "Zoe\\u0308 paid.", "articles": 2}')
    (tmp_path / "c.txt").write_text("Léa took €5 and \ufffd left.", "utf-8")
    sheet = read_table([tmp_path])
    assert sheet.column("facts")[:2] == ["José left.", "Zoë paid."]
    assert sheet.unread == ("c.txt: Characters that could not be read are shown as “�”: 1.",)
