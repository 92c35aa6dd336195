"""The addresses at which phones can reach this computer."""

import ipaddress
import re
import socket

import ifaddr

EVERY_ADDRESS = ("0.0.0.0", "::", "")
_HOME = re.compile(r"192\.168\.|172\.20\.10\.")  # as routers and phones' hotspots hand out
_VIRTUAL = re.compile(r"^(?:u?tun|tap|wg|docker|br-|vir|vm|vbox|veth)|vpn|virtual|tailscale", re.I)


def own_addresses() -> dict[str, str]:
    """Those at which phones may reach us, with their networks' names; the likeliest first."""
    found = {
        address.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not ipaddress.ip_address(address.ip).is_loopback
    }
    private = list(filter(_is_private, found)) or list(found)
    private.sort(
        key=lambda address: (bool(_VIRTUAL.search(found[address])), not _HOME.match(address))
    )
    return {address: found[address] for address in private} or {socket.gethostname(): ""}


def _is_private(address: str) -> bool:
    parsed = ipaddress.ip_address(address)
    return not (parsed.is_global or parsed.is_link_local)
