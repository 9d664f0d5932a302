"""The server's framework with no game in it: it parses a request and sends a fixed reply.

Run as `python -m benchmarks.echo serve --port 0 ... REPLY_FILE`, so that it starts as ours does.
"""

import sys
from pathlib import Path
from typing import Any

import msgspec
import uvicorn
from litestar import Litestar, Request, Response, get, post

from glowwood.server.run import HTTP_PARSER, listen, url_of


def main() -> None:
    answer = msgspec.json.decode(Path(sys.argv[-1]).read_bytes())

    @post("/api/games/{slug:str}/action")
    async def echo(request: Request[Any, Any, Any]) -> Response[bytes]:
        msgspec.json.decode(await request.body())
        return Response(msgspec.json.encode(answer), status_code=200, media_type="application/json")

    @get("/healthz")
    async def health() -> None: ...

    app = Litestar([echo, health], openapi_config=None, logging_config=None)
    listener = listen("127.0.0.1", 0)
    print(url_of(listener), flush=True)
    config = uvicorn.Config(app, http=HTTP_PARSER, log_level="warning", access_log=False)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
