"""Read, check, replay and write records of the board game boop.

Only what `__all__` lists is public. Each name is imported when it is first used, which keeps the
command quick to start.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        # Submodules are looked for here too, before they are imported.
        if name in ("api", "cli") or (name.startswith("_") and name != "__all__"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        public = import_module(".api.public", __name__)
        globals().update({key: getattr(public, key) for key in [*public.__all__, "__all__"]})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return list(__getattr__("__all__"))
