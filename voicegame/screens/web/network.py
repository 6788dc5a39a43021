"""This computer's addresses."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

from voicegame.errors import Fault

LOOPBACK = "127.0.0.1"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "zt", "hyper-v", "virtualbox")


def home_addresses() -> list[str]:
    """The private IPv4 addresses, with the one that a phone is likeliest to reach first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_home(IPv4Address(ip.ip))
    ]
    return [address for *_, address in sorted(found)]


def own_names() -> set[str]:
    name = socket.gethostname().lower()
    return {"localhost", name, f"{name.partition('.')[0]}.local"}


def bind(address: str, port: int) -> socket.socket:
    try:
        bound = socket.create_server((address, port))
    except OSError as error:
        saying = "fault.port_taken" if error.errno == errno.EADDRINUSE else "fault.port_refused"
        raise Fault(saying, port=str(port)) from None
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)  # or phones that left would hold connections for ever
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio skips this for create_server's sockets
    return bound


def bind_after(address: str, port: int) -> socket.socket:
    """The next port, which is then the same each evening, or else any."""
    try:
        return bind(address, (port + 1) % 2**16)
    except Fault:
        return bind(address, 0)


def _is_home(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)
