"""The addresses at which other devices can reach the server."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from goingup.game.errors import FormatError
from goingup.game.wording import quote

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def reachable_urls(bound: str, port: int) -> list[str]:
    """Likeliest first. It lists the interfaces, and never connects outward to find one."""
    address = ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [url_of(bound, port)]
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for ip in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (ip.is_loopback or ip.is_link_local):
                found.append((virtual, not str(ip).startswith("192.168."), str(ip)))
    return [url_of(ip, port) for *_, ip in sorted(set(found))]


def read_public_url(typed: str) -> str:
    """As a browser would write it, ending in a slash, so that origins compare."""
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
