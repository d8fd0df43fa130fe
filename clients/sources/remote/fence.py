"""Keeps an address that was added in the console to its own host, and out of private networks."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from ...web import certificates
from .addresses import Networks, place_of
from .downloads import FetchError

_NAT64 = ip_network("64:ff9b::/96")
_INNER_THOUGH_GLOBAL = tuple(map(ip_network, ("192.0.0.0/24", "168.63.129.16/32", "fec0::/10")))
"""Clouds keep their hosts' services at the first two. The last is IPv6's old site-local range."""


def may_reach(address: str, private_networks: Networks) -> bool:
    target = _unwrapped(ip_address(address))
    if any(target in network for network in private_networks):
        return True
    is_special = target.is_multicast or target.is_reserved or any(target in each for each in _INNER_THOUGH_GLOBAL)
    return target.is_global and not is_special


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one stands for, if any."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


class FencedTransport(httpx.HTTPTransport):
    """Looks the host up itself and connects to an IP address that it has checked, so no second look-up can differ."""

    def __init__(self, private_networks: Networks) -> None:
        super().__init__(verify=certificates())
        self._private_networks = private_networks
        self._first: httpx.URL | None = None

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        self._first = self._first or request.url
        if request.url.netloc != self._first.netloc:
            problem = f"{self._first.host} redirects to another host or port: {place_of(str(request.url))}."
            raise FetchError(problem, "Add that address instead, or list this one in bot.yaml.")
        *others, last = self._allowed_ips(request.url.raw_host.decode())
        for ip in others:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return super().handle_request(_aimed_at(ip, request))
        return super().handle_request(_aimed_at(last, request))

    def _allowed_ips(self, host: str) -> list[str]:
        try:
            found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
        except OSError as error:
            raise httpx.ConnectError(str(error)) from None
        ips = [str(socket_address[0]) for *_, socket_address in found]
        allowed = [ip for ip in ips if may_reach(ip, self._private_networks)]
        if not allowed:
            raise FetchError(f"{host} is in a private network.", "Allow it under `private_networks` in bot.yaml.")
        return allowed


def _aimed_at(ip: str, request: httpx.Request) -> httpx.Request:
    """The Host header and the certificate still go by the name."""
    extensions = {**request.extensions, "sni_hostname": request.url.raw_host.decode()}
    url = request.url.copy_with(host=ip)
    return httpx.Request(request.method, url, headers=request.headers, extensions=extensions)
