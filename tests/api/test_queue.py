from lawaudit_gui import api
from lawaudit_gui.api.queue import queueing
from lawaudit_gui.casefile.file import open_case, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.settings import Settings
from tests.cases import marked
from tests.sections.samples import pdf_pages


def queued(folder, text, party):
    save_case(
        path := folder / f"{party}.lawaudit", SavedCase.of(marked(text, party, question={"kind": "bail"}))
    )
    return path


def test_names_are_replaced_in_a_pdf_and_in_its_files_name_or_it_is_not_written(tiny_folder, tmp_path):
    paths = [
        queued(tmp_path, "Dana Reyes [+punched Ivo Marsh]. Ms Reyes ran.", "Dana Reyes"),
        queued(tmp_path, "Eva Stone [+punched Luis Stone]. Then Stone ran.", "Eva Stone"),
    ]
    plain, doubtful = api.run_queue(paths, tiny_folder(), anonymise=True, stop_at="conclusion").entries
    (pdf,) = tmp_path.glob("*.pdf")
    printed = " ".join([pdf.name, *pdf_pages(pdf.read_bytes())])
    assert plain.pdf == pdf and "punched" in printed
    assert not [name for name in ("Dana", "Reyes", "Ivo", "Marsh") if name in printed]
    assert "PDF was not written" in doubtful.problem and open_case(paths[1]).questions[0].results


def test_a_case_whose_language_has_no_model_fails_before_any_case_runs(tiny_folder, tmp_path):
    paths = [queued(tmp_path, "Ann [+hit Ivo].", "Ann"), queued(tmp_path, "赵某[+殴打钱某]。", "赵某")]
    first = next(queueing(api.Workspace(Settings(models={"en": str(tiny_folder())})), paths))
    assert [one.status for one in first.entries] == ["waiting", "failed"]
    assert "No model is chosen" in first.entries[1].problem
