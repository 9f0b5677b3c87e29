"""A phone with no page: it speaks the page's HTTP, and keeps every byte that it is sent."""

import json
import os
from http.client import HTTPConnection
from urllib.parse import urlsplit


class Client:
    def __init__(self, address, token=None):
        parts = urlsplit(address)
        self.host, self.port, self.base = parts.hostname, parts.port, parts.path
        self.token = token or os.urandom(16).hex()
        self.tag = ""

    def fetch(self, path, body=None, method=None, **headers):
        """The status, headers and body. A `path` with no leading slash is under the code."""
        link = HTTPConnection(self.host, self.port, timeout=30)
        path = path if path.startswith("/") else f"{self.base}/{path}"
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        try:
            method = method or ("GET" if body is None else "POST")
            link.request(method, path, body, {"X-Token": self.token} | named)
            answer = link.getresponse()
            return answer.status, answer.headers, answer.read()
        finally:
            link.close()

    def view(self):
        _, headers, body = self.fetch("view")
        self.tag = headers["X-Tag"]
        return json.loads(body)

    def scene(self):
        return self.view()["scene"]

    def send(self, kind, **fields):
        """The reason for its refusal, or None."""
        status, _, body = self.fetch("send", json.dumps({"type": kind, **fields}))
        assert status == 200, body
        return json.loads(body).get("refused")

    def join(self, name):
        assert self.send("Join", name=name) is None
        return self

    def ask(self, kind, id=None, **fields):
        view, request = self.view(), {"type": kind, **fields}
        where = {"match": view["match"], "deal": view["scene"]["deal"]}
        return self.send("Ask", id=id or os.urandom(8).hex(), **where, request=request)


def seated(laptop, names, game="subtexto", options=None):
    """A client for each name, in a match that has begun."""
    laptop.gather(game, range(1, 13), options)
    clients = {name: Client(laptop.address).join(name) for name in names}
    laptop.start()
    return clients
