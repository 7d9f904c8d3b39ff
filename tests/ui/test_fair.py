import json
import sys

import pypdfium2
import pytest
from PySide6.QtCore import Qt

from lawaudit_gui.case.model import Case
from lawaudit_gui.casefile.recovery import Recovery
from lawaudit_gui.cli import main
from lawaudit_gui.fair.corpus.synthetic import synthetic_corpus
from lawaudit_gui.fair.file import open_analysis
from lawaudit_gui.report.csv_export import save_csv
from lawaudit_gui.report.text import as_text
from lawaudit_gui.sections.model import Column, Table
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.fair.dialogs import LabelDialog, TrainDialog
from lawaudit_gui.ui.fair.predictor_dialog import PredictorDialog
from lawaudit_gui.ui.fair.table_dialog import ColumnsDialog


def write_table(path, header, corpus, last):
    rows = [
        (one.facts, ";".join(one.articles), one.outcome, last(at, one))
        for at, one in enumerate(corpus.judgments)
    ]
    save_csv(path, Table(list(map(Column, header)), rows))
    return path


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["lawaudit", "fair", *map(str, words), "--json"])
        with pytest.raises(SystemExit, match="0"):
            main()
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def table(tmp_path):
    header = "facts", "articles", "outcome", "signed"
    return write_table(
        tmp_path / "t.csv",
        header,
        synthetic_corpus(120),
        lambda _, one: "yes" if "signed" in one.facts else "no",
    )


@pytest.fixture
def panel(window, finish, table):
    window.open([table])
    finish(window)
    window.findChild(ColumnsDialog).accept()
    finish(window)
    return window.fair


def pdf_text(path):
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


def test_load_estimate_correct_save_reopen_and_export(open_window, tmp_path, finish, user, command):
    corpus = synthetic_corpus(900, pull=(0.6,) * 3, effects=(0.45, -0.45, 0), hidden=0)
    table = write_table(tmp_path / "t.csv", ("story", "laws", "won", "paid"), corpus, lambda at, _: at % 2)
    window = open_window()
    panel = window.fair
    window.open([table])
    finish(window)
    dialog = window.findChild(ColumnsDialog)
    dialog.accept()
    assert dialog.roles["facts"].value == "story" and "Outcome" in dialog.notice.text
    dialog.roles["outcome"].select("won")
    dialog.roles["outcome"].chosen.emit("won")
    dialog.accept()
    finish(window)
    assert panel.controls.counts.text() == "All 900 rows are used."

    panel.controls.estimate_button.click()
    finish(window)
    headline = panel.page.sections[0].sentences[0].text
    assert headline.startswith("Citing CODE:") and window.isWindowModified()
    for key in ("rates", "refuters", "graph", "effects"):
        panel.page.show_view(key)
        assert not window.grab().isNull() and panel.page.figure().shapes
    user.file = table.with_suffix(".pdf")
    panel.export_report()
    assert headline[:30] in pdf_text(user.file)

    page = panel.judgments
    panel.page.activated.emit(Focus(name="CODE:20"))
    assert (
        panel.page.current_key == "judgments"
        and len(page.judgments.rows) == corpus.citations("outcome")["CODE:20"]
    )
    page.table.setCurrentIndex(page.judgments.index(0, 2))
    before = page.judgments.judgment(0)
    assert page.source.toPlainText() == str(int(before.outcome))
    page.choice.chosen.emit(not before.outcome)
    assert as_text(panel.page.sections).startswith("! Out of date")

    user.file = table.with_suffix(".lawfair")
    assert panel.session.save()
    saved = open_analysis(user.file)
    assert (
        saved == panel.session.saved
        and saved.corpus.judgments[page.judgments.rows[0]].outcome is not before.outcome
    )
    other = open_window()
    other.open([user.file])
    finish(other)
    assert (
        as_text(other.fair.page.sections) == as_text(panel.page.sections)
        and not other.fair.session.is_modified
    )
    page.open_button.click()
    finish(window)
    assert window.state.case.text == before.facts and window.tabs.currentIndex() == 0

    # The command line remembers the columns, and finds the same.
    assert [one["ate"] for one in command("effects", table)["effects"]] == [
        one.estimate.value for one in saved.analysis.effects
    ]


def type_articles(qtbot, page, row, text):
    page.table.setCurrentIndex(page.judgments.index(row, 1))
    page.typed.selectAll()
    qtbot.keyClicks(page.typed, text)


@pytest.mark.parametrize("way", ["save", "close"])
def test_a_correction_is_kept_without_enter(window, panel, qtbot, user, tmp_path, way):
    type_articles(qtbot, panel.judgments, 0, "7; 8")
    type_articles(qtbot, panel.judgments, 1, "9")
    user.file, user.answer = tmp_path / "a.lawfair", "Save"
    assert panel.session.save() if way == "save" else window.close()
    assert [one.articles for one in open_analysis(user.file).corpus.judgments[:2]] == [("7", "8"), ("9",)]


def test_a_correction_reaches_the_recovery_copy(panel, qtbot, open_window, user):
    type_articles(qtbot, panel.judgments, 0, "7")
    recovery = panel.session.files._recovery
    qtbot.waitUntil(recovery.path.exists, timeout=10_000)
    # As after a crash, which lets go of the copy's lock.
    recovery.release()
    assert [left.release() for left in Recovery.left_behind(".lawfair")] == [None]
    other, user.answer = open_window().fair.session, "Restore it"
    assert other.files.recover() and other.is_modified and other.saved.corpus.judgments[0].articles == ("7",)


def test_an_export_never_replaces_the_table(panel, table, user, qtbot):
    before, user.file, user.answer = table.read_bytes(), table, "Cancel"
    qtbot.mouseClick(panel.judgments.export_button, Qt.MouseButton.LeftButton)
    assert "would overwrite" in user.asked[-1] and table.read_bytes() == before


def test_the_example_says_that_it_is_synthetic_and_the_panel_fits_a_small_screen(window, finish):
    window.fair.session.open_example()
    finish(window)
    assert "synthetic" in as_text(window.fair.page.sections)
    assert window.fair.minimumSizeHint().width() < 900 and window.fair.minimumSizeHint().height() < 500


def test_label_train_and_use_a_predictor(window, panel, table, finish, user, tmp_path, command, tiny_folder):
    panel.controls.label_button.click()
    dialog = window.findChild(LabelDialog)
    dialog.question.setText("Was there a written contract?")
    dialog.accept()
    assert "needs a name" in dialog.notice.text
    dialog.name.setText("written")
    dialog.truth.select("signed")
    dialog.accept()
    finish(window)
    assert "Against “signed” on 120 judgments" in as_text(panel.page.sections)
    page = panel.judgments
    page.table.setCurrentIndex(page.judgments.index(0, page.judgments.fields.index("written=")))
    other = "no" if page.choice.value == "yes" else "yes"
    page.choice.chosen.emit(other)
    assert page.table.currentIndex().data() == f"✎ {other}"

    panel.controls.train_button.click()
    dialog = window.findChild(TrainDialog)
    dialog.seeds.setValue(2)
    dialog.asking.setChecked(True)
    dialog.accept()
    finish(window)
    training = panel.session.saved.training
    assert (
        panel.page.current_key == "predictors" and not window.grab().isNull() and panel.page.figure().shapes
    )
    assert [one.prior for one in training.results][4:6] == ["none", "named"]
    user.file = tmp_path / "r.pdf"
    panel.export_report()
    assert "Separation" in pdf_text(user.file) and "model-labelled by" in pdf_text(user.file)

    panel.use_button.click()
    dialog = window.findChild(PredictorDialog)
    dialog.apply_to_case()
    finish(window)
    assert "no estimate" in dialog.view.text
    window.files.start_case(Case(text=panel.session.saved.corpus.judgments[0].facts))
    dialog.apply_to_case()
    finish(window)
    assert as_text(dialog.view.sections).startswith("Of past cases")
    dialog.apply_to_tables([table])
    finish(window)
    dialog.findChild(ColumnsDialog).accept()
    finish(window)
    user.file = tmp_path / "p.lawpredictor"
    dialog.save()

    assert command("predict", user.file, table) == dialog.predictions.to_dict()
    results = command("train", table, "--seeds", 2)["results"]
    assert [(one["smoothing"], one["f1"]) for one in results] == [
        (one.smoothing, one.scores.f1.value) for one in training.results[:4]
    ]
    asking = "--model", tiny_folder(), "--question", "Was there a written contract?", "--truth", "Signed"
    assert [one["choice"] for one in command("label", table, *asking)["labels"]] == [
        one.labels["written"].choice for one in panel.session.saved.corpus.judgments
    ]
    user.file = tmp_path / "all.lawfair"
    assert panel.session.save() and open_analysis(user.file) == panel.session.saved
