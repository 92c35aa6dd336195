"""The shape of our JSON."""

from typing import Any

from ..formats.json import models


def schema() -> dict[str, Any]:
    """The JSON Schema of what `json` output holds."""
    return models.schema()
