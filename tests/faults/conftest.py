from tests.cli.conftest import tablee  # noqa: F401
from tests.ui.conftest import sit_down  # noqa: F401
