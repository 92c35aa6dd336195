"""The scorers' secret of a folder. It is kept in the user's settings, never among the records."""

import hashlib
import os
import re
import secrets
import warnings
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from ..files.replacing import Target


def secret_of(folder: Path, renew: bool) -> str:
    name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
    path = user_config_path("boopnotation", appauthor=False) / "secrets" / name
    with suppress(OSError, UnicodeError):
        if not renew and re.fullmatch(r"[\w-]{22}", kept := path.read_text("ascii")):
            return kept
    secret = secrets.token_urlsafe(16)
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with Target(path).replacing() as stream:
            stream.write(secret.encode())
        path.chmod(0o600)
    except OSError as error:
        message = f"The scorers' link cannot be kept in {path.parent} ({error.strerror}), "
        warnings.warn(f"{message}so a restart will change it.", RuntimeWarning, stacklevel=1)
    return secret
