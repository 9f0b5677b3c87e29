"""A minimal Debian in a folder, and running commands inside it. Needs root."""

import platform
import shutil
from dataclasses import dataclass
from pathlib import Path

from project import output, require

_PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"
# The mounts are in a namespace of each command's own, so nothing stays mounted after it.
_ENTER = """root=$1 user=$2 project=$3; shift 3
mkdir -p /tmp/.X11-unix "$root/tmp/.X11-unix" "$root/project"
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
[ -z "$project" ] || mount --bind "$project" "$root/project"
exec chroot --userspec="$user:$user" "$root" env -i -C /project "$@"
"""


def entering(root: Path, user: str, project: Path | str = "") -> list[str]:
    """What goes before NAME=VALUE and a command, to run it there. It sees `project` as /project."""
    return ["unshare", "--mount", "sh", "-ec", _ENTER, "-", str(root), user, str(project)]


def own_suite() -> str:
    return platform.freedesktop_os_release()["VERSION_CODENAME"]


def own_mirror() -> str:
    listed = output("apt-get", "indextargets", "--format", "$(RELEASE) $(REPO_URI)")
    sources = (line.split() for line in listed.splitlines())
    mirrors = [address for suite, address in sources if suite == own_suite()]
    require(mirrors, f"apt knows no mirror for {own_suite()}. Run apt-get update first.")
    return mirrors[0]


@dataclass(frozen=True)
class Chroot:
    root: Path

    def create(self, suite: str) -> None:
        """From the mirror that this machine's apt uses."""
        output("debootstrap", "--variant=minbase", suite, self.root, own_mirror())
        shutil.copy("/etc/hosts", self.root / "etc" / "hosts")
        self.as_root("apt-get", "update")

    def as_root(self, *command: str) -> str:
        return output(*self._enter("root"), "DEBIAN_FRONTEND=noninteractive", *command)

    def _enter(self, user: str) -> list[str]:
        return [*entering(self.root, user), _PATH]
