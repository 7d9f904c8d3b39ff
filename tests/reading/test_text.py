from lawaudit_gui.case.text import clauses


def test_a_comma_inside_a_number_ends_no_clause():
    parts = ["孙某取走49，000余元，", "共1，234，567．5元，", "得款800，", "2015年花光，", "then 1,200 more."]
    text = "".join(parts)
    assert [text[start:end] for start, end in clauses(text)] == parts
