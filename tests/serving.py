"""A real `glowwood serve` process on a free loopback port."""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from typing import NamedTuple

import httpx


class Server(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def serve(*args, command=(sys.executable, "-m", "glowwood"), **options):
    """Later arguments win, so `args` may name a port or a data folder of its own."""
    with tempfile.TemporaryDirectory() as data:
        line = [*command, "serve", "--port", "0", "--data", data, *map(str, args)]
        with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, **options) as process:
            try:
                url = re.search(r"http://\S+", process.stdout.readline())[0]
                httpx.get(f"{url}/healthz", timeout=60).raise_for_status()
                yield Server(url, process)
            finally:
                process.terminate()
