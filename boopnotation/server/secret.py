"""The secrets of a served folder. They are kept in the user's settings, never among the records."""

import hashlib
import os
import re
import secrets
import warnings
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from ..files.replacing import Target


def secret_of(folder: Path, whose: str, renew: bool) -> str:
    name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
    path = user_config_path("boopnotation", appauthor=False) / "secrets" / f"{name}-{whose}"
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
        message = f"The links cannot be kept in {path.parent} ({error.strerror}), "
        warnings.warn(f"{message}so a restart will change them.", RuntimeWarning, stacklevel=1)
    return secret
