"""The phrases with their tags, and the proposed ones, which count only once they are accepted."""

from functools import partial, reduce

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from lawaudit_gui.audit.proposals.result import Proposal, accepted
from lawaudit_gui.audit.proposals.sections import coverage_sentence, striking_sentence
from lawaudit_gui.case.editing import change_phrase, remove_phrase, retag
from lawaudit_gui.case.model import MAX_PHRASES, Case
from lawaudit_gui.case.tags import Reason, Tag
from lawaudit_gui.case.text import Span, overlap
from lawaudit_gui.language import tr
from lawaudit_gui.sections.shapes import Focus
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import (
    Choice,
    ElidedLabel,
    Label,
    Pointable,
    button,
    close_button,
    main_button,
    tooltip,
)
from lawaudit_gui.ui.widgets.layouts import column, container, row, scroll_area

# A weaker pull, as a share of the strongest, is not shaded.
_FAINTEST = 0.1
_Key = Qt.Key
_TAG_KEYS = dict(zip((_Key.Key_1, _Key.Key_2, _Key.Key_3), Tag, strict=True))


def _tag_options() -> list[tuple[Tag | None, str]]:
    return [(tag, f"{tag.mark} {tag.label}") for tag in Tag]


def _words(case: Case, spans: tuple[Span, ...]) -> str:
    words = " / ".join(dict.fromkeys(map(case.words, spans)))
    return tr("({count} places) {words}").format(count=len(spans), words=words) if spans[1:] else words


class _Row(Pointable):
    """1, 2 and 3 tag it, Delete removes it, and the arrow keys go to its neighbours."""

    # Its first span.
    shown = Signal(object)
    stepped = Signal(int)

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self.span = state, (0, 0)
        self.mark, self.words = Label(tone="faint", wrap=False), ElidedLabel()
        self.mark.setFixedWidth(self.fontMetrics().horizontalAdvance("10") + 2)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContentsMargins(4, 1, 0, 1)

    def set_tag(self, tag: Tag) -> None:
        raise NotImplementedError

    def remove(self) -> None:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.shown.emit(self.span)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _Key(event.key())
        if key in _TAG_KEYS:
            self.set_tag(_TAG_KEYS[key])
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self.remove()
        elif key in (_Key.Key_Up, _Key.Key_Down):
            self.stepped.emit(1 if key == _Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)


class PhraseRow(_Row):
    def __init__(self, state: State, index: int) -> None:
        super().__init__(state)
        self._index, number = index, index + 1
        self.mark.setText(str(number))
        self.tag = Choice(tr("Tag of phrase {number}").format(number=number))
        self.reason = Choice(
            tr("Why phrase {number} should not count").format(number=number),
            [(None, tr("Why? (optional)")), *((reason, reason.label) for reason in Reason)],
        )
        self.tag.narrow(7)
        policy = self.reason.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.reason.setSizePolicy(policy)
        self.remove_button = close_button(tr("Remove phrase {number}").format(number=number))
        self.setLayout(row(self.mark, (self.words, 1), self.tag, self.reason, self.remove_button))
        self.tag.chosen.connect(lambda tag: self.set_tag(Tag(tag)) if tag else None)
        self.reason.chosen.connect(
            lambda reason: state.edit(lambda case: change_phrase(case, index, reason=reason))
        )
        self.remove_button.clicked.connect(self.remove)
        self.pointed.connect(self._point)
        state.pointed.connect(self._light)

    def set_tag(self, tag: Tag) -> None:
        self._state.edit(lambda case: retag(case, self._index, tag))

    def remove(self) -> None:
        self._state.edit(lambda case: remove_phrase(case, self._index))

    def display(self, case: Case) -> None:
        phrase = case.phrases[self._index]
        self.span = phrase.spans[0]
        self.words.say(_words(case, phrase.spans))
        self.setAccessibleName(self.words.whole)
        self.tag.offer([(None, tr("Choose…"))] * (phrase.tag is None) + _tag_options(), phrase.tag)
        self.tag.setToolTip(phrase.tag.meaning if phrase.tag else "")
        self.reason.select(phrase.reason)
        self.reason.setVisible(phrase.tag in (Tag.IRRELEVANT, Tag.FORBIDDEN))

    def _point(self, inside: bool) -> None:
        self._state.point_at(Focus(1 << self._index) if inside and self._state.is_linked else None)
        self._light(self._state.focus)

    def _light(self, focus: Focus | None) -> None:
        is_lit = focus is not None and self._state.is_linked and focus.lights(Focus(1 << self._index))
        self.shade(is_lit or self.hasFocus())


class ProposalRow(_Row):
    """Enter accepts it with the proposed tag."""

    rejected = Signal(object)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.proposal: Proposal | None = None
        self.mark.setText("?")
        self.tag = Choice(tr("Proposed tag"), _tag_options())
        self.tag.narrow(7)
        self.accept_button, self.remove_button = button(tr("Accept"), self.accept), close_button(tr("Reject"))
        self.accept_button.setStyleSheet("padding: 2px 10px")
        for control in (self.tag, self.accept_button, self.remove_button):
            control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.mark, (self.words, 1), self.tag, self.accept_button, self.remove_button))
        self.tag.chosen.connect(lambda tag: self.set_tag(Tag(tag)))
        self.remove_button.clicked.connect(self.remove)
        self.pointed.connect(lambda inside: self.shade(inside or self.hasFocus()))

    def display(self, case: Case, proposal: Proposal) -> None:
        self.proposal, self.span = proposal, proposal.spans[0]
        self.words.say(_words(case, proposal.spans))
        self.tag.select(proposal.tag)
        self.tag.setToolTip(tooltip(proposal.why))
        self.setToolTip(tooltip(proposal.why))
        self.setAccessibleName(f"{self.words.whole} {self.tag.currentText()} {proposal.why}")

    def set_tag(self, tag: Tag | None) -> None:
        if proposal := self.proposal:
            self._state.edit(lambda case: accepted(case, proposal, tag))

    def accept(self) -> None:
        self.set_tag(None)

    def remove(self) -> None:
        self.rejected.emit(self.proposal)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self.accept()
        else:
            super().keyPressEvent(event)


class PhraseList(QWidget):
    # A span to bring into sight.
    shown = Signal(object)
    # The spans of the proposal that is pointed at.
    marked = Signal(object)
    # The clauses to shade with their strengths, and the proposed spans. Empty while it is out of sight.
    shaded = Signal(object, object)

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._drawn: tuple[object, ...] = ()
        # Words that an audit found to carry the answer, and that the user does not want as phrases.
        self._dismissed: set[str] = set()
        self.rows = [PhraseRow(state, index) for index in range(MAX_PHRASES)]
        self.proposed: list[ProposalRow] = []
        self.coverage, self._title, self._hint = Label(), Label(bold=True), Label(tone="faint")
        self.accept_button = main_button(tr("Accept all"), self.accept_all)
        keys = Label(tr("Enter accepts. 1, 2 or 3 accepts with that tag. Delete rejects."), "faint")
        caution = tr(
            "A phrase is proposed as relevant because the model uses it. Only you can say whether it is a "
            "legal ground."
        )
        titles = column(Label(tr("Proposed phrases, which do not count yet"), bold=True), keys)
        head = column(row((titles, 1), self.accept_button), Label(caution, "warning"))
        titles.setSpacing(0)
        head.setSpacing(2)
        self._proposals_head = container(head)
        self._proposal_rows = column()
        proposed, tagged = column(self._proposals_head, self._proposal_rows), column(self._title, *self.rows)
        self._proposed_part, self._tags_lead = container(proposed), False
        self._stack = stack = column(
            self.coverage, self._proposed_part, container(tagged), self._hint, None, margin=10
        )
        for layout in (stack, self._proposal_rows, proposed, tagged):
            layout.setSpacing(1)
        for part in (self.coverage, self._proposals_head, self._title, self._hint):
            part.setContentsMargins(0, 2, 0, 4)
        self._area = scroll_area(stack, tr("Tags"))
        self.setLayout(column(self._area))
        for one in self.rows:
            self._join(one)
        state.replacing.connect(self._dismissed.clear)
        state.changed.connect(self._refresh)
        self._refresh()

    def _join(self, one: _Row) -> None:
        one.shown.connect(self.shown)
        one.stepped.connect(partial(self._step, one))

    @property
    def _visible(self) -> list[_Row]:
        rows: list[_Row] = [*self.rows, *self.proposed] if self._tags_lead else [*self.proposed, *self.rows]
        return [one for one in rows if not one.isHidden()]

    @property
    def focused(self) -> _Row | None:
        return next((one for one in self._visible if one.hasFocus()), None)

    def focus_row(self, place: int = 0) -> None:
        if rows := self._visible:
            one = rows[min(max(place, 0), len(rows) - 1)]
            one.setFocus()
            # It may have had the keyboard already, for the proposal that it held before.
            one.pointed.emit(True)
            self._area.ensureWidgetVisible(one)
            self.shown.emit(one.span)

    def _step(self, one: _Row, direction: int) -> None:
        self.focus_row(self._visible.index(one) + direction)

    @property
    def pending(self) -> list[Proposal]:
        """The proposals, and any other words that the audit found to carry the answer."""
        case, current = self._state.case, self._state.document.current
        found = current.proposals.pending(case) if current.proposals else []
        for one in (current.audit and current.audit.suggestions) or ():
            taken = [*case.phrase_spans, *(span for proposal in found for span in proposal.spans)]
            if one.words not in self._dismissed and not any(overlap(one.span, span) for span in taken):
                found.append(Proposal(spans=(one.span,), source="used", effect=one.effect))
        return sorted(found, key=lambda one: one.spans[0])

    def accept_all(self) -> None:
        """As many as there is room for, the strongest first."""
        strongest = sorted(self.pending, key=lambda one: -abs(one.effect))
        self._state.edit(lambda case: reduce(accepted, strongest[: MAX_PHRASES - len(case.phrases)], case))

    def _reject(self, proposal: Proposal) -> None:
        document = self._state.document
        words, question = document.case.words(proposal.spans[0]), document.question_id
        proposals = document.current.proposals

        def reject() -> None:
            self._dismissed.add(words)
            if proposals:
                document.add_result(question, proposals.rejecting(proposal))

        def bring_back() -> None:
            self._dismissed.discard(words)
            if proposals:
                document.add_result(question, proposals)

        document.perform(reject, bring_back)

    def _mark(self, one: ProposalRow, inside: bool) -> None:
        self.marked.emit(one.proposal.spans if inside and one.proposal else ())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._drawn = ()
        self.shaded.emit([], [])
        self.marked.emit(())

    def _put_in_order(self) -> None:
        """Once the case is audited its tags lead, unless the audit itself asks for further phrases."""
        audit = self._state.document.results.audit
        if (tags_lead := audit is not None and not audit.suggestions) != self._tags_lead:
            self._tags_lead = tags_lead
            self._stack.removeWidget(self._proposed_part)
            self._stack.insertWidget(2 if tags_lead else 1, self._proposed_part)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        case, proposals, pending = self._state.case, self._state.document.current.proposals, self.pending
        self._put_in_order()
        if self._drawn == (case, proposals, pending):
            return
        self._drawn = case, proposals, pending
        shades = [(span, abs(pull)) for span, pull in proposals.shading()] if proposals else []
        self.shaded.emit(
            [one for one in shades if one[1] > _FAINTEST], [span for one in pending for span in one.spans]
        )
        self.marked.emit(())
        place = self._visible.index(self.focused) if self.focused else None
        while len(self.proposed) < len(pending):
            self.proposed.append(ProposalRow(self._state))
            self._proposal_rows.addWidget(self.proposed[-1])
            self._join(self.proposed[-1])
            self.proposed[-1].rejected.connect(self._reject)
            self.proposed[-1].pointed.connect(partial(self._mark, self.proposed[-1]))
        for index, proposed in enumerate(self.proposed):
            proposed.setVisible(index < len(pending))
            if index < len(pending):
                proposed.display(case, pending[index])
        for index, one in enumerate(self.rows):
            one.setVisible(index < len(case.phrases))
            if index < len(case.phrases):
                one.display(case)
        self._proposals_head.setVisible(bool(pending))
        about = coverage_sentence if case.tags else striking_sentence
        self.coverage.say(about(proposals, case) if proposals else "")
        title = tr("Phrases {count}/{limit}").format(count=len(case.phrases), limit=MAX_PHRASES)
        self._title.say(title * bool(case.phrases))
        meanings = (
            f"{tag.mark} {tag.label} (Ctrl+{number}): {tag.meaning}" for number, tag in enumerate(Tag, 1)
        )
        shading = [tr("The deeper the violet in the text, the more that clause moves the answer.")] * bool(
            proposals
        )
        self._hint.say("\n".join([*meanings, *shading]))
        if place is not None:
            self.focus_row(place)
