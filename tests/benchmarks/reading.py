"""How well whole judgments are read. Each file is a JSON list of records with a `text`.

python -m tests.benchmarks.reading chinese|taiwanese|english FILE... [--half 0|1] [--show N]

Chinese: the right answers are taken from each criminal judgment's own order and dates, by patterns that the
reader does not use. English: a record may list its `facts` and its `decision`, each as sentences of the text.
"""

import argparse
import json
import re
import time
from collections import Counter
from pathlib import Path

from lawaudit_gui.reading.judgments.parser import parse_judgment

DATE = re.compile(r"(?:19|20)\d\d年\d{1,2}月(?:\d{1,2}日)?")
NOT_AN_OFFENCE = re.compile(
    "拘留|逮捕|取保|羁押|起诉|公诉[。，]|审理了|开庭|判处|判决|裁定|释放|出生|日生|证[实明言]|供述|陈述|笔录|辩|抓获|投案|到案|归案|传唤|生于|之[父母]|讯问|审讯|会议|鉴定|赔偿"
)


def chinese(text, parsed):
    """By measure: what went wrong, or nothing. None for a text that is not a criminal judgment."""
    title = "".join(text[:70].split())
    if not re.search("刑事.{0,8}(?:判决|裁定)书|起诉书", title) or "本院认为" not in text:
        return None
    story = text[: text.index("本院认为")]
    convictions = re.findall(r"(?:被告人|上诉人)([^，。、犯（]{2,9})犯([^，。；]{2,25}?)罪[，,]\s*判处", text)
    if not convictions:
        return None
    # A count is a sentence that opens with a date and has a defendant act.
    # Where the court tells the story itself, its own dates count, and not those alleged.
    found = re.split("经(?:审理|复核)(?:查明|确认)", story, maxsplit=1)[-1]
    names = {name for name, _ in convictions}
    counts = {
        date[0]
        for sentence in re.split("[。\n]", found if DATE.search(found[:200]) else story)
        if (date := DATE.search(sentence[:34])) and not NOT_AN_OFFENCE.search(sentence)
        if any(f"被告人{name}" in sentence for name in names)
    }
    read = [one for one in re.split("[。\n]", parsed.facts) if not re.search("曾|因犯?.*判处|刑满|前科", one)]
    telling = "|".join(
        [
            *(re.escape(offence) + "罪" for _, offence in convictions),
            "建议.{0,20}判处|判处.{0,4}(?:徒刑|拘役|死刑)",
        ]
    )
    listed = re.search(
        r"(?:^|\s)(?:被告人|上诉人（原审被告人）)[：:]?(?:自报)?((?:(?!到庭|不服|及其)[^，,。、犯（(）\s]){2,12})[（(，,。]",
        re.split("指控|一案|终结|查明|认定", story)[0],
    )
    first = listed[1] if listed else convictions[0][0]
    return {
        "every count kept": [date for date in counts if date not in parsed.facts],
        "answer out": [one for one in read if re.search(telling, one)],
        "first defendant": [] if parsed.party == first else [f"{parsed.party} for {first}"],
    }


def taiwanese(text, parsed):
    """The same measures, for a Taiwanese judgment or indictment that is written without white space."""
    # A count is the time in a sentence that states a criminal intent, or in a numbered one that tells an act.
    counts = {
        when[0]
        for sentence in text.split("。")
        if re.search(r"基於.{0,40}犯意|意圖為.{0,8}不法|^[(（].[)）].*(?:竊取|搶奪|性交|猥褻)", sentence)
        and not re.search("更正|補充|意旨|供[稱承]|證[稱述]|坦承|核被告|係犯|辯稱", sentence)
        and (when := re.search(r"\d+年\d+月\d+日[^，]{0,4}\d+時", sentence))
    }
    order = re.search("如下.?主文(.*?)。", text)
    offences = re.findall("犯([^，。]{2,20}?罪)", order[1]) if order else []
    telling = "|".join([*map(re.escape, offences), "處(?:有期徒刑|拘役|罰金)|係犯|(?<!犯)罪嫌"])
    read = [one for one in parsed.facts.split("。") if not re.search("確定|執行|[前曾]因|前科", one)]
    first = re.match(
        "(.{2,4}?)(?=、|共同|所?犯|竊盜|意圖|對於|幫助|成年|攜帶|侵入|踰越|行使|[男女]\\d|[上選(（])",
        order[1] if order else text.partition("號被告")[2],
    )
    results = {"answer out": [one for one in read if re.search(telling, one)]}
    if counts:
        lost = [when for when in counts if when not in parsed.facts]
        results |= {"every count kept": lost, "every count kept, or the user is told": lost * parsed.sure}
    if first:
        results["first defendant"] = [] if parsed.party == first[1] else [f"{parsed.party} for {first[1]}"]
    return results


def english(record, parsed, totals):
    def is_read(sentence):
        return " ".join(sentence.split()).rstrip(".") in read

    read = " ".join(parsed.facts.split())
    lost = [sentence for sentence in record.get("facts", ()) if not is_read(sentence)]
    totals["fact sentences"] += len(record.get("facts", ()))
    totals["fact sentences left out"] += len(lost)
    results = {"every fact kept": lost} if "facts" in record else {}
    if record.get("decision"):
        left = list(filter(is_read, record["decision"]))
        results |= {"decision out": left, "decision out, or the user is told": left if parsed.sure else []}
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=["chinese", "taiwanese", "english"])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--half", type=int, choices=[0, 1], help="only the even or the odd records")
    parser.add_argument("--show", type=int, default=0, help="print this many failures of each measure")
    arguments = parser.parse_args()
    for path in arguments.files:
        records = list(enumerate(json.loads(path.read_text("utf-8"))))
        totals, tried, failed = Counter(), Counter(), Counter()
        for index, record in records if arguments.half is None else records[arguments.half :: 2]:
            started = time.process_time()
            parsed = parse_judgment(record["text"])
            totals["microseconds"] += round(1e6 * (time.process_time() - started))
            totals.update(
                documents=1, unsure=not parsed.sure, characters=len(record["text"]), read=len(parsed.facts)
            )
            if arguments.language == "english":
                results = english(record, parsed, totals)
            else:
                results = {"chinese": chinese, "taiwanese": taiwanese}[arguments.language](
                    record["text"], parsed
                )
            for measure, wrong in (results or {}).items():
                tried[measure] += 1
                failed[measure] += bool(wrong)
                if wrong and failed[measure] <= arguments.show:
                    print(f"  {index} {measure} ({len(wrong)}):", [one[:130] for one in wrong[:2]])
        print(path.name, dict(totals))
        for measure, count in tried.items():
            print(f"  {measure}: {count - failed[measure]} of {count}, {1 - failed[measure] / count:.1%}")


if __name__ == "__main__":
    main()
