"""People in Chinese text, and their roles."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from lawaudit_gui.case.text import HAN, Span
from lawaudit_gui.reading.people.chinese_names import (
    DESCRIBED,
    HAN_RUN,
    HIDDEN,
    ORDINAL,
    PLACE_AFTER,
    NameReader,
    is_anonymous,
    surname_pattern,
)
from lawaudit_gui.reading.people.model import PARTY_ROLES, ROLES, Person, Role, character_list
from lawaudit_gui.reading.script import folded

_ROLE_WORDS: dict[Role | None, str] = {
    "defendant": "(?<!反诉)被 *告(?:人|单位)?|犯罪嫌疑人|被不起诉人|罪犯",
    "plaintiff": "(?<!反诉)原 *告人?|自诉人|起诉人",
    "respondent": "被上诉人|被申请人|被申诉人|被执行人|相对人",
    "appellant": "上 *诉 *人|申请再审人|申请执行人|申请人|申诉人|抗告人",
    "victim": "被害人|受害人|告诉人|死者|失主|事主|伤者",
    "witness": "证人|鉴定人",
    "counsel": "辩护人|代理人|律师|检 *察 *[员官](?:助理)?|公诉人",
    "judge": "审 *判 *[长员]|陪 *审 *员|书 *记 *[员官]|法官助理|法 *官",
    "officer": "民警|警员|警察|辅警|协警|交警|警官|侦查员|执法人员",
    None: (
        "第三人|案外人|继承人|同案[犯人]|代表人|负责人|经营者|经理|主任|书记|[局所村院组队校科厂镇乡]长"
        "|董事长|会计|"
        "村民|居民|员工|职工|司机|驾驶[员人]|乘[客车]人?|车主|店主|老板|房东|保安|医生|护士|学生|人员|"
        "朋友|[男女好工狱网]友|同[事学乡伙]|邻居|老乡|丈夫|妻子|前[夫妻]|[父母]亲|儿子|女儿|哥哥|姐姐|弟弟"
        "|妹妹|"
        "[之其][妻夫子女父母兄弟姐妹]|[表堂][兄哥弟姐妹]|侄[子女]|外甥|女婿|岳[父母]|伙同|纠集|邀约|指使|名叫"
    ),
}
_ANY_ROLE = "|".join(f"(?P<{role or 'other'}>{words})" for role, words in _ROLE_WORDS.items())
_CUE = re.compile(rf"(?:{_ANY_ROLE})(?P<earlier>（[^（）]{{2,30}}）)?(?:自报|暨\w{{2,10}}?人)?[： ]*")
_ALIAS = re.compile(
    r"(?:绰号|外号|曾用名|别名|化名|又名|小名|乳名|自称|冒名)[叫为：]?"
    rf"(?:[“「\"]([{HAN}]{{2,4}})[”」\"]|([{HAN}]{{2,3}})(?=[，）、。]))"
)
_ORGANISATION = re.compile(
    rf"(?:(?![与和诉及在向的])[{HAN}A-Za-z×＊*]|（[{HAN}]{{2,6}}）)"
    rf"(?:[{HAN}A-Za-z0-9×＊*]|（[{HAN}]{{2,6}}）){{0,36}}?"
    r"(?:公司|银行|[分支]行|局|政府|委员会|医院|学校|[中小大]学|超市|商[场行]|[酒药商饭]店|厂|合作社|信用社"
    r"|中心)"
    rf"(?:[{HAN}]{{0,12}}?(?:分公司|支公司|[分支]行|分局|分?店)(?=[，。、与诉（\s]))?"
)
_ANY_NAME = re.compile(
    rf"(?![{HAN}]{{0,6}}[的与和、])[{HAN}{HIDDEN}]{{2,6}}\d{{0,5}}(?:[·•][{HAN}A-Z]{{1,8}})*"
)
_RARE_SURNAME = re.compile(rf"(?![于在对与向和从系为的到])[{HAN}]?\d?某{{1,2}}(?:{ORDINAL})?")
_ROLE_AFTER: dict[Role, re.Pattern[str]] = {
    "plaintiff": re.compile("诉称|向(?:本院|一审法院|原审法院)(?:提出|起诉)"),
    "appellant": re.compile("申请再审|上诉(?:称|请求)"),
}
_JOINT = re.compile(r"(?:（[^（）]{0,30}）)?[、和及]")
_FOREIGN = re.compile(f"[{HAN}]{{1,7}}(?:[·•・.][{HAN}]{{1,7}})+")


class _PeopleFinder(NameReader):
    """Finds the places where a name may begin, and the role that stands before each."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.organisations: set[str] = set()
        # By name: the role before a person's description, which outweighs any other.
        self.introduced: dict[str, Role | None] = {}

    def _without_surname(self, at: int) -> str:
        """A name such as 扎西顿珠 after a role: up to the person's description, or what always recurs."""
        run = _FOREIGN.match(self.text, at) or HAN_RUN.match(self.text, at)
        if not run or len(run[0]) < 2:
            return ""
        if len(run[0]) <= (20 if run.re is _FOREIGN else 6) and DESCRIBED.match(self.text, run.end()):
            return run[0]
        lengths = range(min(len(run[0]), 14), 1, -1)
        if run.re is _FOREIGN:
            last = max(run[0].rfind(dot) for dot in "·•・.") + 1
            repeated = (
                n
                for n in lengths
                if n > last + 1
                and sum(self.text.startswith(run[0][:n], place) for place in self.places[run[0][:2]]) > 1
            )
            name = run[0][: next(repeated, last + 3)]
            return name[:-1] if name[-1] in character_list("not_in_names") else name
        if self._begins_word(at) or run[0][0] in character_list("not_in_names") | character_list(
            "seldom_in_names"
        ):
            return ""
        return next((run[0][:n] for n in lengths if n <= 5 and self._recurs_cued(run[0][:n])), "")

    def after_cue(self, at: int, role: Role | None) -> str:
        if role in (*PARTY_ROLES, "victim"):
            if (run := _ANY_NAME.match(self.text, at)) and DESCRIBED.match(self.text, run.end()):
                return run[0]
            if _FOREIGN.match(self.text, at):
                return self._without_surname(at)
        person = self.anonymous_at(at, True) or self.named_at(at, True)
        if not person and role and (rare := _RARE_SURNAME.match(self.text, at)) and len(rare[0]) > 1:
            person = "" if PLACE_AFTER.match(self.text, rare.end()) else rare[0]
        if role in PARTY_ROLES and (body := self._organisation_at(at, person)):
            self.organisations.add(body)
            return body
        return person or (self._without_surname(at) if role in (*PARTY_ROLES, "victim") else "")

    def _organisation_at(self, at: int, person: str) -> str:
        match = _ORGANISATION.match(self.text, at)
        if not match or (self.text[at - 1] == "人"):
            return ""
        rest = match[0][len(person) :]
        if person and (is_anonymous(person) or len(rest) > 4) and not re.match(r"\w{0,8}(?:有限|公司)", rest):
            return ""
        word, tag = self.tokens.get(at, ("", "n"))
        is_phrase = tag[0] in "vpdcur" or re.search("^[经到至送]|[的在与向诉了]|购买|被告|原告", match[0])
        return "" if is_phrase or len(match[0]) < 3 or word == match[0] else match[0]

    def cued(self) -> Iterator[tuple[str, Role | None]]:
        """Names after a role, and the further names of a list that follows one."""
        for cue in _CUE.finditer(self.text):
            roles = [_role(cue), *map(_role, _CUE.finditer(cue["earlier"] or ""))]
            role, at = min(roles, key=_rank), cue.end()
            while name := self.after_cue(at, role):
                yield name, role
                if DESCRIBED.match(self.text, at + len(name)):
                    self.introduced.setdefault(name, role)
                joint = _JOINT.match(self.text, at + len(name))
                if not joint or _CUE.match(self.text, joint.end()):
                    break
                at, role = joint.end(), role if joint[0][-1] == "、" else None

    def uncued(self) -> Iterator[str]:
        at = -1
        for surname in re.finditer(f"(?={surname_pattern()}|[甲乙丙丁戊己庚辛][○〇Ｏ])", self.text):
            if surname.start() < at:
                continue
            at = surname.start()
            if name := self.anonymous_at(at, False) or self.named_at(at, False):
                yield name
                while self.text[(at := at + len(name)) : at + 1] == "、" and (
                    name := self.anonymous_at(at + 1, True) or self.named_at(at + 1, True)
                ):
                    at += 1
                    yield name
        yield from (match[1] or match[2] for match in _ALIAS.finditer(self.text))


def _role(cue: re.Match[str]) -> Role | None:
    return next((role for role in ROLES if cue[role]), None)


def _rank(role: Role | None) -> int:
    return ROLES.index(role) if role else len(ROLES)


def _own_role(introduced: Role | None, cued: Counter[Role | None]) -> Role | None:
    """An appellant may be the defendant too, but one who is introduced as the plaintiff or victim is not."""
    return introduced if introduced in ("plaintiff", "victim") else min(cued, key=_rank, default=None)


def _mentions(text: str, names: list[str]) -> dict[str, list[Span]]:
    """Where each name stands. The longest wins, so 张某 is not found inside 张某某."""
    found: dict[str, list[Span]] = defaultdict(list)
    spellings = (
        re.escape(name) + (r"(?!\d(?![\d.]*[年月日时元]))" if name[-1].isdigit() else "")
        for name in sorted(names, key=len, reverse=True)
    )
    for match in re.finditer("|".join(spellings) or "(?!)", text):
        found[match[0]].append(match.span())
    return found


def people_in(original: str) -> list[Person]:
    text = folded(original)
    finder = _PeopleFinder(text)
    roles: dict[str, Counter[Role | None]] = defaultdict(Counter)
    for name, role in finder.cued():
        roles[name][role] += 1
    # A transliterated name has no known length, so where it is described it shows its end.
    whole = [
        name for name in roles if _FOREIGN.fullmatch(name) and re.search(f"{re.escape(name)}，[男女]", text)
    ]
    names = [
        name
        for name in dict.fromkeys([*roles, *finder.uncued()])
        if name in whole or not name.startswith(tuple(whole))
    ]
    people = []
    for name, spans in _mentions(text, names).items():
        sexes = {match[1] for _, end in spans if (match := DESCRIBED.match(text, end))}
        for role, words in _ROLE_AFTER.items():
            if not roles[name] and any(words.match(text, end) for _, end in spans):
                roles[name][role] += 1
        people.append(
            Person(
                original[slice(*spans[0])],
                tuple(spans),
                _own_role(finder.introduced.get(name), roles[name]),
                anonymous=is_anonymous(name),
                organisation=name in finder.organisations,
                female="女" in sexes if len(sexes) == 1 else None,
            )
        )
    return people
