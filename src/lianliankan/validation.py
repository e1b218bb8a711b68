"""Plain data, as JSON has it, checked against annotated types. Requests and saves are both read this way.

A record is a dataclass, or a TypedDict in answers. In a union of records, each one's first field is a `Literal` tag.
"""

import dataclasses
import math
import re
from collections.abc import Mapping
from datetime import date
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from lianliankan.errors import LianliankanError

# Past this, a browser would round a whole number.
LARGEST = 2**53 - 1
REQUIRED: Any = dataclasses.MISSING

_SCALARS = {bool: "true or false", int: "a whole number", float: "a number", str: "text", bytes: "bytes"}
_SURROGATE = re.compile("[\ud800-\udfff]")


class ValidationError(LianliankanError):
    """Data that does not fit its type. The text starts with the place."""


@dataclasses.dataclass(frozen=True)
class Limits:
    """For `Annotated`: bounds on a number, or on the length of anything else, and what text must be."""

    least: float = 0
    most: float = LARGEST
    pattern: str | None = None
    one_of: tuple[str, ...] = ()


class Field(NamedTuple):
    kind: Any
    default: Any = REQUIRED


@cache
def fields_of(record: type) -> dict[str, Field]:
    hints = get_type_hints(record, include_extras=True)
    if not dataclasses.is_dataclass(record):
        return {name: Field(kind) for name, kind in hints.items()}
    return {field.name: Field(hints[field.name], field.default) for field in dataclasses.fields(record)}


def is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType)


def read(kind: Any, data: Any, where: str) -> Any:
    """`data` as a value of `kind`. Nothing is guessed: a misspelt key, or a number in quotes, is an error."""
    if type(kind) is type and kind in _SCALARS:
        return _scalar(kind, data, where)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _within(parts[1:], read(parts[0], data, where), where)
    if origin is Literal:
        return _one_of(parts, data, where)
    if is_union(kind):
        return _either(parts, data, where)
    if origin in (list, tuple, frozenset):
        _require(isinstance(data, list | tuple), where, "must be a list")
        kinds = parts if origin is tuple and ... not in parts else parts[:1] * len(data)
        _require(len(data) == len(kinds), where, f"must have {len(kinds)} items")
        return origin(read(kinds[index], item, f"{where}.{index}") for index, item in enumerate(data))
    if origin is dict:
        _require(isinstance(data, dict), where, "must be an object")
        return {read(parts[0], key, where): read(parts[1], item, f"{where}.{key}") for key, item in data.items()}
    if kind is date:
        return _date(data, where)
    return kind(**read_fields(fields_of(kind), data, where))


def read_fields(fields: Mapping[str, Field], data: Any, where: str = "") -> dict[str, Any]:
    _require(isinstance(data, dict), where, "must be an object")
    prefix = where and f"{where}."
    for name in data:
        _require(name in fields, f"{prefix}{name}"[:200], "is not a known key")
    for name, field in fields.items():
        _require(name in data or field.default is not REQUIRED, prefix + name, "is missing")
    return {name: read(fields[name].kind, item, prefix + name) for name, item in data.items()}


def to_plain(value: Any) -> Any:
    """For `json.dumps(default=…)`: the plain form of a value that `read` makes."""
    if isinstance(value, date):
        return value.isoformat()
    return sorted(value) if isinstance(value, frozenset) else vars(value)


def _require(holds: object, where: str, fault: str) -> None:
    if not holds:
        raise ValidationError(f"{where}: {fault}" if where else fault)


def _scalar(kind: type, data: Any, where: str) -> Any:
    fits = type(data) is kind or (kind is float and type(data) is int)
    if fits and kind in (int, float):
        fits = abs(data) <= LARGEST and not math.isnan(data)
    _require(fits, where, f"must be {_SCALARS[kind]}")
    _require(kind is not str or not _SURROGATE.search(data), where, "is not valid Unicode")
    return data


def _date(data: Any, where: str) -> date:
    try:
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", data):
            return date.fromisoformat(data)
    except (TypeError, ValueError):
        pass
    raise ValidationError(f"{where}: must be a date, such as 2030-01-31")


def _one_of(choices: tuple[Any, ...], data: Any, where: str) -> Any:
    if data not in choices:
        raise ValidationError(f"{where}: must be one of {', '.join(map(str, choices))}, not {data!r:.80}")
    return data


def _within(notes: tuple[object, ...], value: Any, where: str) -> Any:
    for limits in notes:
        if not isinstance(limits, Limits) or value is None:
            continue
        size, subject = (value, "must be") if isinstance(value, int | float) else (len(value), "must have a length")
        _require(limits.least <= size <= limits.most, where, f"{subject} from {limits.least:,} to {limits.most:,}")
        _require(not limits.pattern or re.fullmatch(limits.pattern, value), where, f"must match {limits.pattern}")
        if limits.one_of:
            _one_of(limits.one_of, value, where)
    return value


@cache
def _tagged(records: tuple[type, ...]) -> tuple[str, dict[str, type]]:
    tag = next(iter(fields_of(records[0])))
    return tag, {value: record for record in records for value in get_args(fields_of(record)[tag].kind)}


def _either(kinds: tuple[Any, ...], data: Any, where: str) -> Any:
    if data is None and NoneType in kinds:
        return None
    *others, last = (kind for kind in kinds if kind is not NoneType)
    if others and hasattr(last, "__dataclass_fields__"):
        _require(isinstance(data, dict), where, "must be an object")
        tag, records = _tagged((*others, last))
        return read(records[_one_of(tuple(records), data.get(tag), f"{where}.{tag}")], data, where)
    for kind in others:
        try:
            return read(kind, data, where)
        except ValidationError:
            continue
    return read(last, data, where)
