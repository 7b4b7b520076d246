"""Where other people's devices can reach this site."""

import socket
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")


def public_url(request: HttpRequest, path: str) -> str:
    """A link to give to others: it names the network address even when the visitor browses localhost."""
    base = settings.SITE_URL or settings.LAN_URL
    return f"{base}{path}" if base else request.build_absolute_uri(path)


def reachable_by_others(request: HttpRequest) -> bool:
    host, _port = split_domain_port(request.get_host())
    return bool(settings.SITE_URL or settings.LAN_URL) or host not in LOOPBACK_HOSTS


def reachable_from_afar(request: HttpRequest) -> bool:
    """Whether `public_url` gives a link that works outside the home network."""
    host = urlsplit(public_url(request, "/")).hostname or ""
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(
            (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")
        )


def network_addresses() -> list[str]:
    """This machine's addresses, the likeliest home network first."""
    interfaces = psutil.net_if_stats()
    found = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in interfaces and interfaces[name].isup
    ]
    usable = [str(address) for address in found if not address.is_loopback and not address.is_link_local]
    # 172.x is mostly a container bridge, and 10.x is often a VPN.
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), address[:4] == "172."))
