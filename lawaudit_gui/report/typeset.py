"""Running typst. Users' text reaches it as data, never as source."""

import json
import re
from typing import Any

from lawaudit_gui.case.text import HAN
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.places import RESOURCES
from lawaudit_gui.report.svg import printable
from lawaudit_gui.sections.fonts import installed_fonts


def _printable(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _printable(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return list(map(_printable, data))
    return printable(data) if isinstance(data, str) else data


def compiled(template: str, data: dict[str, Any], **options: Any) -> bytes:
    import typst

    try:
        result = typst.compile(
            RESOURCES / "report" / template,
            sys_inputs={"data": json.dumps(_printable(data))},
            font_paths=installed_fonts(),
            **options,
        )
    except typst.TypstError as error:
        missing = re.search(r'the text `?"(.+?)"`? could not be displayed', error.message)
        if missing is None:
            raise
        is_chinese = re.search(f"[{HAN}\u3000-\u303f\uff00-\uffef]", missing[1])
        text = tr("No installed font has “{character}”. Install {font} (on Debian: {packages}).")
        font = "Noto Sans CJK SC" if is_chinese else tr("the Noto font for it")
        packages = "fonts-noto-cjk" if is_chinese else "fonts-noto-core fonts-noto-color-emoji"
        raise UserError(text.format(character=missing[1], font=font, packages=packages)) from None
    assert isinstance(result, bytes)
    return result
