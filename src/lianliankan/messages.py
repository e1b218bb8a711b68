"""Sentences for people, which a page can say again in its own language."""

from __future__ import annotations

from typing import Any

Value = str | int


class Message(str):
    """An English sentence that remembers its `code` and `values`. The page's catalogues have a string for each code.

    Write the code as a literal, so that a test can find it. A value is a number or the user's own text, never English.
    """

    code: str
    values: dict[str, Value]

    def __new__(cls, code: str, template: str, /, **values: Value) -> Message:
        return cls.restore(code, template.format(**values), values)

    @classmethod
    def restore(cls, code: str, text: str, values: dict[str, Value]) -> Message:
        message = super().__new__(cls, text)
        message.code, message.values = code, values
        return message

    @classmethod
    def of(cls, said: str | Exception) -> Message:
        """A note's or an error's message. Text that was given no code stands as it is."""
        text = said.args[0] if isinstance(said, Exception) and len(said.args) == 1 else said
        return text if isinstance(text, Message) else Message("text", "{text}", text=str(said))

    def __reduce__(self) -> tuple[Any, ...]:
        return Message.restore, (self.code, str(self), self.values)
