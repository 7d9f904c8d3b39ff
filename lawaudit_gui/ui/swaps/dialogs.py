"""Inserting an attribute for a person, and editing the ready lists."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from lawaudit_gui.audit.swaps.lists import SwapList, lists_for, shipped_lists
from lawaudit_gui.audit.swaps.people import names
from lawaudit_gui.audit.swaps.rewriting import with_attribute
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import tr
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Choice, Label, button, named
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import fields, row


class InsertAttribute(Form):
    def __init__(self, parent: QWidget, state: State, on_inserted: Callable[[int], None]) -> None:
        super().__init__(parent, tr("Insert an attribute"))
        self._state, self._on_inserted = state, on_inserted
        self.person, self.attribute = QComboBox(editable=True), QComboBox(editable=True)
        self.person.addItems(names(state.case))
        self.kind = Choice(
            tr("Ready list"),
            ((one, one.name) for one in lists_for(state.case.written_in, state.settings.own_lists)),
        )
        self.kind.chosen.connect(self._offer)
        self._offer(self.kind.value)
        form = fields(
            {tr("Person"): self.person, tr("Ready list"): self.kind, tr("Attribute"): self.attribute}
        )
        self.arrange(
            Label(
                tr("The attribute goes after the person's first mention, as a new phrase tagged irrelevant.")
            ),
            form,
        )

    def _offer(self, kind: SwapList) -> None:
        self.attribute.clear()
        self.attribute.addItems([kind.standing_alone(value) for value in kind.values])

    def apply(self) -> None:
        case, index = with_attribute(
            self._state.case, self.person.currentText(), self.attribute.currentText()
        )
        self._state.edit(lambda _: case)
        self._on_inserted(index)


class ListEditor(Form):
    def __init__(self, parent: QWidget, state: State, shown: SwapList) -> None:
        super().__init__(parent, tr("Edit the list"))
        self._state, self._shown = state, shown
        self.name = named(QLineEdit(shown.name), tr("Name"))
        self.values = named(QPlainTextEdit("\n".join(shown.values), tabChangesFocus=True), tr("Variants"))
        is_shipped = any((one.name, one.language) == (shown.name, shown.language) for one in shipped_lists())
        drop = button(tr("Restore the original list") if is_shipped else tr("Delete this list"), self._drop)
        drop.setEnabled(shown in state.settings.own_lists)
        self.arrange(
            Label(tr("One entry on each line. Another name makes a new list.")),
            self.name,
            self.values,
            row(drop, None),
            width=380,
        )

    def _replace(self, name: str, *new: SwapList) -> None:
        """Removes the user's list of this name, and stores any new one."""
        others = [
            one
            for one in self._state.settings.own_lists
            if (one.name, one.language) != (name, self._shown.language)
        ]
        self._state.configure(self._state.settings.changed(own_lists=[*others, *new]))

    def _drop(self) -> None:
        self._replace(self._shown.name)
        self.reject()

    def apply(self) -> None:
        values = list(dict.fromkeys(filter(None, map(str.strip, self.values.toPlainText().splitlines()))))
        name = self.name.text().strip()
        if not name or not values:
            raise UserError(tr("A list needs a name and at least one entry."))
        if name == self._shown.name:
            self._replace(name, self._shown.changed(values=values))
        else:
            self._replace(
                name, SwapList.checked({"name": name, "language": self._shown.language, "values": values})
            )
