from tests.cli.conftest import tablee, windows
from tests.ui.conftest import sit_down

__all__ = ["sit_down", "tablee", "windows"]
