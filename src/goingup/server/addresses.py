"""The addresses at which other devices can reach the server."""

import re
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from goingup.support.errors import FormatError
from goingup.support.text import quote

# Linux and macOS give an adapter a short name, and Windows a description.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth)|tunnel|vpn|wintun|tailscale|wireguard|zerotier|hamachi"
)
_VIRTUAL = re.compile(r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|vme?net|vbox)|virtual")
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _doubts(name: str, ip: IPv4Address, prefix: int) -> tuple[bool, ...]:
    """List reasons to doubt that a phone in the room can reach an address, strongest first."""
    return (
        bool(_TUNNEL.search(name)) or prefix == 32,
        bool(_VIRTUAL.search(name)),
        ip.packed[-1] == 1,  # this computer is the router there, most likely for virtual machines
        not _WIRELESS.search(name),
        not ip.is_private,
        not str(ip).startswith("192.168."),
    )


def _own_addresses() -> list[tuple[tuple[bool, ...], IPv4Address]]:
    """List this computer's addresses, likeliest first, without connecting to anything."""
    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            ip = IPv4Address(each.ip) if isinstance(each.ip, str) else None
            if ip and not (ip.is_loopback or ip.is_link_local):
                found.append((_doubts(adapter.nice_name.lower(), ip, each.network_prefix), ip))
    return sorted(found)


def home_addresses() -> list[str]:
    """List the addresses that a phone in the room may reach, but not the internet or a VPN."""
    near = (ip for (tunnel, *_), ip in _own_addresses() if not (tunnel or ip.is_global))
    return list(dict.fromkeys(map(str, near)))


def reachable_urls(bound: str, port: int) -> list[str]:
    address = ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [url_of(bound, port)]
    return list(dict.fromkeys(url_of(str(ip), port) for _, ip in _own_addresses()))


def read_public_url(typed: str) -> str:
    """Write an address as a browser would, ending in a slash, so that origins compare."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        usual = {"http": 80, "https": 443}[parts.scheme]
        if not parts.hostname or " " in text or parts.query or parts.fragment:
            raise ValueError
        host = parts.netloc.lower().removesuffix(f":{usual}" if parts.port == usual else "")
    except (KeyError, ValueError):
        raise FormatError(
            f"--public-url must be like https://example.org/cards/, not {quote(typed)}."
        ) from None
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"
