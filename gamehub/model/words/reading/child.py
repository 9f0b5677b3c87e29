"""Opens a file in a process of its own, so that one that is too much costs only a refusal."""

import ctypes
import os
import pickle
import struct
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from gamehub.model.refusals import Malformed
from gamehub.model.words.reading import limits
from gamehub.model.words.reading.document import Document

# `gamehub.cli` hands a call that begins with this to `serve`.
FLAG = "--load-document"
_POLL_SECONDS = 0.05
_JOB_LIMITS, _JOB_LIMITS_PROCESS_MEMORY = 9, 0x100


def load_file(
    path: Path, language: str = "", waiting: Callable[[], object] = int, not_in: str = ""
) -> Document:
    """As `formats.load_bytes`. `waiting` is called often, and may raise to cancel."""
    with _opened(path) as file, _started(file, language, not_in) as child:
        deadline = time.monotonic() + limits.seconds_for(os.fstat(file.fileno()).st_size)
        try:
            answer = _awaited(child, deadline, waiting)
        finally:
            child.kill()
    if child.returncode:
        raise limits.too_complex()
    result: Document | Malformed = pickle.loads(answer)
    if isinstance(result, Malformed):
        raise result
    return result


def _opened(path: Path) -> BinaryIO:
    try:
        if path.is_dir():
            raise Malformed("reading.folder")
        return path.open("rb")
    except FileNotFoundError:
        raise Malformed("reading.missing") from None
    except PermissionError:
        raise Malformed("reading.forbidden") from None
    except (OSError, ValueError):
        raise Malformed("reading.unreadable") from None


def _started(file: BinaryIO, *arguments: str) -> "subprocess.Popen[bytes]":
    """The app itself, started again. `multiprocessing` would run the caller's script twice."""
    command, environment = [sys.executable], dict(os.environ)
    if not getattr(sys, "frozen", False):
        command += ["-P", "-m", "gamehub"]
        environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    try:
        return subprocess.Popen(
            [*command, FLAG, *arguments],
            stdin=file,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError:
        raise Malformed("reading.unreadable") from None


def _awaited(
    child: "subprocess.Popen[bytes]", deadline: float, waiting: Callable[[], object]
) -> bytes:
    while time.monotonic() < deadline:
        waiting()
        with suppress(subprocess.TimeoutExpired):
            return child.communicate(timeout=_POLL_SECONDS)[0]
    raise Malformed("reading.too_slow")


def serve(language: str, not_in: str) -> int:
    """The child: the file is its standard input, and the answer goes to its standard output."""
    from gamehub.model.words.reading.formats import load_bytes

    # By descriptor, since a Windows program with no console may have no streams.
    with open(0, "rb") as file, open(1, "wb") as answer:
        sys.stdout = sys.stderr  # xlrd prints its warnings.
        _cap_memory()
        try:
            data = file.read(limits.MAX_ZIP_BYTES + 1)
            answer.write(pickle.dumps(load_bytes(data, language, not_in)))
        except Malformed as refusal:
            answer.write(pickle.dumps(refusal))
        except OSError:
            answer.write(pickle.dumps(Malformed("reading.unreadable")))
        except MemoryError:
            return 1  # Uncaught, it would open a dialog in the frozen app for Windows.
    return 0


def _cap_memory() -> None:
    """macOS has no such cap."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        cap = struct.pack("16xI92xQ24x", _JOB_LIMITS_PROCESS_MEMORY, limits.MAX_MEMORY_BYTES)
        kernel.SetInformationJobObject(job, _JOB_LIMITS, cap, len(cap))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))
    elif sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The user's own cap is lower.
            resource.setrlimit(resource.RLIMIT_AS, (limits.MAX_MEMORY_BYTES,) * 2)
