"""Serving the application on a socket."""

import errno
import logging
import signal
import socket
import sys
from functools import partial
from pathlib import Path
from typing import Final

import uvicorn
from litestar import Litestar
from uvicorn.supervisors import Multiprocess

from glowwood.core.errors import InputError
from glowwood.server.app import create_app

# With the time that it takes to end the workers, a stop is over within ten seconds.
SHUTDOWN_SECONDS = 9
# The faster httptools drops the body of a request that offers HTTP/2, as Java's do.
HTTP_PARSER: Final = "h11"


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Binding it here lets us name the port, or say why we cannot."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is already in use: choose another with --port") from None
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    # Connections inherit this. Without it, and without uvloop, each reply waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(listener: socket.socket, data_dir: Path, workers: int) -> None:
    config = uvicorn.Config(
        partial(_start_process, data_dir),
        factory=True,
        workers=workers,
        log_level="warning",
        access_log=False,
        http=HTTP_PARSER,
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


def _start_process(data_dir: Path) -> Litestar:
    # Uvicorn would warn twice of every request that offers HTTP/2.
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: not str(record.msg).startswith(("Unsupported upgrade", "No supported WebS"))
    )
    return create_app(data_dir)
