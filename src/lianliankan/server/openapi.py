"""The OpenAPI description, derived from the service's signatures. Run this module to print it."""

import dataclasses
import json
from datetime import date
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from lianliankan import __version__, validation
from lianliankan.routes import API, ROUTES
from lianliankan.service.operations import signature
from lianliankan.service.wire.answers import Failure

Schema = dict[str, Any]

_SCALARS: dict[object, Schema] = {
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    str: {"type": "string"},
    bytes: {"type": "string", "format": "binary"},
    date: {"type": "string", "format": "date"},
}
_BOUNDS = {"string": "Length", "array": "Items", "object": "Properties", "integer": "imum", "number": "imum"}


@cache
def describe() -> Schema:
    records: dict[str, Schema] = {}
    paths: dict[str, Schema] = {}
    for name, route in ROUTES.items():
        paths.setdefault(API + route.path, {})[route.method.lower()] = _operation(name, records)
    info = {"title": "lianliankan", "version": __version__}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": dict(sorted(records.items()))}}


def is_numeric(kind: Any) -> bool:
    return kind in (int, float) or any(map(is_numeric, get_args(kind)))


def _operation(name: str, records: dict[str, Schema]) -> Schema:
    def content(kind: Any) -> Schema:
        media_type = "application/octet-stream" if kind is bytes else "application/json"
        return {"content": {media_type: {"schema": _schema(kind, records)}}}

    about, fields, answer = signature(name)
    described: Schema = {"operationId": name, "description": about, "parameters": []}
    for parameter, field in fields.items():
        if parameter == "body":
            described["requestBody"] = {"required": True, **content(field.kind)}
        else:
            in_path, schema = f"{{{parameter}}}" in ROUTES[name].path, _field(field, records)
            place = {"name": parameter, "in": "path" if in_path else "query", "required": in_path}
            # An address has no null: the parameter is left out.
            described["parameters"].append({**place, "schema": schema.get("anyOf", [schema])[0]})
    described["responses"] = {
        "200": {"description": "Done.", **content(answer)},
        "4XX": {"description": "The request was refused; nothing changed.", **content(Failure)},
        "5XX": {"description": "The disk or a worker failed; nothing changed.", **content(Failure)},
    }
    return described


def _schema(kind: Any, records: dict[str, Schema]) -> Schema:
    if kind in _SCALARS:
        return _SCALARS[kind]
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _annotated(_schema(parts[0], records), parts[1:])
    if origin is Literal:
        return {"type": "string", "enum": list(parts)}
    schemas = [_schema(part, records) for part in parts if part is not ...]
    if validation.is_union(kind):
        return {"anyOf": schemas}
    if origin is dict:
        return {"type": "object", "propertyNames": schemas[0], "additionalProperties": schemas[1]}
    if origin is tuple and ... not in parts:
        return {"type": "array", "prefixItems": schemas, "minItems": len(parts), "maxItems": len(parts)}
    if origin is not None:
        return {"type": "array", "items": schemas[0]}
    if kind.__name__ not in records:
        records[kind.__name__] = _record(kind, records)
    return {"$ref": f"#/components/schemas/{kind.__name__}"}


def _annotated(schema: Schema, notes: tuple[str | validation.Limits, ...]) -> Schema:
    for note in notes:
        if isinstance(note, str):
            schema = {**schema, "description": note}
            continue
        bound = _BOUNDS[schema["type"]]
        keywords = {
            f"min{bound}": note.least if note.least or bound == "imum" else None,
            f"max{bound}": note.most if note.most < validation.LARGEST else None,
            "pattern": note.pattern and f"^{note.pattern}$",
            "enum": list(note.one_of) or None,
        }
        schema = schema | {keyword: value for keyword, value in keywords.items() if value is not None}
    return schema


def _field(field: validation.Field, records: dict[str, Schema]) -> Schema:
    shown = isinstance(field.default, str | int | float)
    return _schema(field.kind, records) | ({"default": field.default} if shown else {})


def _record(kind: Any, records: dict[str, Schema]) -> Schema:
    fields, optional = validation.fields_of(kind), getattr(kind, "__optional_keys__", ())
    record = {
        "type": "object",
        "properties": {name: _field(field, records) for name, field in fields.items()},
        "required": [
            name for name, field in fields.items() if field.default is validation.REQUIRED and name not in optional
        ],
    }
    # A dataclass with no docstring is given its signature as one.
    if kind.__doc__ and not kind.__doc__.startswith(f"{kind.__name__}("):
        record["description"] = kind.__doc__
    # Requests are strict, while answers may gain keys.
    return record | ({"additionalProperties": False} if dataclasses.is_dataclass(kind) else {})


if __name__ == "__main__":
    print(json.dumps(describe(), indent=1))
