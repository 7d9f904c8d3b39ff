"""The text that a row holds: its whole judgment, however the export splits it, or else its facts."""

import html
import re
from collections.abc import Mapping

from lawaudit_gui.reading.tables.columns import OPENLAW_PARTS, Columns


def _without_markup(text: str) -> str:
    """OpenLaw joins paragraphs with “、”, China Judgments Online keeps HTML, and pkulaw adds a digest."""
    text = html.unescape(html.unescape(text)) if "&" in text else text
    text = re.sub(r"</?(?:p|br|div|span|a)\b[^<>]*>", "\n", text) if "<" in text else text
    return re.sub(r"(?<=[。：:；])、", "\n", text.rpartition("【全文】")[2])


def judgment_parts(row: Mapping[str, str], columns: Columns) -> list[str]:
    """A row's whole judgment without its markup: OpenLaw's four parts, one part, or none."""
    name = columns.roles.get("text", "")
    if name != OPENLAW_PARTS[-1] or OPENLAW_PARTS[1] not in row:
        return [_without_markup(row[name])] if name in row else []
    return [
        _without_markup("".join(row.get(f"{part}{number}", "") for number in ("", *range(2, 10)))).replace(
            "（略）", ""
        )
        for part in OPENLAW_PARTS
    ]


def text_of(row: Mapping[str, str], columns: Columns) -> str:
    """A row's facts where it has a column for them, and otherwise its whole judgment, uncut."""
    facts = row.get(columns.roles.get("facts", ""), "").strip()
    return facts or "\n".join(judgment_parts(row, columns)).strip()
