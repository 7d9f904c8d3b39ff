"""A question's answers in one model's tokens."""

import re
from collections.abc import Sequence
from functools import lru_cache

from lawaudit_gui.case.charges import find_charge, proper_name
from lawaudit_gui.case.questions import Option, spellings
from lawaudit_gui.case.text import HAN
from lawaudit_gui.llm.answers.trie import AnswerTrie, Path, Stray
from lawaudit_gui.llm.prompting.encoding import Encoder

# The full sum gives way to dividing where it would take more tokens than this for each prompt.
_FULL_SUM_TOKENS = 64
# Where words may begin that only qualify the charge before them.
_QUALIFIER = re.compile(
    f" (?=(?:of|with|by|and|for|causing) )|(?<=[{HAN}]{{2}})(?=[{HAN}]{{3}})", re.IGNORECASE
)


class AnswerList:
    def __init__(
        self, encoder: Encoder, options: tuple[Option, ...], openings: tuple[str, ...], gap: str, stray: Stray
    ) -> None:
        """`gap` is what stands between the prompt and an answer that has no opening."""
        self.options, self._encoder = options, encoder
        self._settings = openings, gap, stray
        # After a prompt that ends in white space, an opening has no space of its own.
        starts = list(dict.fromkeys([gap, *(one if gap else one.lstrip(" ") for one in openings)]))
        paths: dict[Path, int] = {}
        texts, owners = zip(*_usable_spellings(options), strict=True)
        for start in starts:
            for path, owner in zip(_tokens(encoder, start, texts), owners, strict=True):
                paths.setdefault(path, owner)
        opened = encoder.continuations([form for start in starts for form in (start, start.rstrip(" "))])
        spelt = [(path, owner) for path, owner in paths.items() if path]
        self.trie = AnswerTrie(spelt, len(options), [path for path in opened if path not in paths], stray)
        if stray is Stray.DROPPED and len(self.trie.branches_for(())) > _FULL_SUM_TOKENS:
            self.trie.stray = Stray.DIVIDED
        self._by_spelling: dict[str, int] = {
            text.casefold(): owner for text, owner in zip(texts[::-1], owners[::-1], strict=True)
        }
        self._by_spelling |= {option.text.casefold(): index for index, option in enumerate(options)}

    def find(self, text: str) -> int | None:
        """The index of the answer that these words stand for."""
        for form in (text.strip(), proper_name(text)):
            if form and form.casefold() in self._by_spelling:
                return self._by_spelling[form.casefold()]
        charge = find_charge(text)
        return self._by_spelling.get(charge.name.casefold()) if charge else None

    def index(self, text: str) -> int:
        """`find`, for words that are known to stand for an answer."""
        index = self.find(text)
        if index is None:
            raise LookupError("the words are not among the answers")
        return index

    def name_for(self, written: str) -> str:
        """What to call the answer that a model wrote. A form that the list lacks keeps its own words, so that
        a judgment of that name is given the probability of those words."""
        index, proper = self.find(written), proper_name(written)
        if index is None:
            # The trie gives “smuggling of gold” to smuggling, and so does the name.
            heads = [written[: cut.start()] for cut in _QUALIFIER.finditer(written)]
            listed = next((head for head in reversed(heads) if self.find(head) is not None), None)
            return self.name_for(listed) if listed else written
        if self.trie.stray is not Stray.UNLISTED or proper is None:
            return self.options[index].text
        is_covered = written in (*self.options[index].spellings, *_written_forms(proper))
        return proper if is_covered else written.removesuffix("罪") + "罪" * proper.endswith("罪")

    def including(self, texts: Sequence[str | None]) -> "AnswerList":
        """This list, joined by the texts that stand for none of its answers. In an open list, a new form of a
        listed answer joins that answer's spellings."""
        options, joined = list(self.options), {}
        for text in sorted(filter(None, texts)):
            if (index := self.find(text)) is None:
                joined[text.casefold()] = Option(text, _written_forms(text))
            elif self.trie.stray is Stray.UNLISTED and text not in options[index].spellings:
                options[index] = Option(
                    options[index].text, (*options[index].spellings, *_written_forms(text))
                )
        changed = *options, *joined.values()
        return self if changed == self.options else answer_list(self._encoder, changed, *self._settings)


answer_list = lru_cache(maxsize=16)(AnswerList)


def forget_answer_lists() -> None:
    """They would keep the tokenizer of a model that is no longer used."""
    answer_list.cache_clear()
    _known_tokens.cache_clear()


def _written_forms(text: str) -> tuple[str, ...]:
    return spellings(text, text.lower(), text.removesuffix("罪") or text)


def _usable_spellings(options: Sequence[Option]) -> list[tuple[str, int]]:
    """A reply that begins 盗窃、 goes on to a second count far oftener than to 盗窃、抢夺枪支罪, so such a
    spelling is left out where its answer has others."""
    owners = {
        text: index for index, option in reversed(list(enumerate(options))) for text in option.spellings
    }
    usable = []
    for index, option in enumerate(options):
        clear = [text for text in option.spellings if owners.get(text.partition("、")[0], index) == index]
        usable += [(text, index) for text in clear or option.spellings]
    return usable


def _tokens(encoder: Encoder, start: str, texts: tuple[str, ...]) -> list[Path]:
    """Each text's tokens after `start`. A long list's are kept, so that one more answer costs little."""
    known = _known_tokens(encoder, start)
    if len(known) > 20_000:
        known.clear()
    missing = [text for text in texts if text not in known]
    known |= zip(missing, encoder.continuations([start + text for text in missing]), strict=True)
    return [known[text] for text in texts]


@lru_cache(maxsize=16)
def _known_tokens(encoder: Encoder, start: str) -> dict[str, Path]:
    return {}
