import pytest

from game.files.texts import Texts
from game.lab.figures import amount, with_interval
from game.lab.statistics import Estimate


@pytest.mark.parametrize(
    ("estimate", "rate", "language", "parts"),
    [
        (Estimate(0.5, 0.49, 0.512, 8000), True, "en", ["50.0%", "49.0–51.2"]),
        (Estimate(0.5, 0.49, 0.512, 8000), True, "fr", ["50,0", "49,0–51,2"]),
        (Estimate(0.5, 0.404, 0.596, 100), True, "en", ["50%", "40–60"]),
        (Estimate(3.1, 3.0, 3.25, 100), False, "en", ["3.10", "3.00–3.25"]),
        (Estimate(12.0, 12.0, 12.0, 100), False, "en", ["12 ", "12–12"]),
    ],
)
def test_a_figure_and_its_interval_have_the_same_decimals(estimate, rate, language, parts):
    said = Texts(language).plain(with_interval(estimate, rate))
    assert said.startswith(parts[0]) and parts[1] in said


def test_an_exact_amount_has_no_last_zeros():
    assert Texts().plain(amount(0.5, rate=True)) == "50%"
