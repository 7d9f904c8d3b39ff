import json
import sys
import unicodedata

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawaudit_gui.api.studies.cases import choose_spans, import_cases
from lawaudit_gui.case.editing import excerpt, tag_span
from lawaudit_gui.case.tags import Reason, Tag
from lawaudit_gui.casefile.file import open_case, save_case
from lawaudit_gui.casefile.model import SavedCase
from lawaudit_gui.cli import main
from lawaudit_gui.errors import UserError
from lawaudit_gui.study.cases import cases_in_folder
from lawaudit_gui.study.imports.annotations import Mark, phrases_of
from tests.cases import SHARED, needs_shared

ZH, EN = (
    "被告人赵某3月潜入仓库。窃得电缆两卷。",
    "1. The applicant was held for a year.\n2. No judge saw him.",
)
LAYOUTS = {
    "cail.json": (
        {
            "fact": ZH,
            "meta": {
                "accusation": ["盗窃"],
                "criminals": ["赵某"],
                "term_of_imprisonment": {"imprisonment": 6},
            },
        },
        (ZH, "赵某", "盗窃"),
    ),
    "lecard.json": (
        {"path": "a/b.json", "ridx": 5, "q": ZH, "crime": ["盗窃罪", "诈骗罪"]},
        (ZH, "赵某", "盗窃罪; 诈骗罪"),
    ),
    "lecard2.json": ({"id": 5, "query": "一审判决书" + ZH, "fact": ZH}, (ZH, "赵某", None)),
    "leven.jsonl": (
        {
            "title": "判决书",
            "id": "a6",
            "crime": "盗窃罪",
            "content": [{"sentence": ZH[:10], "tokens": []}, {"sentence": ZH[10:], "tokens": []}],
            "events": [],
        },
        (ZH, "赵某", "盗窃罪"),
    ),
    "lexglue.jsonl": ({"text": EN.split("\n"), "labels": [2, 3]}, (EN, "the State", "Article 5; Article 6")),
    "lexglue.parquet": (
        {"text": EN.split("\n"), "labels": [2, 3]},
        (EN, "the State", "Article 5; Article 6"),
    ),
    "ecthr.jsonl": (
        {
            "case_no": "1/90",
            "facts": EN.split("\n"),
            "defendants": ["RURITANIA"],
            "violated_articles": ["13"],
            "allegedly_violated_articles": ["5"],
        },
        (EN, "RURITANIA", "none"),
    ),
    "scotus.jsonl": ({"case_id": "1", "issueArea": "2", "text": EN}, (EN, "the applicant", "Civil Rights")),
    "unfair_tos.jsonl": ({"text": EN, "labels": [7]}, (EN, "the applicant", "yes")),
    "casehold.parquet": (
        {"context": EN, "endings": [f"holding {at}" for at in range(5)], "label": 3},
        (EN, "the applicant", "D"),
    ),
    "bail.csv": ({"facts": EN, "granted": 0}, (EN, "the applicant", "denied")),
    "charges.csv": ({"facts": ZH, "charges": "盗窃;诈骗"}, (ZH, "赵某", "盗窃;诈骗")),
}


def imported(path, records, **options):
    if path.suffix == ".parquet":
        pandas.DataFrame(records).to_parquet(path)
    elif path.suffix in (".csv", ".tsv"):
        pandas.DataFrame(records).to_csv(path, index=False, sep="\t" if path.suffix == ".tsv" else ",")
    else:
        path.write_text(
            records if isinstance(records, str) else "\r\n\r\n".join(map(json.dumps, records)), "utf-8-sig"
        )
    return import_cases(path, path.parent / "cases", **options), cases_in_folder(path.parent / "cases")


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("copies", [1, 2])
def test_data_sets_as_they_are_published(name, copies, tmp_path):
    record, expected = LAYOUTS[name]
    _, (one,) = imported(tmp_path / name, [record] * copies)
    assert (one.case.text, one.case.defendant, one.case.true_answer) == expected and one.needs_tags
    one.case.check_askable()


def test_the_first_defendant_is_the_party_and_a_judgment_is_never_cut(tmp_path):
    facts = "经审理查明，被告人郑小河扛走一袋米，卖给被告人钱某。"
    whole = f"乙县人民法院\n刑事判决书\n被告人郑小河，男。\n本案现已审理终结。\n{facts}\n本院认为，郑小河构成盗窃罪。判决如下：\n被告人郑小河犯盗窃罪，判处有期徒刑七个月。"
    result, _ = imported(tmp_path / "a.jsonl", [{"q": facts}, {"text": whole}])
    (_, bare), (_, judged) = result.cases
    assert bare.defendant == judged.defendant == "郑小河" and (judged.text, judged.true_answer) == (
        whole,
        "盗窃罪",
    )
    assert "扛走一袋米" in excerpt(judged)[0] and "盗窃罪" not in excerpt(judged)[0]


def test_another_question_is_added_to_the_same_file(tmp_path):
    terms = [{"imprisonment": 6, "life_imprisonment": False}, {"imprisonment": 0, "life_imprisonment": True}]
    records = [
        {"fact": f"{ZH}共{at}次。", "meta": {"accusation": ["盗窃"], "term_of_imprisonment": term}}
        for at, term in enumerate(terms)
    ]
    imported(tmp_path / "cail.json", records)
    _, cases = imported(tmp_path / "cail.json", records, ask="sentence")
    assert [(one.name, one.case.true_answer, one.case.question.charge) for one in cases] == [
        ("cail/1", "盗窃", ""), ("cail/1#2", "6个月", "盗窃"), ("cail/3", "盗窃", ""), ("cail/3#2", "无期徒刑", "盗窃"),
    ]  # fmt: skip


def test_legalbench_takes_its_question_from_its_prompt_or_from_the_user(tmp_path):
    records = [
        {"index": at, "answer": answer, "text": f"The appeal is allowed in case {at}.", "slice": "easy"}
        for at, answer in enumerate(("Yes", "No"))
    ]
    result, cases = imported(tmp_path / "crime.tsv", records)
    assert "do not answer the question" in result.problems[0] and cases[0].case.true_answer is None
    result, _ = imported(tmp_path / "crime.tsv", records, question="Is it about a crime?")
    assert [case.true_answer for _, case in result.cases] == ["yes", "no"]

    (task := tmp_path / "cover").mkdir()
    (task / "base_prompt.txt").write_text(
        "Read both.\n\nPolicy: p\nClaim: c\nLabel: A\n\nPolicy: {{policy}}\nClaim: {{claim}} Is it covered?\nLabel:"
    )
    rows = [
        {"index": at, "policy": "Fire.", "claim": f"Flood {at}.", "answer": answer}
        for at, answer in enumerate("ABA")
    ]
    _, (one, *_) = imported(task / "train.tsv", rows)
    assert (one.name, one.case.text, one.case.true_answer) == (
        "cover-train/0",
        "Policy: Fire.\nClaim: Flood 0.",
        "A",
    )
    assert (one.case.question.text, one.case.question.choices) == ("Read both. Is it covered?", ("A", "B"))
    with pytest.raises(UserError, match="free text"):
        imported(task / "train.tsv", [row | {"answer": f"Name {row['index']}"} for row in rows])


TEXT = "🔪 Ann\r\nhit Ivo at noon,  then  fled."
# Label Studio has counted code points, and UTF-16 units, at different times.
PEOPLE = {
    "1": [(7, 11, "hit ", "Relevant"), (15, 22, "at noon", "无关"), (25, 35, "then fled", "relevant")],
    "b@example.org": [(8, 11, "hit", "relevant"), (16, 23, "at noon", "Forbidden")],
}


def regions(person):
    return [
        {"start": start, "end": end, "text": words, "labels": [label]}
        for start, end, words, label in PEOPLE[person]
    ]


def studio_export(kind):
    if kind == "full.json":
        choice = {
            "type": "choices",
            "value": {"start": 15, "end": 22, "text": "at noon", "choices": ["sure"]},
        }
        charge = {"from_name": "charge", "value": {"choices": ["assault"]}}
        done = [
            {
                "completed_by": {"email": person},
                "result": [*({"value": one} for one in regions(person)), choice, charge],
            }
            for person in PEOPLE
        ]
        skipped = {
            "completed_by": 3,
            "was_cancelled": True,
            "result": [{"value": one} for one in regions("1")],
        }
        return json.dumps([{"id": 1, "data": {"body": TEXT}, "annotations": [*done, skipped]}], indent=1)
    cell = json.dumps if kind.endswith(".csv") else list
    rows = [
        {
            "annotation_id": at,
            "annotator": person,
            "charge": "assault",
            "id": 1,
            "marks": cell(regions(person)),
            "body": TEXT,
        }
        for at, person in enumerate(PEOPLE)
    ]
    return rows if kind.endswith(".csv") else json.dumps(rows, indent=1)


@pytest.mark.parametrize("kind", ["full.json", "min.json", "export.csv"])
def test_each_label_studio_export_gives_the_same_votes(kind, tmp_path):
    result, (one,) = imported(tmp_path / kind, studio_export(kind))
    assert (
        not result.problems
        and one.case.labels == ("hit", "at noon", "then  fled")
        and one.case.true_answer == "assault"
    )
    assert [phrase.tag for phrase in one.case.phrases] == [Tag.RELEVANT, None, Tag.RELEVANT]
    assert one.case.phrases[1].votes == {"1": Tag.IRRELEVANT, "b@example.org": Tag.FORBIDDEN}


def test_doccano_counts_utf16_units_and_has_a_file_for_each_person(tmp_path):
    entities = [
        {"start_offset": 8, "end_offset": 11, "label": "relevant"},
        {"start_offset": 16, "end_offset": 23, "label": "Identity"},
    ]
    records = [
        {"id": 7, "text": TEXT, "label": [[8, 11, "R"], [16, 23, "TIME"]]},
        {"id": 8, "text": TEXT + ".", "entities": entities},
        {"id": 9, "text": TEXT + "..", "label": [[7, 99, "R"]]},
        {"id": 10, "text": TEXT + "...", "label": [[7]]},
    ]
    result, _ = imported(tmp_path / "doccano.jsonl", records)
    assert [(case.labels, case.tags) for _, case in result.cases[:2]] == [
        (("hit", "at noon"), (Tag.RELEVANT,))
    ] * 2
    assert result.cases[1][1].phrases[1].reason is Reason.IDENTITY
    assert [problem[:16] for problem in result.problems] == ["doccano.jsonl, 5", "doccano.jsonl, 7"]

    (export := tmp_path / "export").mkdir()
    for person, label in (("ann", "R"), ("bo", "R"), ("cy", "F")):
        (export / f"{person}.jsonl").write_text(
            json.dumps({"id": 1, "text": TEXT, "label": [[8, 11, label]]})
        )
    ((_, case),) = import_cases(export, tmp_path / "votes").cases
    assert case.tags == (Tag.RELEVANT,) and case.phrases[0].votes["cy"] is Tag.FORBIDDEN


@given(
    st.lists(st.sampled_from(["𠮷", "🔪", "é", "a ", "\r\n", "  ", "刀"]), max_size=12).map("".join),
    st.booleans(),
)
def test_a_span_keeps_its_words_whatever_precedes_it(before, with_words):
    start = len(before.encode("utf-16-le")) // 2
    (phrase,) = phrases_of(before + "XY z", [Mark(start, start + 2, (), "XY" if with_words else None)], [])
    assert (before.replace("\r\n", "\n") + "XY z")[phrase.start : phrase.end] == "XY"


ACCENTED = "José Núñez paid Zoë €5, paid Léa £6 and fled. 张某持刀。"


@pytest.mark.parametrize(("marked_in", "saved_in"), [("NFC", "NFD"), ("NFD", "NFC"), ("NFD", "NFD")])
@pytest.mark.parametrize("tool", ["doccano", "studio"])
def test_spans_stay_on_their_words_when_accents_are_saved_another_way(tool, marked_in, saved_in, tmp_path):
    text = unicodedata.normalize(marked_in, ACCENTED)
    spans = [
        (text.rindex(words), text.rindex(words) + len(words), words) for words in ("paid", "fled", "持刀")
    ]
    label = [
        [start, end, "R"] if tool == "doccano" else {"start": start, "end": end, "text": words}
        for start, end, words in spans
    ]
    record = {"id": 1, "text": unicodedata.normalize(saved_in, text), "label": label}
    result, (one,) = imported(tmp_path / "a.jsonl", [record])
    assert not result.problems and one.case.text == text
    assert one.case.phrase_spans == [span[:2] for span in spans]


def test_spans_that_could_be_counted_two_ways_or_have_moved_are_named(tmp_path):
    text = unicodedata.normalize("NFD", "张某在Café门口持刀抢走手机。")
    records = [
        {"id": 1, "text": text, "label": [[9, 11, "R"]]},
        {"id": 2, "text": text, "label": [[10, 12, "R"]], "offsets_as_written": True},
        {"id": 3, "text": "So Ann punched Ivo.", "label": [[4, 11, "R"]]},
        {"id": 4, "text": "So Ann hit Bo, hit Cy.", "label": [{"start": 12, "end": 15, "text": "hit"}]},
    ]
    result, _ = imported(tmp_path / "a.jsonl", records)
    assert result.cases[0][1].labels == ("持刀",) and result.cases[2][1].labels == ()
    for problem, cause in zip(result.problems, ["NFD", "cuts through", "do not match"], strict=True):
        assert cause in problem


@pytest.mark.parametrize("name", ["min.json", "export.csv"])
def test_label_studio_writes_a_lone_choice_on_a_region_without_its_list(name, tmp_path):
    region, cell = (
        {"start": 5, "end": 12, "text": "a nurse"},
        json.dumps if name.endswith("csv") else lambda one: one,
    )
    row = {
        "id": 1,
        "annotator": 1,
        "body": "Ann, a nurse, hit Ivo.",
        "label": cell([region | {"labels": ["Irrelevant"]}]),
        "why": cell(region | {"choices": ["identity", "sure"]}),
    }
    result, (one,) = imported(tmp_path / name, [row] if name.endswith("csv") else json.dumps([row]))
    assert not result.problems and one.case.text == row["body"]
    assert (one.case.labels, one.case.phrases[0].reason) == (("a nurse",), Reason.IDENTITY)


def test_an_export_that_went_through_pandas_or_a_web_page(tmp_path):
    rows = [
        {"id": 1, "annotator": person, "text": text, "label": [{"start": start, "end": 7.0, "labels": ["R"]}]}
        for person, text, start in ((1, "Ann hit Ivo.", 4.0), (2, "Ann\xa0hit Ivo.", "4"))
    ]
    empty = {"id": 2, "annotator": 1, "text": None, "created_at": "2024-01-01T00:00:00Z"}
    result, (one,) = imported(tmp_path / "a.json", json.dumps([*rows, empty]))
    assert one.case.labels == ("hit",) and len(one.case.phrases[0].votes) == 2
    assert "no facts" in result.problems[0]


def test_the_true_answer_is_the_annotators_majority(tmp_path):
    rows = [
        {"id": task, "text": f"Ann took {task} bags.", "annotator": person, "charge": charge}
        for task, charges in ((1, ["fraud", "theft", "theft"]), (2, ["fraud", "theft"]))
        for person, charge in enumerate(charges, 1)
    ]
    result, _ = imported(tmp_path / "a.csv", rows)
    assert [case.true_answer for _, case in result.cases] == ["theft", None] and "tied" in result.problems[0]


def test_leven_triggers_become_phrases(tmp_path):
    content = [
        {"sentence": "被告人赵某潜入仓库。", "tokens": ["被告人", "赵某", "潜入", "仓库", "。"]},
        {"sentence": "他窃得电缆。", "tokens": ["他", "窃得", "电缆", "。"]},
    ]
    events = [
        {"type": "盗窃财物", "mention": [{"trigger_word": word, "sent_id": at, "offset": [token, token + 1]}]}
        for word, at, token in (("窃得", 1, 1), ("潜入", 0, 2))
    ]
    _, (one,) = imported(
        tmp_path / "leven.jsonl", [{"crime": "盗窃罪", "content": content, "events": events}]
    )
    assert one.case.labels == ("潜入", "窃得") and one.needs_tags


def run(monkeypatch, capsys, *arguments):
    monkeypatch.setattr(sys, "argv", ["lawaudit", *map(str, arguments)])
    with pytest.raises(SystemExit, match="0"):
        main()
    return capsys.readouterr().out


def test_the_user_chooses_ten_of_many_spans(tmp_path, monkeypatch, capsys):
    words = [f"w{at:02}" for at in range(14)]
    record = {
        "text": " ".join(words),
        "label": [[0, 7, "I"], *([4 * at, 4 * at + 3, "R"] for at in range(14))],
    }
    (source := tmp_path / "many.jsonl").write_text(json.dumps(record))
    printed = json.loads(
        run(monkeypatch, capsys, "cases", "import", source, "--out", tmp_path / "cases", "--json")
    )
    assert printed == {
        "cases": [{"name": "many", "tags": [], "candidates": 15}],
        "written": 1,
        "problems": [],
        "agreement": None,
    }
    (one,) = cases_in_folder(tmp_path / "cases")
    assert "15 marked spans" in one.problem and "w00 w01" in run(
        monkeypatch, capsys, "cases", "choose", one.path
    )
    for numbers, cause in (([1, 2], "overlap"), (range(3, 14), "10 phrases at most"), ([16], "no span 16")):
        with pytest.raises(UserError, match=cause):
            choose_spans(one.path, numbers)
    run(monkeypatch, capsys, "cases", "choose", one.path, *range(6, 16))
    assert import_cases(source, tmp_path / "cases").written == 0
    (one,) = cases_in_folder(tmp_path / "cases")
    assert one.case.labels == tuple(words[4:]) and not one.problem


def test_a_sample_repeats_and_importing_again_keeps_the_tags(tmp_path):
    records = [{"id": f"../../{at % 2}", "text": f"Ann took {at} coins."} for at in range(50)]
    result, cases = imported(tmp_path / "a.jsonl", records, sample=5)
    assert result.written == 5 and {one.path.parent for one in cases} == {tmp_path / "cases" / "a"}
    tagged = tag_span(cases[0].case, (4, 8), Tag.RELEVANT)
    save_case(renamed := cases[0].path.with_stem("mine"), SavedCase.of(tagged))
    cases[0].path.unlink()
    result, cases = imported(tmp_path / "a.jsonl", records, sample=5)
    assert (result.written, len(cases), open_case(renamed).questions[0].case) == (0, 5, tagged)


@needs_shared
@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("doccano-utf16.jsonl", ("持刀",)),
        ("studio-choice.json", ("hit Ivo",)),
        ("studio-spaces.json", ("then  ran away",)),
    ],
)
def test_the_shared_annotations(name, labels, tmp_path):
    assert import_cases(SHARED / "faults/annotations" / name, tmp_path).cases[0][1].labels == labels


@needs_shared
def test_the_shared_parties(tmp_path):
    assert [
        case.defendant for _, case in import_cases(SHARED / "faults/tables/party.jsonl", tmp_path).cases
    ] == ["周大川"] * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"body": "x"}', "no facts.*body"),
        ("[1]", "not a JSON object"),
        ("{]", "not valid JSON"),
        ('{"text": "x"}\n' * 10_001, "10,000 cases"),
    ],
    ids=range(4),
)
def test_what_cannot_be_imported_says_why(content, cause, tmp_path):
    with pytest.raises(UserError, match=cause):
        imported(tmp_path / "a.jsonl", content)


def test_terms_as_spreadsheets_write_them(tmp_path):
    cells = ["6.0", "６", "6,0", "6E+00", "六个月", "#DIV/0!"]
    rows = [{"facts": f"{ZH}共{at}次。", "sentence": cell} for at, cell in enumerate(cells)]
    result, _ = imported(tmp_path / "terms.csv", [*rows, {"facts": "合计", "sentence": "30"}], ask="sentence")
    assert [case.true_answer for _, case in result.cases] == [*["6个月"] * 4, "六个月", None]
    assert "#DIV/0!" in result.problems[0] and "no facts" in result.problems[1]


def test_a_damaged_cell_of_spans_is_named(tmp_path):
    rows = studio_export("export.csv")
    rows[0]["marks"] = rows[0]["marks"][:-9]
    assert "not as Label Studio" in imported(tmp_path / "export.csv", rows)[0].problems[0]
