"""Whose a connection is: the address that limits count it under, and the proxies that may say."""

from collections.abc import Sequence
from ipaddress import IPv6Address, IPv6Network, ip_network

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.web.address import ip_of

THIS_COMPUTER = "127.0.0.1", "::1"

_BAD_PROXY = say(
    "bad-proxy",
    "The proxy {given} should be an address like 10.0.0.2, or a range like 10.0.0.0/24.",
)


class Proxies:
    """Those whose X-Forwarded-For is believed."""

    def __init__(self, addresses: Sequence[str]) -> None:
        self.networks = []
        for address in addresses:
            try:
                network = ip_network(address, strict=False)
            except ValueError:
                raise MalformedInputError(_BAD_PROXY.fill(given=quote(address))) from None
            self.networks.append(network)
            if network.version == 4:  # as a server on "::" sees it
                mapped = f"::ffff:{network.network_address}/{96 + network.prefixlen}"
                self.networks.append(ip_network(mapped))

    def __contains__(self, peer: str) -> bool:
        return (ip := ip_of(peer)) is not None and any(ip in network for network in self.networks)


def visitor(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from, so that counts as one address."""
    ip = ip_of(address)
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or IPv6Network((int(ip), 64), strict=False))
    return str(ip or "unknown")
