"""For the benchmark: phones that only vote and poll, and the bare server to compare with.

They run in a process of their own, so that they take no time from the server's interpreter.
"""

import asyncio
import json
import os
import socket
import sqlite3
import sys
import threading
import time

from tests.phones.client import Client

_REST_SECONDS = 0.06


def bare_server(path):
    """Gives its address. A vote commits one row, as durably as the app, and wakes each poll."""
    from aiohttp import web

    listener = socket.create_server(("127.0.0.1", 0))

    async def serve():
        database, news, votes = sqlite3.connect(path), asyncio.Event(), 0
        database.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
            CREATE TABLE votes (vote)"""
        )

        async def view(request):
            if request.headers["X-Tag"] == str(votes):
                await news.wait()
            return web.json_response({"votes": votes}, headers={"X-Tag": str(votes)})

        async def send(request):
            nonlocal votes
            vote = json.dumps(await request.json())
            with database:
                database.execute("INSERT INTO votes VALUES (?)", [vote])
            votes += 1
            news.set()
            news.clear()
            return web.json_response({})

        application = web.Application()
        application.add_routes([web.get("/X/view", view), web.post("/X/send", send)])
        runner = web.AppRunner(application, access_log=None)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await asyncio.Event().wait()

    threading.Thread(target=lambda: asyncio.run(serve()), daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}/X"


class BareVoter:
    def __init__(self, http, address):
        self._http, self._address, self._tag = http, address, ""

    async def poll(self):
        """Gives the moment at which it had the news."""
        headers = {"X-Tag": self._tag}
        async with self._http.get(f"{self._address}/view", headers=headers) as answer:
            await answer.read()
            self._tag = answer.headers["X-Tag"]
            return time.perf_counter()

    async def ask(self, **request):
        async with self._http.post(f"{self._address}/send", json=_message(request)) as answer:
            assert await answer.json() == {}

    def forget(self):
        self._tag = ""


async def sealed_call(http, client, action, about="", body=""):
    """As the page does, it asks again after a poll with no news, and with a new ticket."""
    where = f"http://{client.host}:{client.port}/sealed"
    while True:
        async with http.post(where, data=client.sealed(action, about, body)) as sealed:
            answer = client.opened(await sealed.read())
        if answer.status not in (204, 412):
            return answer


class Voter:
    """Its times include sealing the vote and opening the news."""

    def __init__(self, http, address, key=None):
        self._http, self._client, self._tag = http, Client(address, key), ""
        self._client.view()

    async def _call(self, action, about="", body=""):
        answer = await sealed_call(self._http, self._client, action, about, body)
        assert answer.status == 200
        return answer

    async def poll(self):
        self._tag = (await self._call("view", self._tag)).tag
        return time.perf_counter()

    async def ask(self, **request):
        assert (await self._call("send", body=json.dumps(_message(request)))).body == b"{}"

    def forget(self):
        self._tag = ""


def _message(request):
    return {"type": "Ask", "id": os.urandom(8).hex(), "match": 1, "deal": 1, "request": request}


async def _heard_by_all(voters, asker, **request):
    """Milliseconds until the last of the other phones has it."""
    polls = {voter: asyncio.create_task(voter.poll()) for voter in voters}
    await asyncio.sleep(_REST_SECONDS)
    start = time.perf_counter()
    await asker.ask(**request)
    heard = {voter: await poll for voter, poll in polls.items()}
    return 1000 * (max(at for voter, at in heard.items() if voter is not asker) - start)


async def _measure(address, bare, keys, votes):
    import aiohttp

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        players = [Voter(http, address, bytes.fromhex(key)) for key in keys]
        rooms = {
            "bare": [BareVoter(http, bare) for _ in keys],
            "eight": players,
            "forty": players + [Voter(http, address) for _ in range(40 - len(keys))],
        }
        times = {name: [] for name in rooms}
        for number in range(votes):
            for name, voters in rooms.items():
                for voter in voters:
                    voter.forget()
                await asyncio.gather(*(voter.poll() for voter in voters))
                voter = voters[number % len(keys)]
                times[name].append(await _heard_by_all(voters, voter, type="Vote", letter="A"))
                await _heard_by_all(voters, voter, type="WithdrawVote")
    return times


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_measure(*json.loads(sys.argv[1])))))
