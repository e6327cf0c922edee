"""What loading says of a damaged save."""

import pytest

from game.core.messages import Fault
from game.files.saves import load_match
from game.files.texts import LANGUAGES, Texts


def complaint(path):
    """It names the file in every language, and leaves it untouched."""
    before = path.read_bytes()
    with pytest.raises(Fault) as caught:
        load_match(path)
    assert path.read_bytes() == before
    assert all(str(path) in Texts(language).fault(caught.value) for language in LANGUAGES)
    return Texts().fault(caught.value)
