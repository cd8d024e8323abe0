"""The names that the server answers to, and the one that it gives to friends."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from baccarat.common.errors import MalformedInputError
from baccarat.common.words import quote

_LONGEST_HOST = 260  # a domain name and a port. It goes into a QR code.


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int
    public_url: str | None = None

    @property
    def local_url(self) -> str:
        listening = ip_of(self.host)
        return self._url("localhost" if listening and listening.is_unspecified else self.host)

    def answers_to(self, host_header: str) -> bool:
        """A stranger's domain name could be pointed at this machine; a bare address cannot."""
        name = _host_name(host_header)
        public = self.public_url and urlsplit(self.public_url).hostname
        if _is_loopback(name) or name in (self.host.lower(), public):
            return True
        machine = socket.gethostname().lower()
        known = ip_of(name) is not None or name in (machine, f"{machine}.local")
        return known and not _is_loopback(self.host)

    def is_own_origin(self, origin: str, host_header: str) -> bool:
        return origin.lower() in (f"http://{host_header.lower()}", self.public_url)

    def for_friends(self, host_header: str = "") -> str | None:
        """An address that another device can reach, if there is one."""
        if self.public_url or _is_loopback(self.host):
            return self.public_url
        asked = _host_name(host_header)
        if asked and not _is_loopback(asked) and not _is_everywhere(asked):
            return f"http://{host_header}"
        host = _network_address() if _is_everywhere(self.host) else self.host
        return host and self._url(host)

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


def parse_public_url(text: str) -> str:
    """The URL as a browser spells its origin."""
    try:
        url = urlsplit(text.strip().lower())
        usual = url.port == {"http": 80, "https": 443}.get(url.scheme)
        plain = url.scheme in ("http", "https") and url.hostname and "@" not in url.netloc
    except ValueError:
        plain = False
    if not plain or url.path.strip("/") or url.query or url.fragment or not text.isascii():
        raise MalformedInputError(
            f"The public URL {quote(text)} should be like https://cards.example.org, with no path."
        )
    return f"{url.scheme}://{url.netloc.rpartition(':')[0] if usual else url.netloc}"


def _host_name(header: str) -> str:
    if len(header) > _LONGEST_HOST or set(header) & set("/@?#"):
        return ""
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""


def ip_of(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    return name == "localhost" or bool((ip := ip_of(name)) and ip.is_loopback)


def _is_everywhere(name: str) -> bool:
    return bool((ip := ip_of(name)) and ip.is_unspecified)


def _network_address() -> str | None:
    found = [
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.startswith(("docker", "br-", "veth", "virbr", "vbox", "vmnet"))
        for each in adapter.ips
        if each.is_IPv4
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return min(usable, key=lambda ip: not ip.startswith("192.168."), default=None)
