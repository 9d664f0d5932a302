"""Serving the application on a socket."""

import errno
import signal
import socket
import sys
from functools import partial
from pathlib import Path

import uvicorn
from uvicorn.supervisors import Multiprocess

from glowwood.core.errors import InputError
from glowwood.server.app import create_app

SHUTDOWN_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Binding it here lets us name the port, or say why we cannot."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is already in use: choose another with --port") from None
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from None


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(listener: socket.socket, data_dir: Path, workers: int) -> None:
    config = uvicorn.Config(
        partial(create_app, data_dir),
        factory=True,
        workers=workers,
        log_level="warning",
        access_log=False,
        ws="none",
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    if workers == 1:
        # After its orderly stop uvicorn raises the signal again, to these handlers.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit(0))
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, sockets=[listener]).run()
