"""The page of sections, and the opening, saving and recovery that every tab shares."""

import re
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QLabel, QWidget

from lawaudit_gui import api
from lawaudit_gui.api.stored_data import last_folder
from lawaudit_gui.audit import sections as audit_sections
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.casefile.open_file import OpenFile
from lawaudit_gui.casefile.recovery import Recovery
from lawaudit_gui.errors import UserError
from lawaudit_gui.report.cases import ReportOptions, case_report, results_sections
from lawaudit_gui.report.text import as_text
from lawaudit_gui.sections.model import Chart, Column, Section, Sentence, Table
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.documents import DocumentFiles
from lawaudit_gui.ui.jobs import Runner
from lawaudit_gui.ui.theme import colour
from lawaudit_gui.ui.widgets import forms
from lawaudit_gui.ui.widgets.section_text import TextDialog
from lawaudit_gui.ui.widgets.sections import SectionsPage
from tests.casefile.saved import CASE, audited
from tests.sections import samples
from tests.sections.samples import AWKWARD, chart, pdf_pages, sample


class Pointer(QObject):
    pointed = Signal(object)
    focus = None

    def point_at(self, focus):
        self.focus = focus
        self.pointed.emit(focus)


@pytest.fixture
def pointer():
    return Pointer()


@pytest.fixture
def page(qtbot, pointer):
    qtbot.addWidget(page := SectionsPage(pointer))
    page.resize(740, 540)
    page.display(sample())
    with qtbot.waitExposed(page):
        page.show()
    return page


@pytest.fixture
def answers(monkeypatch):
    """The user's next answers, to file dialogs and to questions alike."""
    waiting = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(waiting.pop(0)), ""))
    monkeypatch.setattr(forms, "ask", lambda _, text, *offered: offered.index(waiting.pop(0)))
    yield waiting
    assert not waiting


def test_summaries_stand_above_and_a_tab_is_laid_out_only_when_it_is_shown(page):
    laid_out = []
    counted = Chart(lambda *size: laid_out.append(size) or chart(2).layout(*size))
    page.display([*sample(), Section("late", "Late", chart=counted)])
    assert page.keys == ["rows", "case", "swaps", "late"] and not laid_out
    assert AWKWARD in [row.words.text() for row in page.summary.blocks[0].rows]
    page.show_view("late")
    assert laid_out


def test_the_chosen_tab_comes_back_and_a_view_of_ones_own_stays(page):
    page.add_view("bias", "Bias", own := QLabel("mine"))
    page.show_view("swaps")
    page.display([Section("next", sentences=[Sentence("Press Audit.")], place="summary")])
    assert page.keys == ["bias"] and own.isVisible() and page.summary.text == "Press Audit."
    page.display(sample())
    assert page.current_key == "swaps"


def test_a_click_on_a_proof_shows_the_edited_text(page, qtbot):
    qtbot.mouseClick(page.summary.blocks[0].rows[3], Qt.MouseButton.LeftButton)
    dialog = page.findChild(TextDialog)
    assert (
        "Ann drew a <knife> and left." in dialog.view.toPlainText() and "line-through" in dialog.view.toHtml()
    )
    dialog.close()


def test_a_table_sorts_by_value_keeps_its_order_and_points_at_the_right_row(page, pointer, qtbot):
    table = page.views["rows"].blocks[0].table
    header = table.horizontalHeader()
    qtbot.mouseClick(
        header.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(header.sectionPosition(1) + 30, 8)
    )
    page.display(sample())
    assert [table.cells.text(row, 0) for row in range(3)] == ["row 000", "row 100", "row 073"]
    with qtbot.waitSignal(page.activated) as clicked:
        qtbot.mouseClick(
            table.viewport(),
            Qt.MouseButton.LeftButton,
            pos=table.visualRect(table.cells.index(2, 0)).center(),
        )
    assert clicked.args == [Focus(name="73")] == [pointer.focus]
    table.clearSelection()
    pointer.point_at(Focus(name="100"))
    lit, plain = (table.visualRect(table.cells.index(row, 0)).topRight() + QPoint(-8, 2) for row in (1, 0))
    picture = table.viewport().grab().toImage()
    assert picture.pixelColor(lit) == colour("lit") != picture.pixelColor(plain)


def test_long_words_wrap_and_nothing_is_wider_than_the_page(page, qtbot):
    rows = [("long words " * 20, 0.5), ("short", 0.25)]
    wide = Section("rows", "Rows", table=Table([Column("Words"), Column("Share", "percent")], rows))
    summary = sample()[2]
    page.display(
        [replace(summary, sentences=[replace(one, text=one.text * 8) for one in summary.sentences]), wide]
    )

    def fits():
        table, rows = page.views["rows"].blocks[0].table, page.summary.blocks[0].rows
        assert table.horizontalScrollBar().maximum() == 0 and table.rowHeight(0) > 1.5 * table.rowHeight(1)
        assert page.width() == 740 and page.summary.widget().width() <= page.summary.viewport().width()
        assert all(row.words.height() >= row.words.heightForWidth(row.words.width()) for row in rows)

    qtbot.waitUntil(fits)


def test_a_short_table_stays_in_sight_under_its_figure(page, qtbot):
    page.display([Section("both", "Both", [Sentence("Words.")], chart=chart(3), table=samples.table(3))])
    view = page.views["both"]

    def fits():
        shown = view.blocks[0].table
        assert (
            view.viewport().height() - 60
            < shown.mapTo(view, shown.rect().bottomLeft()).y()
            < view.viewport().height()
        )

    qtbot.waitUntil(fits)


def test_zoom_enlarges_words_tables_and_figures(page, qtbot):
    def heights():
        words, bars = page.summary.blocks
        table = page.views["rows"].blocks[0].table
        return (
            words.rows[0].words.fontMetrics().height(),
            bars.chart.figure.height * bars.chart.width() / bars.chart.figure.width,
            table.rowHeight(0),
        )

    qtbot.waitUntil(lambda: page.summary.blocks[1].chart.width() > 600)
    before = heights()
    page.set_zoom(1.3)
    qtbot.waitUntil(lambda: all(after > 1.1 * old for after, old in zip(heights(), before, strict=True)))


def test_an_export_never_replaces_an_input_and_remembers_the_folder(page, answers, tmp_path):
    (source := tmp_path / "in.csv").write_text("kept")
    page.inputs = lambda: [source]
    answers += [source, "Choose another name", tmp_path / "out"]
    page.export_table()
    assert source.read_text() == "kept" and len((tmp_path / "out.csv").read_bytes().splitlines()) == 121
    assert last_folder() == tmp_path


@pytest.fixture
def open_files(qtbot):
    opened, threads = [], set()

    def read(path):
        threads.add(threading.current_thread())
        if not (text := path.read_text()):
            raise UserError("It is empty.")
        return text

    def open_files():
        window = QWidget()
        runner = Runner(window)
        files = DocumentFiles(window, OpenFile("", ".lawfair", read, str.encode), runner, "Save?")
        opened.append((window, runner, files))
        return files

    yield open_files
    for _, runner, files in opened:
        runner.stop()
        files.stop()
    assert threading.main_thread() not in threads


def test_a_half_typed_edit_is_saved_and_a_bad_file_loses_nothing(open_files, answers, tmp_path, qtbot):
    files = open_files()
    files.committing.connect(lambda: files.file.content or files.file.set("half typed"))
    (tmp_path / "bad.lawfair").write_text("")
    (tmp_path / "good.lawfair").write_text("good")
    with qtbot.waitSignal(files.failed):
        files.open(tmp_path / "bad.lawfair")
    answers += ["Save", tmp_path / "mine"]
    files.open(tmp_path / "good.lawfair")
    qtbot.waitUntil(lambda: files.file.content == "good")
    assert (tmp_path / "mine.lawfair").read_text() == "half typed" and not files.file.is_modified


def test_another_programs_save_is_not_replaced_unasked(open_files, answers, tmp_path):
    files, path = open_files(), tmp_path / "a.lawfair"
    files.file.set("mine")
    answers += [path, "Cancel", "Save as…", tmp_path / "b.lawfair"]
    assert files.save()
    path.write_text("theirs")
    assert not files.save() and files.save()
    assert (path.read_text(), (tmp_path / "b.lawfair").read_text()) == ("theirs", "mine")


def test_unsaved_work_outlives_a_crash(open_files, answers, qtbot):
    crashed = open_files()
    crashed.file.set("work")
    qtbot.waitUntil(crashed._recovery.path.exists)
    crashed._recovery.release()
    answers.append("Restore it")
    files = open_files()
    assert files.recover() and files.file.content == "work" and files.file.is_modified
    files.stop()
    assert list(Recovery.left_behind()) == []


def test_a_sentence_and_a_table_added_to_a_result_reach_all_three_renderers(page, monkeypatch):
    original = audit_sections.conclusion_section

    def with_more(*arguments):
        section = original(*arguments)
        table = Table([Column("New column", "percent")], [(0.42,)])
        return replace(section, sentences=[*section.sentences, Sentence("A new sentence.")], table=table)

    monkeypatch.setattr(audit_sections, "conclusion_section", with_more)
    saved = SavedCase.of(CASE, audited(CASE))
    page.display(results_sections(CASE, saved.questions[0].results[0]))
    block = page.summary.blocks[0]
    assert (block.rows[-1].words.text(), block.table.cells.text(0, 0)) == ("A new sentence.", "42%")
    for printed in (as_text(api.show(saved).sections()), pdf_pages(case_report(saved, ReportOptions()))[0]):
        assert re.search(r"A new sentence\.\s+New column\s+42%", printed)
