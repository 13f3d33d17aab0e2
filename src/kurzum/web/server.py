"""Listening on a port."""

import errno
import socket
import threading
import warnings
import webbrowser
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from kurzum.errors import InputError, KurzumWarning, UsageError


def listen(host: str, port: int) -> socket.socket:
    """A socket that accepts connections from now on. Port 0 is any free one."""
    if not 0 <= port <= 65535:
        raise UsageError(f"There is no port {port}. Give one from 1 to 65535, or 0 for any free one.")
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        bound = socket.create_server((str(address[0]), port), family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(f"Port {port} is in use. Choose another with --port, or 0 for any.") from error
        cause = getattr(error, "strerror", None) or "it is no host name"
        raise InputError(
            f"Cannot listen on {host}, port {port}: {cause}. Check --host and --port."
        ) from error
    # Without this, each answer waits 40 ms for the acknowledgement of its headers.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


def address_of(bound: socket.socket) -> str:
    host, port = bound.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="error",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def run(app: ASGIApp, bound: socket.socket, *, browser: bool) -> None:
    """Serve until interrupted."""
    # Notes on a document are for the page that sent it, not for this terminal.
    warnings.simplefilter("ignore", KurzumWarning)
    if browser:
        # A browser in the terminal would not return before it is closed.
        threading.Thread(target=webbrowser.open, args=[address_of(bound)], daemon=True).start()
    server_for(app).run([bound])
