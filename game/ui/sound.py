"""Short, soft sounds, made from decaying tones and filtered noise. With no sound device they are skipped."""

import contextlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 44_100
LOUDEST = 0.22 * np.iinfo(np.int16).max
ATTACK_SECONDS = 0.004
DECAYS = 6
STANDARD_ERROR = 2


@dataclass(frozen=True)
class Note:
    """A tone at `pitch` hertz, or with `noise`, a hiss that holds nothing much above that pitch."""

    pitch: float
    length: float
    start: float = 0.0
    loudness: float = 1.0
    noise: bool = False


SOUNDS = {
    "pick": (Note(620, 0.05, loudness=0.5),),
    "step": (Note(310, 0.09), Note(1500, 0.03, noise=True, loudness=0.4)),
    "thud": (Note(120, 0.18), Note(190, 0.1, loudness=0.6), Note(600, 0.08, noise=True, loudness=0.6)),
    "card": (Note(4000, 0.09, noise=True, loudness=0.45), Note(240, 0.05, 0.04, 0.4)),
    "flip": (Note(660, 0.14, loudness=0.6), Note(990, 0.2, 0.07, 0.6)),
    "dice": tuple(Note(2500, 0.035, start, 0.7, noise=True) for start in (0, 0.06, 0.1, 0.17, 0.22)),
    "hit": (Note(1800, 0.1, noise=True), Note(170, 0.12)),
    "boom": (Note(220, 0.6, noise=True, loudness=1.6), Note(62, 0.45, loudness=1.2)),
    "chime": (Note(1047, 0.35, loudness=0.5), Note(1568, 0.45, 0.08, 0.4)),
    "refuse": (Note(208, 0.12, loudness=0.7), Note(165, 0.18, 0.09, 0.7)),
    "win": tuple(Note(pitch, 0.5, beat * 0.11, 0.6) for beat, pitch in enumerate((523, 659, 784, 1047))),
}


def _wave(note: Note) -> NDArray[np.float64]:
    time = np.arange(int(note.length * RATE)) / RATE
    if note.noise:
        window = max(1, int(RATE / note.pitch / 2))
        hiss = np.random.default_rng(0).uniform(-1, 1, time.size)
        wave = np.convolve(hiss, np.ones(window) / np.sqrt(window), mode="same")
    else:
        wave = np.sin(2 * np.pi * note.pitch * time)
    envelope = np.minimum(time / ATTACK_SECONDS, 1) * np.exp(-DECAYS * time / note.length)
    return np.asarray(wave * envelope * note.loudness, dtype=np.float64)


def samples(name: str) -> NDArray[np.int16]:
    notes = SOUNDS[name]
    mix = np.zeros(int(max(note.start + note.length for note in notes) * RATE) + 1)
    for note in notes:
        wave = _wave(note)
        start = int(note.start * RATE)
        mix[start : start + wave.size] += wave
    return (np.tanh(mix) * LOUDEST).astype(np.int16)


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes its search for a device straight to the terminal. The window says what matters of it."""
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(OSError):  # A program started from an icon may have no standard error.
            terminal = os.dup(STANDARD_ERROR)
            undo.callback(os.close, terminal)
            undo.callback(os.dup2, terminal, STANDARD_ERROR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), STANDARD_ERROR)
        yield


class Speaker:
    """Opens the device at the first sound, so that the menu never waits for it."""

    def __init__(self, tell_missing: Callable[[], object]) -> None:
        self.tell_missing = tell_missing
        self.muted = False
        self.missing = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        if self.muted or self.missing:
            return
        try:
            if not pygame.mixer.get_init():
                with _hushed():
                    pygame.mixer.init(RATE, size=-16, channels=1, buffer=1024, allowedchanges=0)
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(buffer=samples(name).tobytes())
            self._sounds[name].play()
        except pygame.error:
            self.missing = True
            self.tell_missing()
