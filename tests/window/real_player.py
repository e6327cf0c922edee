"""A player whose mouse and keys are real: xdotool sends them to a window of an X server."""

import subprocess
import time

import pygame

from game.ui.context import CONTEXT
from tests.ui.player import PATIENCE_SECONDS, Player

X_NAMES = {"enter": "Return", "escape": "Escape", "tab": "Tab", "f1": "F1"}
X_NAMES |= {name: name.capitalize() for name in ("left", "right", "up", "down", "home", "end")}


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True).stdout


class RealPlayer(Player):
    def __init__(self, app):
        app.window.position = (0, 0)
        app.window.focus()
        super().__init__(app)

    def tick(self, *events, seconds=0.02):
        return super().tick(*pygame.event.get(), *events, seconds=seconds)

    def send(self, arrived, *words):
        """Have xdotool do something, and run the window until an event shows that it has arrived."""
        xdotool(*words)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            events = pygame.event.get()
            self.app.tick(CONTEXT.now + 0.02 * bool(events), events)
            if any(map(arrived, events)):
                return
            assert time.monotonic() < deadline, f"the window never heard {words}"
            time.sleep(0.002)

    def move(self, pixel):
        pixel = (round(pixel[0]), round(pixel[1]))
        if pixel != self.app.pointer:
            self.send(
                lambda event: event.type == pygame.MOUSEMOTION and event.pos == pixel, "mousemove", *pixel
            )

    def down(self, button=1):
        self.send(lambda event: event.type == pygame.MOUSEBUTTONDOWN, "mousedown", button)

    def up(self, button=1):
        self.send(lambda event: event.type == pygame.MOUSEBUTTONUP, "mouseup", button)

    def wheel(self, notches):
        for _ in range(abs(notches)):
            self.send(lambda event: event.type == pygame.MOUSEWHEEL, "click", 4 if notches > 0 else 5)

    def key(self, *chords):
        for chord in chords:
            names = "+".join(X_NAMES.get(name, name) for name in chord.split("+"))
            self.send(lambda event: event.type == pygame.KEYUP, "key", names)

    def type(self, text):
        for letter in text:
            self.send(lambda event: event.type == pygame.TEXTINPUT, "type", letter)
