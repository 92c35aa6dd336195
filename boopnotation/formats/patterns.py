"""A building block for regular expressions that run over megabytes."""


def any_number_of(alternatives: str) -> str:
    """A loop that never backtracks, and so needs no memory.

    The branch that always fails is for Python before 3.11.5, which otherwise goes on from where
    the last attempt broke off.
    """
    return f"(?:{alternatives}|(?!))*+"
