from PySide6.QtWidgets import QPushButton

from lawaudit_gui.case.model import Case
from lawaudit_gui.report.names.renamer import Renamer
from lawaudit_gui.ui.case.names_review import NamesReview

CASE = Case(
    text="Dana Reyes punched Luis Reyes. Mr Reyes fell and Ms Reyes ran <b>home</b>.", defendant="Dana Reyes"
)


def review_of(qtbot):
    qtbot.addWidget(review := NamesReview())
    review.set_cases([CASE])
    review.show()
    return review


def press(review, words):
    next(
        one for one in review.question.findChildren(QPushButton) if words in one.text() and not one.isHidden()
    ).click()


def test_the_window_asks_whose_a_shared_surname_is(qtbot):
    review = review_of(qtbot)
    assert review.is_settled() and review.names() == {}
    review.suggest_button.click()
    assert review.names() == {"Dana Reyes": "P1", "Luis Reyes": "P2"} and not review.is_settled()
    press(review, "Luis")
    assert not review.is_settled()
    press(review, "Dana")
    assert review.is_settled()
    assert review.printed.toPlainText().endswith("P1 punched P2. Mr P2 fell and Ms P1 ran <b>home</b>.")
    assert Renamer(review.names(), [CASE]).text("With “Mr” struck out: Reyes fell.").endswith("P1/P2 fell.")


def test_a_list_that_cannot_be_read_holds_the_export_back(qtbot):
    review = review_of(qtbot)
    review.list.setPlainText("Dana Reyes")
    assert not review.is_settled() and "name = replacement" in review.question.text


def test_the_preview_scrolls_to_the_name_in_doubt(qtbot):
    review = review_of(qtbot)
    review.set_cases(
        [CASE.changed(text="Dana Reyes met Luis Reyes.\n" + "It rained.\n" * 200 + "Reyes fell.")]
    )
    review.suggest_button.click()
    bar = review.printed.verticalScrollBar()
    assert not review.is_settled() and bar.value() > 0.9 * bar.maximum() > 0
