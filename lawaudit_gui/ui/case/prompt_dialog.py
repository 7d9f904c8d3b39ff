"""Choosing and editing the prompt."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from lawaudit_gui.case.editing import excerpt
from lawaudit_gui.case.text import shortened
from lawaudit_gui.errors import UserError
from lawaudit_gui.language import language_names, tr
from lawaudit_gui.llm.prompting.prompts import Prompt, prompt_named, shipped_prompts
from lawaudit_gui.models.catalogue import default_prompt
from lawaudit_gui.ui.state import State
from lawaudit_gui.ui.widgets.controls import Choice, Label, button, named
from lawaudit_gui.ui.widgets.forms import Form
from lawaudit_gui.ui.widgets.layouts import row


class PromptDialog(Form):
    def __init__(self, parent: QWidget, state: State) -> None:
        super().__init__(parent, tr("Prompt"))
        self._state, self._language = state, state.case.written_in
        self._default = prompt_named(
            default_prompt(state.settings.models.get(self._language, ""), self._language)
        )
        self.choice, self.language = (
            Choice(tr("Prompt")),
            Choice(tr("Language of the question"), language_names().items()),
        )
        self.name = named(QLineEdit(), tr("Name"))
        self.template = named(QPlainTextEdit(tabChangesFocus=True), tr("Template"))
        self.preview = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("What the model reads"))
        self.delete = button(tr("Delete"), self._delete)
        fields = tr(
            "{facts} is the case, {question} the question, {lead} the words that the answer follows, "
            "{defendant} the party, and {range} a sentence's statutory range. With {reply}, the model's chat "
            "template is used and its turn starts there. The less that follows the facts, the quicker the "
            "audit."
        )
        self.arrange(
            row((self.choice, 1), self.delete),
            row(Label(tr("Name"), wrap=False), (self.name, 1), self.language),
            self.template,
            Label(fields, "faint"),
            Label(tr("What the model reads"), bold=True),
            self.preview,
            width=640,
        )
        self.fill_window(720, 560)
        self.choice.chosen.connect(self._load)
        self.language.chosen.connect(self._edited)
        self.template.textChanged.connect(self._edited)
        self._list(state.settings.prompts.get(self._language))

    def _list(self, name: str | None) -> None:
        prompts = (*shipped_prompts(), *self._state.settings.own_prompts)
        options = [
            (None, tr("The model's default ({name})").format(name=self._default.name)),
            *((one, one.name) for one in prompts),
        ]
        self.choice.offer(options, next((one for one in prompts if one.name == name), None))
        self._load()

    def _load(self) -> None:
        prompt = self.choice.value or self._default
        self.name.setText(prompt.name)
        self.language.select(prompt.language)
        self.template.setPlainText(prompt.template_for(self._state.case.question))
        self.delete.setEnabled(prompt not in shipped_prompts())

    def _entered(self) -> Prompt:
        prompt = self.choice.value or self._default
        edited: Prompt = prompt.with_template(self._state.case.question, self.template.toPlainText())
        return edited.changed(name=self.name.text(), language=self.language.value)

    def _edited(self) -> None:
        try:
            prompt = self._entered()
        except UserError as error:
            self.notice.warn(error)
            return
        self.notice.hide()
        if prompt not in shipped_prompts() and prompt.name in (one.name for one in shipped_prompts()):
            self.name.setText(f"my-{prompt.name}")
        rendered = prompt.render(self._state.case, shortened(excerpt(self._state.case)[0], 400))
        self.preview.setPlainText(
            rendered.message + ("" if rendered.reply is None else f"\n⟶ {rendered.reply}")
        )

    def _delete(self) -> None:
        settings, name = self._state.settings, self.choice.value.name
        own = [one for one in settings.own_prompts if one.name != name]
        self._state.configure(
            settings.changed(
                own_prompts=own, prompts={key: one for key, one in settings.prompts.items() if one != name}
            )
        )
        self._list(None)

    def apply(self) -> None:
        prompt, settings = self._entered(), self._state.settings
        if prompt not in shipped_prompts():
            if prompt.name in (one.name for one in shipped_prompts()):
                raise UserError(
                    tr("The prompts that come with LawAudit stay as they are. Give yours another name.")
                )
            settings = settings.changed(
                own_prompts=[*(one for one in settings.own_prompts if one.name != prompt.name), prompt]
            )
        chosen = {key: name for key, name in settings.prompts.items() if key != self._language}
        if self.choice.value or prompt != self._default:
            chosen[self._language] = prompt.name
        self._state.configure(settings.changed(prompts=chosen))
