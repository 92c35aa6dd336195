"""Recording a game at the keyboard."""

from pathlib import Path

from ..keyboard.conversation import Say, converse
from ..keyboard.recording import Recording
from ..record.tags import tag_key


def record(file: Path, tags: dict[str, str], rules: str | None, say: Say, tell: Say) -> bool:
    """True if a piped line was not recorded."""
    if rules and "Rules" not in map(tag_key, tags):
        tags = {**tags, "Rules": rules}
    return converse(Recording(file, tags), str(file), say, tell)
