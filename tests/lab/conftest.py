from tests.cli.conftest import tablee  # noqa: F401
