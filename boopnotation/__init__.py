"""Read, check, replay and write records of the board game boop.

Only what `__all__` lists is public. `__init__.pyi` says where each name is, and it is imported
when it is first used.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
