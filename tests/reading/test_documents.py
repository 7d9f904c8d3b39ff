import io
import textwrap
import zipfile

import docx
import pypdfium2
import pytest
import typst
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from lawaudit_gui.api.documents import open_document
from lawaudit_gui.case.files import practice_cases
from lawaudit_gui.errors import UserError
from lawaudit_gui.reading.documents.files import extract_text, pasted
from tests.cases import SHARED, needs_shared

ENGLISH = [" ".join(case.text for case in practice_cases("en")[start : start + 3]) for start in (0, 3)]
CHINESE = ["".join(case.text for case in practice_cases("zh")[start : start + 3]) for start in (0, 3)]


@pytest.mark.parametrize(("paragraphs", "width"), [(ENGLISH, 60), (ENGLISH, 95), (CHINESE, 28)])
def test_pasting_drops_line_breaks_and_keeps_paragraphs(paragraphs, width):
    wrapped = "\r\n".join(line for paragraph in paragraphs for line in textwrap.wrap(paragraph, width))
    assert pasted(wrapped) == "\n".join(paragraphs)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(ENGLISH),
        "\n\n".join(CHINESE),
        "Ann hit Ivo.\nBob ran.",
        "Exhibits\n1. A knife\n2. A wallet",
        "",
    ],
)
def test_text_that_was_never_wrapped_stays(text):
    assert pasted(text) == text


def read_document(path):
    return extract_text(path).text


def test_radicals_become_characters_and_punctuation_stays():
    assert pasted("被告\u2f08，\u2ed3期（１）") == "被告人，长期（１）"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_text_files(tmp_path, encoding):
    (tmp_path / "a.TXT").write_bytes("\r\n".join(CHINESE).encode(encoding))
    assert read_document(tmp_path / "a.TXT") == "\n".join(CHINESE)


def test_word_tables_and_tracked_changes(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("Ann ")
    paragraph._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>kissed</w:delText></w:r></w:del>"))
    paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>hit Ivo.</w:t></w:r></w:ins>"))
    document.add_table(1, 1).cell(0, 0).text = "He fell."
    document.save(tmp_path / "a.docx")
    assert read_document(tmp_path / "a.docx") == "Ann hit Ivo.\nHe fell."


def test_a_pdf_across_pages_with_hyphens_and_page_numbers(tmp_path):
    source = '#set page(width: 11cm, height: 6cm, numbering: "1")\n#set par(justify: true)\n#set smartquote(enabled: false)\n'
    (tmp_path / "a.pdf").write_bytes(typst.compile((source + "\n\n".join(ENGLISH)).encode()))
    assert len(pypdfium2.PdfDocument(tmp_path / "a.pdf")) > 1
    assert read_document(tmp_path / "a.pdf") == "\n".join(ENGLISH)


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("scan.pdf", typst.compile(b"#rect()"), "OCR"),
        ("old.doc", b"x", "as .docx"),
        ("old.wps", b"x", "as .docx"),
        ("cut.docx", b"PK\x03\x04", "damaged"),
        ("cut.pdf", b"%PDF-1.7", "damaged"),
        ("huge.txt", b"x" * 2_000_000, "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_what_to_do(tmp_path, name, data, advice):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(UserError, match=advice):
        read_document(tmp_path / name)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Ann told the builder that she would make the second pay-", "ment on time."], "payment on"),
        (["The van was then sold for cash to the dealer Ann Stone-", "Reed in town."], "Stone-Reed in"),
        (["The van was then sold for cash to a dealer by her co-", "defendant."], "co-defendant"),
        (["A part-owner sold the van for cash to the other part-", "owner."], "other part-owner"),
        (["被告人孙某于夜间进入冯某家中，窃得手机一部以及现", "第 5 页 共 7 页", "金三百元。"], "现金三百元"),
        (["臺灣某地方法院認定，被告於夜間進入鄰居之住宅內，", "    竊取腳踏車一輛。"], "住宅內，竊取"),
        (
            ["THE STATE AGAINST ANN LEE, BEFORE THE DISTRICT COURT", "Facts", "Ann hit Ivo."],
            "COURT\nFacts\nAnn",
        ),
    ],
)
def test_what_a_line_break_joins(lines, expected):
    assert expected in pasted("\n".join(lines))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from([ENGLISH, CHINESE]), st.integers(20, 110))
def test_unwrapping_changes_only_white_space(paragraphs, width):
    wrapped = "\n".join(
        line for one in paragraphs for line in textwrap.wrap(one, width, break_on_hyphens=False)
    )
    assert "".join(pasted(wrapped).split()) == "".join(wrapped.split())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Ann paid €50 to Ivo.", "utf-8"),
        ("José Núñez paid £50 – “in cash”.", "cp1252"),
        ("被告人孙××窃取冯××的钱包一个。", "gbk"),
        ("被告於夜間進入鄰居之住宅，竊取腳踏車一輛。", "big5"),
    ],
)
def test_short_texts_in_each_encoding(tmp_path, text, encoding):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert read_document(tmp_path / "a.txt") == text


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def word_file(path, *paragraphs, strict=False, **parts):
    """A Word file with these paragraphs, and with other parts by name."""
    docx.Document().save(blank := io.BytesIO())
    body = "".join(f"<w:p>{paragraph}</w:p>" for paragraph in paragraphs)
    parts = {
        f"word/{name}.xml": f"<w:{name} {nsdecls('w', 'm')}>{xml}</w:{name}>"
        for name, xml in (parts | {"document": f"<w:body>{body}</w:body>"}).items()
    }
    with zipfile.ZipFile(blank) as old, zipfile.ZipFile(path, "w") as new:
        for name, xml in ({"_rels/.rels": old.read("_rels/.rels").decode()} | parts).items():
            if strict:
                xml = xml.replace(
                    "schemas.openxmlformats.org/wordprocessingml/2006", "purl.oclc.org/ooxml/wordprocessingml"
                )
                xml = xml.replace(
                    "schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument"
                )
            new.writestr(name, xml)
    return path


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("xml", "expected"),
    [
        (run("Ann ") + run("is guilty and ", "<w:vanish/>") + run("ran."), "Ann ran."),
        (
            run("Ann ") + run("cut ", "<w:dstrike/>") + run("hit Ivo.", '<w:strike w:val="0"/>'),
            "Ann hit Ivo.",
        ),
        (run("Ann") + run(" lied", '<w:rStyle w:val="Note"/>') + run("."), "Ann."),
        (run("Ann took") + "<w:r><w:cr/></w:r>" + run("it."), "Ann took\nit."),
        (run("Speed ") + '<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>' + run(" 30"), "Speed ≤ 30"),
        (
            "<m:oMath><m:f><m:num><m:r><m:t>2</m:t></m:r></m:num><m:den><m:r><m:t>5</m:t></m:r></m:den></m:f></m:oMath>",
            "2/5",
        ),
        (run("£70") + run("2", '<w:vertAlign w:val="superscript"/>'), "£70²"),
        (
            run("Ann took £70") + '<w:r><w:footnoteReference w:id="7"/></w:r>' + run(" and ran."),
            "Ann took £70 and ran.\n\n¹ Since repaid.",
        ),
        (
            '<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>REF x</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"/></w:r>'
            + run("Exhibit 4")
            + '<w:r><w:fldChar w:fldCharType="end"/></w:r>',
            "Exhibit 4",
        ),
    ],
)
def test_word_gives_what_the_page_shows(tmp_path, xml, expected, strict):
    styles = '<w:style w:styleId="Hide"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="Note"><w:basedOn w:val="Hide"/></w:style>'
    notes = f'<w:footnote w:id="7"><w:p>{run("Since repaid.")}</w:p></w:footnote>'
    assert (
        read_document(word_file(tmp_path / "a.docx", xml, strict=strict, styles=styles, footnotes=notes))
        == expected
    )


def test_word_lists_keep_their_numbers(tmp_path):
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (form, text) in enumerate([("chineseCounting", "%1、"), ("lowerRoman", "(%2)")])
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    items = [
        f'<w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>{run("x")}'
        for depth in (0, 1, 1, 0, 1)
    ]
    assert (
        read_document(word_file(tmp_path / "a.docx", *items, numbering=numbering))
        == "一、 x\n(i) x\n(ii) x\n二、 x\n(i) x"
    )


def test_pictures_in_a_word_file_are_named(tmp_path):
    Image.new("L", (4, 4)).save(tmp_path / "a.png")
    for height in (8, 22):
        document = docx.Document()
        document.add_paragraph("Ann hit Ivo.")
        document.add_picture(str(tmp_path / "a.png"), height=Cm(height))
        document.save(tmp_path / f"{height}.docx")
    parsed = open_document(tmp_path / "8.docx")
    assert (parsed.text, parsed.sure) == ("Ann hit Ivo.", False) and "not read: 1" in parsed.caution
    with pytest.raises(UserError, match="OCR"):
        open_document(tmp_path / "22.docx")


def pdf_file(folder, source):
    Image.new("L", (4, 4)).save(folder / "scan.png")
    (folder / "a.typ").write_text("#set smartquote(enabled: false)\n" + source, "utf-8")
    typst.compile(str(folder / "a.typ"), str(folder / "a.pdf"))
    return folder / "a.pdf"


SMALL = "#set page(width: 14cm, height: 7cm, margin: 1.5cm)\n"


@pytest.mark.parametrize(
    "setup",
    [
        "#set page(header: [R v Park, 2021], footer: context [Approved #h(1fr) #counter(page).display()])",
        '#set page(numbering: "- 1 -")',
        '#set page(numbering: "1")\n#counter(page).update(212)',
        '#set par.line(numbering: "1")',
    ],
)
def test_what_runs_in_a_pdfs_margins_is_not_read(tmp_path, setup):
    path = pdf_file(tmp_path, SMALL + setup + "\n" + "\n\n".join(ENGLISH * 2))
    assert len(pypdfium2.PdfDocument(path)) > 1
    assert read_document(path).split() == " ".join(ENGLISH * 2).split()


def test_a_pdfs_footnote_stands_apart(tmp_path):
    path = pdf_file(
        tmp_path, SMALL + f"Ann took £70#footnote[Since repaid.] from Ivo. {ENGLISH[0]} {ENGLISH[1]}"
    )
    assert read_document(path) == f"Ann took £70 from Ivo. {ENGLISH[0]} {ENGLISH[1]}\n\n¹ Since repaid."


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Ann #strike[stabbed] hit Ivo.", "Ann hit Ivo."),
        ("Ann #text(white)[is guilty and] hit Ivo.", "Ann hit Ivo."),
        ("Ann hit #highlight(fill: black)[Ivo Marsh] twice.", "Ann hit █ twice."),
        (
            "Ann #underline[hit] #highlight[Ivo] #highlight(fill: black, text(white)[twice]).",
            "Ann hit Ivo twice.",
        ),
        ('#set text(lang: "zh")\n孙某于2020年3月1日借款500元。', "孙某于2020年3月1日借款500元。"),
        ("#table(columns: 2, [Ann], [hit], [Ivo], [fell])", "Ann hit Ivo fell"),
    ],
)
def test_a_pdf_gives_only_the_words_that_can_be_seen(tmp_path, source, expected):
    assert read_document(pdf_file(tmp_path, source)).split() == expected.split()


def test_an_amount_at_the_foot_of_a_page_stays(tmp_path):
    path = pdf_file(tmp_path, "Sum owed:\n#v(1fr)\n70\n#pagebreak()\nAnn left.")
    assert read_document(path) == "Sum owed:\n70\nAnn left."


@pytest.mark.parametrize("stamp", ["", "Filed 3 May 2021, document 12"])
def test_scanned_pages_are_named(tmp_path, stamp):
    scan = f'{stamp}\n#image("scan.png", width: 90%)\n#pagebreak()\n'
    with pytest.raises(UserError, match="read: 2–3, 5"):
        read_document(
            pdf_file(
                tmp_path, f"Ann hit Ivo.\n#pagebreak()\n{scan}{scan}He fell.\n#pagebreak()\n{scan}Ann ran."
            )
        )


@needs_shared
@pytest.mark.parametrize(
    ("name", "read", "unread"),
    [
        ("euro.txt", "€50", "?"),
        ("gbk.txt", "张××", "?"),
        ("two-counts.txt", "持刀", "罪"),
        ("stub.txt", "电动车", "罪"),
        ("indictment.txt", "电动车", "罪"),
        ("opinion.txt", "her van", "tax"),
        ("taiwan.txt", "腳踏車", "罪"),
        ("paras.docx", "station", "guilty"),
        ("hidden.docx", "He fell", "guilty"),
        ("strike.docx", "punched", "stabbed"),
        ("sym.docx", "≥ 80", "tookthe"),
        ("strict.docx", "Ivo twice", "?"),
        ("footnote.pdf", "£500 from", "5001"),
        ("header.pdf", "May the defendant", "Page"),
        ("lines.pdf", "coat.", "4"),
        ("amount.pdf", "500", "?"),
        ("hyphen.pdf", "Stone-Reed sold", "StoneReed"),
        ("wrapped.txt", "payment", "-"),
    ],
)
def test_files_that_were_once_misread(name, read, unread):
    facts = open_document(SHARED / "faults/documents" / name).facts
    assert read in facts and unread not in facts


def test_an_empty_cell_of_a_word_table_keeps_its_column(tmp_path):
    document = docx.Document()
    table = document.add_table(2, 3)
    for cell, words in zip(table._cells, ["Name", "Paid", "Owed", "Ann", "", "€50"], strict=True):
        cell.text = words
    document.save(path := tmp_path / "a.docx")
    assert read_document(path) == "Name\tPaid\tOwed\nAnn\t\t€50"
