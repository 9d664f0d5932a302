"""A plain file server on loopback, as a static host would be. It can fail, stall and go away."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.bytes_sent = 0
        # File names: those that get a 404, and those that are held back until an event is set.
        self.missing = set()
        self.held = {}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def handle_error(self, *_):
        """A browser that leaves a page drops its downloads."""


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, request, address, host):
        super().__init__(request, address, host, directory=host.folder)

    def do_GET(self):
        name = Path(self.path).name
        if name in self.server.held:
            self.server.held[name].wait()
        if name in self.server.missing:
            self.send_error(404)
        else:
            super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        self.server.bytes_sent += len(content)
        output.write(content)

    def log_message(self, *_):
        pass
