"""The addresses at which a phone may reach this computer."""

import re
import socket
import sys
from ipaddress import IPv4Network, ip_address
from typing import NamedTuple

from PySide6.QtNetwork import QNetworkInterface

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
# These pass for cables, but only lead to containers and virtual machines.
# Of Hyper-V's switches, one that its user made may well be the real network.
_VIRTUAL = re.compile(
    r"docker|br-|veth(?!ernet)|virbr|lxcbr|lxdbr|podman|vmnet|vmware|vbox|virtualbox"
    r"|vEthernet \((Default Switch|WSL|nat\b|Docker)",
    re.I,
)


class Network(NamedTuple):
    """`prefix` is the length of its subnet's, or 0 where the system does not tell."""

    name: str
    host: str
    wireless: bool
    prefix: int = 0

    @property
    def subnet(self) -> IPv4Network:
        return IPv4Network((self.host, self.prefix), strict=False)

    @property
    def identity(self) -> str:
        """The same after the router gives this computer another address."""
        return f"{self.name} {self.subnet if self.prefix else self.host}"


def networks() -> list[Network]:
    """This computer's networks, likeliest first. A VPN is left out: the phones are not on it."""
    links = QNetworkInterface.allInterfaces()
    if not links and sys.platform == "win32":
        return usable(_by_own_name())
    found = [
        Network(
            link.humanReadableName(),
            entry.ip().toString(),
            link.type() == _Type.Wifi,
            max(0, entry.prefixLength()),
        )
        for link in links
        if _Flag.IsRunning in link.flags()
        and not link.flags() & (_Flag.IsLoopBack | _Flag.IsPointToPoint)
        and link.type() not in (_Type.Virtual, _Type.Ppp)
        for entry in link.addressEntries()
    ]
    return usable(found)


def _by_own_name() -> list[Network]:
    """The addresses of this computer's own name, for a Windows on which Qt sees no link."""
    try:
        name, _, hosts = socket.gethostbyname_ex(socket.gethostname())
    except (OSError, UnicodeError):
        return []
    return [Network(name, host, False) for host in hosts if not ip_address(host).is_loopback]


def usable(found: list[Network]) -> list[Network]:
    def unlikely(network: Network) -> tuple[bool, bool, bool]:
        address = ip_address(network.host)
        return address.is_link_local, not address.is_private, not network.wireless

    return sorted(
        (n for n in found if ":" not in n.host and not _VIRTUAL.match(n.name)), key=unlikely
    )
