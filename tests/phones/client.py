"""A phone with no page: it speaks the page's sealed HTTP."""

import json
import os
from functools import cached_property
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from nacl.public import Box, PrivateKey, PublicKey

from gamehub.phones.http.seal import padded


class Answer(NamedTuple):
    status: int
    tag: str
    body: bytes


class Client:
    def __init__(self, address, key=None):
        parts = urlsplit(address)
        self.host, self.port, self.code = parts.hostname, parts.port, parts.fragment
        self.key = PrivateKey(bytes(key)) if key else PrivateKey.generate()
        self.tag = self.ticket = ""

    def fetch(self, path, body=None, method=None, **headers):
        """The status, headers and body, as they cross the network."""
        link = HTTPConnection(self.host, self.port, timeout=30)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        try:
            link.request(method or ("GET" if body is None else "POST"), path, body, named)
            answer = link.getresponse()
            return answer.status, answer.headers, answer.read()
        finally:
            link.close()

    @cached_property
    def _box(self):
        return Box(self.key, PublicKey(self.fetch("/key")[2]))

    def sealed(self, action, about="", body=""):
        head = {"ticket": self.ticket, "code": self.code, "action": action, "about": about}
        text = f"{json.dumps(head)}\n".encode() + (body.encode() if isinstance(body, str) else body)
        return bytes(self.key.public_key) + self._box.encrypt(padded(text))

    def post(self, sealed):
        status, _, body = self.fetch("/sealed", sealed)
        return status, body

    def opened(self, sealed):
        line, body = self._box.decrypt(sealed).split(b"\n")
        head = json.loads(line)
        self.ticket = head["ticket"]
        return Answer(head["status"], head["tag"], body.rstrip())

    def call(self, action, about="", body=""):
        """As the page does, it tries once more with the ticket that a refusal has brought."""
        for _ in range(2):
            status, sealed = self.post(self.sealed(action, about, body))
            answer = self.opened(sealed) if status == 200 else Answer(status, "", b"")
            if answer.status != 412:
                break
        return answer

    def view(self):
        _, self.tag, body = self.call("view")
        return json.loads(body)

    def ink(self, name):
        return self.call("ink", name).body

    def scene(self):
        return self.view()["scene"]

    def send(self, kind, **fields):
        """The reason for its refusal, or None."""
        status, _, body = self.call("send", body=json.dumps({"type": kind, **fields}))
        assert status == 200, body
        return json.loads(body).get("refused")

    def join(self, name):
        assert self.send("Join", name=name, sure=True) is None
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
