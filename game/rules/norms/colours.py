"""Each character's colour, on the screen and on paper."""

COLOURS = {
    "gordon": "#4A90E2",
    "felicia": "#EC6AA0",
    "edrick": "#9A74E0",
    "franck": "#4DB36B",
    "shiny": "#F4C23C",
    "deny": "#F2843C",
}
