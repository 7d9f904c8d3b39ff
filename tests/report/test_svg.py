import pypdfium2
import pytest

from lawaudit_gui.report.pdf import as_pdf
from lawaudit_gui.sections.model import Chart, Section
from lawaudit_gui.sections.shapes import Figure, Text


@pytest.mark.parametrize(
    "label", ["the first of the day → the last…", "one ✓ ○ ✗", "first 张某 → ✗ 🔪…", "Łukasz, first → Ωμέγα…"]
)
def test_a_label_that_no_one_font_can_draw_is_printed_whole_and_in_order(label):
    chart = Chart(lambda width, _: Figure(width, 30, (Text(10, 15, label, "start"),)), 30)
    page = pypdfium2.PdfDocument(as_pdf("Title", [Section("figure", chart=chart)]))[0]
    assert "".join(label.split()) in "".join(page.get_textpage().get_text_bounded().split())
