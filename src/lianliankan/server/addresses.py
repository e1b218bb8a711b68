"""Where the server listens, and the addresses that lead to it."""

import errno
import os
import re
import socket

from lianliankan.errors import LianliankanError

PLAY_PORT = 8642
# Apart from that of `play`, since a browser keeps one site for each address.
SERVE_PORT = 8700
PRIVATE_HOSTS = frozenset({"127.0.0.1", "localhost", "::1"})
_EVERY_INTERFACE = ("0.0.0.0", "::")
# Neighbouring ports come first, so that a second server tends to get the same address each time.
_FALLBACK_PORTS = 10


def base_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def public_address(url: str) -> str:
    """As a browser would name it, with a closing slash."""
    parts = re.fullmatch(r"(https?)://([0-9a-z.-]+|\[[0-9a-f:]+\])(:[0-9]+)?((?:/[\w.~-]+)*)/?", url, re.I | re.A)
    if not parts:
        raise LianliankanError(f"--public-url is an address such as https://example.com/game/, not {url!r}.")
    scheme, port = parts[1].lower(), parts[3] or ""
    port = "" if port == {"http": ":80", "https": ":443"}[scheme] else port
    return f"{scheme}://{parts[2].lower()}{port}{parts[4]}/"


def listen(host: str, port: int | None, default: int = PLAY_PORT) -> socket.socket:
    """A listening socket. The default port gives way to a free one; a port that was asked for does not."""
    if port is not None and not 0 <= port <= 65535:
        raise LianliankanError(f"A port is a number from 0 to 65535, not {port}.")
    *preferred, last = [*range(default, default + _FALLBACK_PORTS), 0] if port is None else [port]
    for candidate in preferred:
        try:
            return _bind(host, candidate)
        except OSError as error:
            # Windows reserves ranges of ports, and refuses those as forbidden.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
        except UnicodeError:
            break
    try:
        return _bind(host, last)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise LianliankanError(f"Port {last} is in use. Choose another, or leave --port out.") from None
        raise LianliankanError(f"Cannot listen on {host!r}{f', port {last}' if last else ''}: {error}.") from None


def reachable_host(host: str) -> str:
    """The host to print. For "every interface" that is this machine's address on its network."""
    return network_address() if host in _EVERY_INTERFACE else host


def network_address() -> str:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a datagram socket sends nothing. It only picks the interface that leads outwards.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return "127.0.0.1"
        return str(probe.getsockname()[0])


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns off Nagle's algorithm, and its 40 ms delays, only on a socket that names its protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":
            # A restart gets its port back at once. On Windows this option would take a port that is in use.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener
