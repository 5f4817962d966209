#!/usr/bin/env python3
"""Counts what a browser downloads on its first visit and on its second: bench/server/first_load.py BUILD

It asks a real server for every file of the browser client, but for the font that loads only when a text needs it.
"""
from http.client import HTTPConnection

from servers import BUILD, fresh_tandem

WEB = BUILD / "share/tandem/web"


def visit(port: int, cache: dict[str, str]) -> int:
    """Keeps each file's tag where the headers allow that, as a browser does. Returns the bytes of the bodies."""
    connection = HTTPConnection("127.0.0.1", port)
    size = 0
    for name in [file.name for file in WEB.iterdir() if file.is_file() and file.suffix not in (".gz", ".ttf")]:
        connection.request("GET", f"/{name}", headers={"Accept-Encoding": "gzip", "If-None-Match": cache.get(name, "")})
        response = connection.getresponse()
        assert response.status in (200, 304), (name, response.status)
        size += len(response.read())
        if "no-store" not in response.headers["Cache-Control"]:
            cache[name] = response.headers["ETag"]
    return size


def main() -> None:
    cache: dict[str, str] = {}
    print("| Visit | Bytes |\n| --- | --- |")
    for name in ("First", "Second, after the server has restarted"):
        with fresh_tandem() as server:
            print(f"| {name} | {visit(server.port, cache):,} |")


main()
