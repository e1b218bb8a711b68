"""A member of a room, over a real WebSocket."""

import json
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

SMALL = {"rows": 6, "cols": 6}


class Member:
    """`last` holds the latest message of each type, and `heard` all that were read."""

    def __init__(self, socket, **join):
        self.socket, self.last, self.heard, self.number = socket, {}, [], 0
        self._unread = []
        # A connection that is refused may be closed already, with the reason still to be read.
        with suppress(ConnectionClosed):
            self.send({"type": "join", **join})
        self.until("room", "closed")
        self.welcome = self.last.get("welcome", {})
        self.player, self.number = self.welcome.get("player"), self.welcome.get("handled")

    def send(self, message):
        self.socket.send(json.dumps(message))

    def until(self, *types, **facts):
        while True:
            self._unread = self._unread or json.loads(self.socket.recv(30))
            message = self._unread.pop(0)
            self.last[message["type"]] = message
            self.heard.append(message)
            if message["type"] in types and facts.items() <= message.items():
                return message

    def ask(self, type, **fields):
        """The code of the refusal, if any."""
        self.number += 1
        self.send({"type": type, **fields, "number": self.number})
        return (self.until("answer")["error"] or {}).get("code")

    def move(self):
        while not self.last["hand"]["moves"]:
            self.until("hand")
        return self.ask("move", round=self.last["race"]["round"], tiles=self.last["hand"]["moves"][0])

    def pairs_left(self):
        self.ask("ping")
        states = [state for message in self.heard for state in message.get("racers") or [message.get("racer")]]
        return [state["pairs_left"] for state in states if state and state["player"] == self.player][-1]

    def clear(self):
        while self.pairs_left():
            assert self.move() is None


class Members(ExitStack):
    def connect(self, url, **options):
        return self.enter_context(connect(url, **{"proxy": None, "max_queue": None, "close_timeout": 0.1, **options}))

    def join(self, url, options=None, **join):
        return Member(self.connect(url, **options or {}), **join)

    def racing(self, url, options=None, count=2):
        members = [self.join(url, options) for _ in range(count)]
        members[0].ask("terms", terms=SMALL)
        for member in members:
            member.ask("ready")
        for member in members:
            member.until("room", phase="racing")
        return members
