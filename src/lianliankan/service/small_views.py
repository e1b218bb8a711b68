"""Rules and messages as the page gets them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lianliankan.core.rules import Rules
from lianliankan.messages import Message

if TYPE_CHECKING:
    from lianliankan.service.wire import answers


def rules_view(rules: Rules) -> answers.Rules:
    return {"shift": rules.shift, "ring": rules.ring, "turns": rules.turns}


def message_view(said: str | Exception) -> answers.Message:
    message = Message.of(said)
    return {"code": message.code, "values": message.values, "text": str(message)}
