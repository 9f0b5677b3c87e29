"""For the benchmark: a class of phones that ask letters, and the bare server to compare with.

They run in a process of their own, so that they take no time from the server's interpreter.
"""

import asyncio
import json
import os
import sys
import time
from functools import partial
from random import Random

from tests.phones.client import Client
from tests.phones.voters import sealed_call

# Every secret is made of the first ten, so each pupil solves it after a miss or two.
HITS, MISSES = "MURCIELAGO", "XZ"


class Pupil:
    """It keeps a poll waiting, as the page does. Its times include sealing and opening."""

    def __init__(self, http, address, key, chance):
        self._client, self._chance = Client(address, bytes.fromhex(key)), chance
        self._call = partial(sealed_call, http, self._client)
        self.view, self._news, self.times = self._client.view(), asyncio.Event(), []

    async def follow(self):
        while True:
            _, self._client.tag, body = await self._call("view", self._client.tag)
            self.view, self._heard_at = json.loads(body), time.perf_counter()
            self._news.set()
            self._news.clear()

    async def _until(self, condition):
        while not condition(self.view["scene"]):
            await self._news.wait()

    async def play_word(self, deal, pace):
        await self._until(lambda scene: scene["deal"] == deal)
        due = time.perf_counter() + self._chance.random() * pace
        for letter in self._chance.sample(HITS + MISSES, len(HITS + MISSES)):
            await asyncio.sleep(due - time.perf_counter())
            if "AskLetter" not in self.view["scene"]["may"]:
                break
            due, start = due + pace, time.perf_counter()
            request = {"type": "AskLetter", "letter": letter}
            where = {"match": self.view["match"], "deal": deal, "request": request}
            message = json.dumps({"type": "Ask", "id": os.urandom(16).hex(), **where})
            while (answer := await self._call("send", body=message)).status == 429:
                await asyncio.sleep(0.25)
            assert answer.body == b"{}", answer
            await self._until(lambda scene, letter=letter: letter in scene["board"]["asked"])
            self.times.append(1000 * (self._heard_at - start))


async def _lesson(http, address, keys, words, pace):
    pupils = [Pupil(http, address, key, Random(n)) for n, key in enumerate(keys)]
    following = [asyncio.create_task(pupil.follow()) for pupil in pupils]
    first = pupils[0].view["scene"]["deal"]
    await asyncio.sleep(1)
    print("ready", flush=True)
    for deal in range(first, first + words):
        await asyncio.gather(*(pupil.play_word(deal, pace) for pupil in pupils))
    for task in following:
        task.cancel()
    return [taken for pupil in pupils for taken in pupil.times]


async def _bare(http, address, phones, letters):
    async def phone(chance):
        due, times = time.perf_counter() + chance.random(), []
        for _ in range(letters):
            await asyncio.sleep(due - time.perf_counter())
            due, start = due + 1, time.perf_counter()
            async with http.post(f"{address}/send", json={"letter": "A"}) as answer:
                assert await answer.json() == {}
            times.append(1000 * (time.perf_counter() - start))
        return times

    print("ready", flush=True)
    everybody = await asyncio.gather(*(phone(Random(n)) for n in range(phones)))
    return [taken for times in everybody for taken in times[1:]]  # The first one connects.


async def _run(task, *arguments):
    import aiohttp

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        return await {"lesson": _lesson, "bare": _bare}[task](http, *arguments)


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_run(*json.loads(sys.argv[1])))))
