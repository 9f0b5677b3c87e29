"""The addresses at which a phone may reach this computer."""

import re
from ipaddress import ip_address
from typing import NamedTuple

from PySide6.QtNetwork import QNetworkInterface

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
# These pass for cables, but only lead to containers and virtual machines.
_INWARD = re.compile(r"docker|br-|veth|virbr|lxcbr|lxdbr|podman|vmnet|vmware|vbox|virtualbox", re.I)


class Network(NamedTuple):
    name: str
    host: str
    wireless: bool


def networks() -> list[Network]:
    """The likeliest first. A VPN is left out, since the phones are not on it."""
    found = [
        Network(link.humanReadableName(), entry.ip().toString(), link.type() == _Type.Wifi)
        for link in QNetworkInterface.allInterfaces()
        if _Flag.IsRunning in link.flags()
        and not link.flags() & (_Flag.IsLoopBack | _Flag.IsPointToPoint)
        and link.type() not in (_Type.Virtual, _Type.Ppp)
        for entry in link.addressEntries()
    ]
    return usable(found)


def usable(found: list[Network]) -> list[Network]:
    def unlikely(network: Network) -> tuple[bool, bool, bool]:
        address = ip_address(network.host)
        return address.is_link_local, not network.wireless, not address.is_private

    return sorted(
        (n for n in found if ":" not in n.host and not _INWARD.match(n.name)), key=unlikely
    )
