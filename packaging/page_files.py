"""Makes the files of the phones' page that are not in the repository, in resources/built.

They are the library that seals the link, which deno fetches and checks against deno.lock, and the
font, cut down for a first load. The bootstrap, the wheel and the packages all run this script.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from project import PINS, ROOT, say

BUILT = ROOT / "resources" / "built"
LIBRARY = "tweetnacl"
LICENCE = f"{LIBRARY}-LICENSE.txt"
_TAKEN = {"nacl-fast.min.js": "nacl.js", "LICENSE": LICENCE}
_FONT = "common.woff2"
_RECEIPT = ".receipt"
_MANIFESTS = (ROOT / "deno.json", ROOT / "deno.lock")
_SECONDS_TO_FETCH = 45


def are_current(folder: Path = BUILT) -> bool:
    """Needs only the standard library, and starts no process."""
    whole = all((folder / name).is_file() for name in (*_TAKEN.values(), _FONT, _RECEIPT))
    return whole and (folder / _RECEIPT).read_bytes() == _recipe()


def make(folder: Path = BUILT) -> bool:
    """False, with the reason said, if the library could not be fetched."""
    folder.mkdir(exist_ok=True)
    (folder / _RECEIPT).unlink(missing_ok=True)
    if problem := _fetch_library(folder):
        say(f"{problem}\n{LIBRARY} could not be fetched. GameHub works, but not with phones.")
        return False
    _cut_font(folder / _FONT)
    (folder / _RECEIPT).write_bytes(_recipe())
    return True


def _recipe() -> bytes:
    sources = (Path(__file__), *_MANIFESTS, PINS / "page.txt")
    content = b"".join(path.read_bytes() for path in sources) + _common_letters().encode()
    return hashlib.sha256(content).hexdigest().encode()


def _fetch_library(folder: Path) -> str | None:
    """Gives what went wrong, if anything did."""
    # An environment that is not activated has its programs off the PATH.
    deno = shutil.which("deno", path=sysconfig.get_path("scripts")) or shutil.which("deno")
    if not deno:
        return "deno is not installed."
    # The system's certificates too, for a school whose proxy has its own.
    settings = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    with TemporaryDirectory() as temporary:
        for manifest in _MANIFESTS:
            shutil.copy(manifest, temporary)
        try:
            subprocess.run(
                [deno, "install", "--quiet", "--frozen", "--node-modules-dir=auto"],
                cwd=temporary,
                env=settings | {"DENO_DIR": str(Path(temporary, "cache"))},
                stdout=sys.stderr,
                timeout=_SECONDS_TO_FETCH,
                check=True,
            )
        except (OSError, subprocess.SubprocessError) as error:
            return str(error)
        for name, kept_as in _TAKEN.items():
            shutil.copyfile(Path(temporary, "node_modules", LIBRARY, name), folder / kept_as)
    return None


def _common_letters() -> str:
    """The `unicode-range` for which the page's style sheet uses the light font."""
    style = (ROOT / "resources" / "phone" / "kit" / "kit.css").read_text(encoding="utf-8")
    [letters] = re.findall(rf"{_FONT}[^}}]*unicode-range: ([^;]+);", style)
    return str(letters)


def _cut_font(path: Path) -> None:
    import fontpkg_nunito
    from fontTools import subset

    whole = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
    options = f"--unicodes={_common_letters()}", "--flavor=woff2", f"--output-file={path}"
    subset.main([str(whole), *options])


if __name__ == "__main__":
    sys.exit(0 if are_current() or make() else 1)
