import csv
import re
from xml.etree import ElementTree

import pypdfium2
import pytest
import typst

from lawaudit_gui.errors import UserError
from lawaudit_gui.report import typeset
from lawaudit_gui.report.csv_export import as_csv
from lawaudit_gui.report.images import save_figure
from lawaudit_gui.report.pdf import as_pdf
from lawaudit_gui.report.text import as_text
from lawaudit_gui.sections.interval import Interval
from lawaudit_gui.sections.model import Column, Section, Sentence, Table, labelled
from lawaudit_gui.sections.numbers import decimal, percent, points, signed
from lawaudit_gui.sections.shapes import text_width, wrapped
from tests.sections.samples import AWKWARD, chart, pdf_pages, sample


@pytest.fixture(scope="module")
def pages():
    about = Section(
        "about", sentences=labelled([("Case number", "#set 7/27"), ("Author", "")]), place="summary"
    )
    return pdf_pages(as_pdf("The title", [about, *sample()], running="LawAudit"))


def test_page_one_has_the_summaries_and_the_appendix_comes_last(pages):
    for words in ("The title", "#set 7/27", "must not count", "an estimate", "Firm", AWKWARD):
        assert words in pages[0]
    assert pages[0].index("must not count") < pages[0].index("A long table") and "Author" not in pages[0]
    assert "Only on paper" in pages[-1] and f"Page 1 of {len(pages)}" in pages[0]


def test_a_long_figure_breaks_across_pages_with_each_row_once_and_its_axis_on_each(pages):
    # pdfium puts line ends between the letters of a page that holds only figures.
    pages = ["".join(page.split()) for page in pages]
    tall = "".join(pages).split("Atallchart.")[1].split("Moreswaps")[0]
    assert re.findall(r"variant(\d{3})", tall) == [f"{index:03}" for index in range(100)]
    holding = [page for page in pages[1:] if "variant" in page]
    assert len(holding) > 1 and all("Theaxis" in page for page in holding)


def test_a_long_table_repeats_its_header_and_says_what_it_leaves_out(pages):
    whole, cut = "".join(pages).split("More swaps")
    assert len(re.findall(r"row \d+", whole)) == 120 and len(re.findall(r"row \d+", cut)) == 4
    assert all("Words" in page for page in pages if re.search(r"row \d+", page))
    assert "The first 4 of 30 rows." in cut


def test_what_the_model_did_not_read_is_never_printed(pages):
    assert "SECRET" not in "".join(pages) + as_text(sample()) and "hit Ivo" in "".join(pages)


def test_each_part_starts_a_page_and_a_shared_appendix_is_printed_once():
    guide = Section("guide", "Guide", [Sentence("Shared.")], place="appendix")
    parts = [[Section("a", name, [Sentence("Words.")], place="summary"), guide] for name in ("One", "Two")]
    pages = pdf_pages(
        as_pdf(
            "Title", [Section("about", sentences=labelled([("Author", "Bo")]), place="summary")], parts=parts
        )
    )
    assert [page.split()[0] for page in pages] == ["Title", "One", "Two"] and "".join(pages).count(
        "Shared."
    ) == 1


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_paper_sizes_and_vector_figures(paper, width):
    data = as_pdf("Title", [Section("a", chart=chart(2))], paper)
    assert round(pypdfium2.PdfDocument(data)[0].get_width()) == width
    assert b"/Subtype/Image" not in data.replace(b" ", b"")


def test_a_missing_font_says_which_to_install(monkeypatch):
    monkeypatch.setattr(typeset, "installed_fonts", lambda: typst.Fonts(include_system_fonts=False))
    with pytest.raises(UserError, match="Noto Sans CJK"):
        as_pdf("被告人", [])
    assert "Plain" in pdf_pages(as_pdf("Plain", []))[0]


@pytest.mark.parametrize("words", ["WILLIAM MW", "illicit filing", "被告人张某", "€500 José"])
def test_a_measured_width_is_the_printed_width(words):
    page = pypdfium2.PdfDocument(as_pdf(words, []))[0].get_textpage()
    left, right = page.get_charbox(0, loose=True)[0], page.get_charbox(len(words) - 1, loose=True)[2]
    assert text_width(words, 18, bold=True) == pytest.approx(right - left, rel=0.03)


def test_the_terminal_prints_cautions_and_users_text_as_it_is():
    text = as_text(sample())
    assert text.startswith("What crime did Ann commit?") and "! These figures are an estimate." in text
    assert f"Slight: {AWKWARD}" in text and "Only on paper" not in text
    assert re.search(r"row 001 +37% \(10% to 99.5%\)", text)


def test_the_terminal_gets_no_escape_sequence_from_a_case():
    assert as_text([Section("a", sentences=[Sentence("Ann\x1b[2J\x07 ran\r")])]) == "Ann[2J ran"


def test_csv_is_unrounded_whole_and_never_a_formula():
    columns = [
        Column("=Words"),
        Column("Share", "percent", "share"),
        Column("Firm", "count", "firm", shown=False),
    ]
    rows = [(" =1+1", Interval(0.1, 1 / 3, 0.5), True), ('＠a\n"b"', -0.25, None)]
    data = as_csv(Table(columns, rows, printed_rows=1))
    assert data.startswith(b"\xef\xbb\xbf") and list(
        csv.reader(data.decode("utf-8-sig").splitlines(True))
    ) == [
        ["'=Words", "share", "share_low", "share_high", "firm"],
        ["' =1+1", repr(1 / 3), "0.1", "0.5", "1"],
        ['\'＠a\n"b"', "-0.25", "", "", ""],
    ]


def test_a_figure_as_a_file(tmp_path):
    for name in ("a.svg", "a.png"):
        save_figure(tmp_path / name, chart(2).layout(720, 100))
    assert "variant 001" in " ".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_numbers_never_show_rounding_noise():
    shares = 2e-16, -2e-16, 3e-7, 0.0006, 0.05, 0.5, 0.9995, 1 - 1e-15, None
    assert list(map(percent, shares)) == [
        "0%",
        "0%",
        "<0.01%",
        "0.060%",
        "5.0%",
        "50%",
        ">99.9%",
        "100%",
        "–",
    ]
    assert [signed(-0.001), signed(-1), points(0.254), points(-0.001)] == ["0.00", "−1.00", "+25", "0"]
    assert list(map(decimal, (3, 0.256, -12.34, 1234.5678))) == ["3", "0.26", "−12.3", "1,235"]


def test_no_line_begins_with_closing_punctuation_or_ends_with_an_opening_one():
    words = "将手伸入外套口袋，悄悄拿走（价值500元）“手机”。"
    for width in range(40, 200, 7):
        lines = wrapped(words, width, 20)
        assert "".join(lines) == words
        assert not [line for line in lines if line[0] in "，。）”" or line[-1] in "（“"]
