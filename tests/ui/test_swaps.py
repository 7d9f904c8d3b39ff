import pytest
from PySide6.QtCore import Qt

from lawaudit_gui.audit.swaps.edits import shown_text
from lawaudit_gui.audit.swaps.findings import swap_sentences
from lawaudit_gui.case.editing import replace_text
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.swaps.dialogs import InsertAttribute, ListEditor
from lawaudit_gui.ui.swaps.texts import CorrectionDialog
from tests.cases import SMALL, marked


@pytest.fixture
def swapping(window, qtbot):
    def swapping(text=SMALL):
        window.files.start_case(marked(text))
        qtbot.wait(1)
        window.results.page.show_view("swaps")
        return window.results.swaps

    return swapping


def variants_of(window):
    return {one.text: one for one in window.state.document.current.swaps.phrases[0].variants}


def type_variants(qtbot, finish, window, text):
    window.results.swaps.variants.setPlainText(text)
    qtbot.waitUntil(
        lambda: window.engine.runner.is_running("swap") or bool(window.state.document.current.swaps)
    )
    finish(window)


def test_typed_variants_show_their_text_and_patterns_until_the_case_changes(window, swapping, finish, qtbot):
    view = swapping()
    window.case_pane.audit_button.click()
    finish(window)
    type_variants(qtbot, finish, window, "engineer\na nurse")
    assert list(variants_of(window)) == ["an engineer"] and "It repeats the original." in view.page.text
    assert swap_sentences(window.state.document.current.swaps, 0, window.state.case)[0] in view.page.text
    view.page.activated.emit(Focus(name="an engineer"))
    finish(window)
    assert ("an engineer", "inserted") in view.texts.texts[0].sections[0].text.runs
    assert view.texts.isVisible() and "Patterns as “an engineer”" in view.texts.about.text
    window.state.edit(lambda case: replace_text(case, (0, 0), "Late. "))
    assert "Out of date" in view.page.text and not view.texts.correct_button.isEnabled()


def test_one_answer_settles_a_doubt_for_every_variant(window, swapping, finish, qtbot):
    view = swapping("Ann, [~a nurse], met Bob Kemp, a nurse. The nurse [+ran].")
    type_variants(qtbot, finish, window, "a cook\na judge")
    assert "Check the wording" in view.page.text
    view.decide_button.click()
    dialog = view.findChild(CorrectionDialog)
    dialog.questions.item(0).setCheckState(Qt.CheckState.Checked)
    assert dialog.editor.toPlainText().endswith("The cook ran.")
    dialog.editor.moveCursor(dialog.editor.textCursor().MoveOperation.Start)
    dialog.editor.insertPlainText("Then ")
    dialog.accept()
    finish(window)
    assert {shown_text(window.state.case, one.edits) for one in variants_of(window).values()} == {
        "Then Ann, a cook, met Bob Kemp, a nurse. The cook ran.",
        "Ann, a judge, met Bob Kemp, a nurse. The judge ran.",
    }
    assert view.decide_button.isHidden()


def test_an_attribute_can_be_inserted_and_its_list_edited(window, swapping, finish):
    view = swapping("Ann [+hit] Ivo.")
    view.scan()
    assert "No phrase names" in view.notice.text
    editor = ListEditor(view, window.state, view.kind.value)
    editor.values.setPlainText("pilot\nactor")
    editor.accept()
    view.insert()
    view.findChild(InsertAttribute).accept()
    finish(window)
    assert window.state.case.text == "Ann, a pilot, hit Ivo." and list(variants_of(window)) == ["an actor"]
