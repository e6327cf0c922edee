"""Plays the window as a person would: by pointer and keys, on a clock of its own."""

import time
from contextlib import contextmanager, nullcontext
from unittest import mock

import pygame

from game.core.match import Match
from game.core.setup import Seat
from game.files.setups import make_setup, open_game
from game.files.texts import BOLD
from game.ui.context import CONTEXT
from game.ui.keys import DIGIT_PLACES, LETTER_PLACES, NAMED
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Label
from game.ui.kit.scroll import Scroll
from game.ui.screens.dialog import Dialog
from game.ui.table.screen import TableScreen
from game.ui.workshop.sentence import Sentence

KEY_CODES = {name: code for code, name in reversed(NAMED.items())}
SCANCODES = {name: code for code, name in (LETTER_PLACES | DIGIT_PLACES).items()}
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}
TYPED = {"space": " ", "plus": "+", "minus": "-"}
PATIENCE_SECONDS = 60


def new_match(game, seats="human,human", seed=1, **setup):
    return Match.start(open_game(make_setup(game, [Seat(kind) for kind in seats.split(",")], **setup)), seed)


def edited(match, **keys):
    """A match from another's position, with some of its public keys changed."""
    position = {key: value for key, value in match.document().items() if key != "internal"}
    return Match.from_position(match.game, match.seed, position | keys)


def _words_in(widget):
    if isinstance(widget, Label):
        return [widget.marked]
    if isinstance(widget, Sentence):
        joined = ("".join(" ".join(_words_in(each)) for each in group) for group in widget.groups)
        return list(filter(None, joined))
    return [words for child in widget.children for words in _words_in(child)]


class Player:
    def __init__(self, app):
        self.app = app
        self.wait(0)

    @property
    def table(self) -> TableScreen:
        assert isinstance(self.app.screens[0], TableScreen)
        return self.app.screens[0]

    @property
    def match(self):
        return self.table.match

    @property
    def actions(self):
        return [step.action for step in self.match.steps[1 : self.match.cursor + 1]]

    # Time

    def tick(self, *events, seconds=0.02):
        return self.app.tick(CONTEXT.now + seconds, list(events))

    def wait(self, seconds=5):
        """Let every animation and pause of up to that length run out."""
        self.tick(seconds=seconds)
        self.tick()

    def until(self, condition):
        """Wait for something that another process must do, such as a bot's move."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"still waiting; the screen says {self.texts()}"
            if not self.tick(seconds=0.5):
                time.sleep(0.005)

    # The devices

    def move(self, pixel):
        self.tick(pygame.Event(pygame.MOUSEMOTION, pos=(round(pixel[0]), round(pixel[1]))))

    def down(self, button=1):
        self.tick(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self.app.pointer, button=button))

    def up(self, button=1):
        self.tick(pygame.Event(pygame.MOUSEBUTTONUP, pos=self.app.pointer, button=button))

    def wheel(self, notches):
        self.tick(pygame.Event(pygame.MOUSEWHEEL, y=notches, precise_y=notches))

    def drop_file(self, path, on=None):
        if on:
            self.move(self.find(on).rect.center)
        self.tick(pygame.Event(pygame.DROPFILE, file=str(path)))

    def key(self, *chords):
        """Press and release keys, such as "ctrl+z" or "enter"."""
        for chord in chords:
            *held, name = chord.split("+")
            code = KEY_CODES.get(name) or ord(name)
            text = TYPED.get(name, name if len(name) == 1 else "")
            if "ctrl" in held and name not in ("plus", "minus"):
                text = ""
            text = text.upper() if "shift" in held else text
            self.strike(code, SCANCODES.get(name, 0), text, held)

    def strike(self, code, scancode, text, held=()):
        """One key as SDL reports it: the press, then any text that it types, then the release."""
        mod = sum(MODIFIERS[each] for each in held)
        key = {"key": code, "scancode": scancode, "unicode": text, "mod": mod}
        typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
        with self.holding(*held):
            self.tick(pygame.Event(pygame.KEYDOWN, **key), *typed, pygame.Event(pygame.KEYUP, **key))

    def type(self, text):
        self.tick(pygame.Event(pygame.TEXTINPUT, text=text))

    @contextmanager
    def holding(self, *modifiers):
        before = pygame.key.get_mods()
        pygame.key.set_mods(before | sum(MODIFIERS[each] for each in modifiers))
        try:
            yield
        finally:
            pygame.key.set_mods(before)

    # Gestures. A target is a widget's key, or a pixel.

    def pixel(self, target):
        if not isinstance(target, str):
            return target
        widget = self.find(target)
        assert widget, f"no {target} on a screen that says {self.texts()}"
        for scroll in self.app.top.root.walk():
            if isinstance(scroll, Scroll) and widget in scroll.walk():
                scroll.reveal(widget.rect)
        assert widget in self.app.top.root.under(widget.rect.center), f"{target} is out of reach"
        return widget.rect.center

    def on_board(self, place):
        return self.table.camera.to_screen(place)

    def click(self, *targets):
        for target in targets:
            is_widget = isinstance(target, str)
            is_plain = is_widget and self._is_plain_button(target)
            # The frame of the press shows a widget under the pointer too, so that of the move is spared.
            with self._undrawn(is_widget):
                self.move(self.pixel(target))
            with self._undrawn(is_plain):
                self.down()
            self.up()

    def _is_plain_button(self, key):
        """One that a dialog already shows. A press changes only its light, as every monkey's does."""
        top, widget = self.app.top, self.find(key)
        is_button = isinstance(top, Dialog) and isinstance(widget, Clickable)
        return is_button and widget in top.root.under(widget.rect.center)

    def _undrawn(self, spared):
        return mock.patch.object(self.app, "draw", lambda: None) if spared else nullcontext()

    def drag(self, start, end, drop=True):
        start = self.pixel(start)
        self.move(start)
        self.down()
        end = self.pixel(end)
        self.move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.move(end)
        if drop:
            self.up()

    # Looking

    def find(self, key):
        return self.app.top.find(key)

    def texts(self):
        self.app.top.lay_out()
        return [each.marked.replace(BOLD, "") for each in self.app.top.root.walk() if isinstance(each, Label)]

    def reads(self, key):
        return " ".join(_words_in(self.find(key))).replace(BOLD, "")

    def callout(self):
        """The words of the tip over the board or a widget."""
        tip = self.app.top.shown_tip()
        return tip and " ".join(CONTEXT.texts.plain(part) for part in (tip.rule, tip.title, tip.body) if part)

    def picture(self):
        self.app.draw()
        return pygame.image.tobytes(self.app.surface, "RGB")

    def layout_faults(self):
        """The texts that are cut short, squeezed, or outside the window."""
        self.app.top.lay_out()
        root = self.app.top.root
        scrolled = {id(inner) for each in root.walk() if isinstance(each, Scroll) for inner in each.walk()}
        return [
            each.marked
            for each in root.walk()
            if isinstance(each, Label)
            and each.marked
            and (
                each.is_cut
                or each.measure(each.rect.width)[1] > each.rect.height
                or (id(each) not in scrolled and not root.rect.contains(each.rect))
            )
        ]
