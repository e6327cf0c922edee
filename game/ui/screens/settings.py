"""The settings dialog."""

from collections.abc import Sequence
from typing import get_args

from game.core.messages import Wording, say
from game.files.settings import HandsMode, Lengths, Pace
from game.files.texts import LANGUAGES
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.buttons import Button, Segment, segments, switch
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Divider, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Dialog, choice_entries, dropdown

WIDTH = 640
SCALES = (0, 0.85, 1, 1.25, 1.5, 2, 2.5, 3)


def _scale_label(scale: float) -> Wording:
    return say("ui-percent", number=round(scale * 100)) if scale else say("ui-scale-auto")


def _line(key: str, control: Widget) -> Widget:
    about = say(f"ui-setting-{key}-help")
    note = Label(about, theme.NOTE) if CONTEXT.texts.has(about.key) else None
    texts = Column(Label(say(f"ui-setting-{key}"), theme.STRONG), note, gap=0)
    return Row(texts.growing(), control, gap=theme.L)


class SettingsDialog(Dialog):
    def card(self) -> Widget:
        settings, change = self.app.settings, self.app.change_settings
        languages = [Segment(code, name) for code, name in LANGUAGES.items()]
        spoken = CONTEXT.texts.language
        controls = {
            "language": segments("language", languages, spoken, lambda code: change(language=code)),
            "lengths": self._choice("lengths", get_args(Lengths), "lengths"),
            "scale": self._scales(),
            "sounds": switch(not settings.muted, lambda on: change(muted=not on)).named("sounds"),
            "motion": switch(settings.reduced_motion, lambda on: change(reduced_motion=on)).named("motion"),
            "pace": self._choice("pace", get_args(Pace), "bot_pace"),
            "hands": self._choice("hands", get_args(HandsMode), "hands"),
            "fullscreen": Button(None, self.app.toggle_fullscreen, "fit").named("fullscreen"),
        }
        lines = [each for key, control in controls.items() for each in (Divider(), _line(key, control))]
        page = Scroll(Column(*lines, gap=theme.M))
        return self.framed(say("ui-settings"), page.growing()).sized(width=WIDTH)

    def _choice(self, key: str, values: Sequence[str], setting: str) -> Widget:
        options = [Segment(value, say(f"ui-{key}-{value}")) for value in values]
        chosen = getattr(self.app.settings, setting)
        return segments(key, options, chosen, lambda value: self.app.change_settings(**{setting: value}))

    def _scales(self) -> Widget:
        chosen = self.app.settings.scale
        labels = {each: _scale_label(each) for each in SCALES}
        entries = choice_entries("scale", labels, chosen, lambda scale: self.app.change_settings(scale=scale))
        return dropdown(self.app, "scale", _scale_label(chosen), entries)
