"""A script that prints the JSON Schema of the pages' requests and replies, for replies.ts."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue

from boopnotation.service.questions import Refusal, Service, types_of
from boopnotation.service.studied_files import StudiedFiles
from boopnotation.views.study import GivenGame, StudySetting

BESIDE_REPLIES = (StudySetting, GivenGame, Refusal)
_UNDEFINED = {"tsType": "undefined"}


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # each title would become a type

    def field_is_required(self, field: Any, total: bool) -> bool:
        is_sent = self.mode == "serialization" and field["type"] != "typed-dict-field"
        return is_sent or super().field_is_required(field, total)  # defaults are sent too

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        written = super().tuple_schema(schema)
        if "prefixItems" in written:  # the TypeScript generator knows only `items`
            written["items"] = written.pop("prefixItems")
        return written

    def bytes_schema(self, schema: Any) -> JsonSchemaValue:
        is_sent = self.mode == "serialization"
        return {"tsType": "Uint8Array"} if is_sent else super().bytes_schema(schema)


def _object(**fields: JsonSchemaValue) -> JsonSchemaValue:
    return {"type": "object", "properties": fields, "required": list(fields)}


def schema() -> JsonSchemaValue:
    questions = Service(Path(), {}, StudiedFiles([], {})).questions
    kinds: list[tuple[str, JsonSchemaMode, Any]] = [
        (kind.__name__, "serialization", kind) for kind in BESIDE_REPLIES
    ]
    for name, question in questions.items():
        request, reply = types_of(question)
        kinds += [(name, "validation", request), (name, "serialization", reply)]
    found, definitions = TypeAdapter.json_schemas(
        [(name, mode, TypeAdapter(kind)) for name, mode, kind in kinds],
        schema_generator=ForTypeScript,
    )
    for definition in definitions["$defs"].values():
        if tags := definition.get("properties", {}).get("tags"):  # any tag may be missing
            tags["additionalProperties"] = {"anyOf": [tags["additionalProperties"], _UNDEFINED]}
    pairs = {
        name: _object(request=found[name, "validation"], reply=found[name, "serialization"])
        for name in questions
    }
    given = {kind.__name__: found[kind.__name__, "serialization"] for kind in BESIDE_REPLIES}
    return _object(questions=_object(**pairs) | {"title": "Questions"}, **given) | definitions


if __name__ == "__main__":
    print(json.dumps(schema()))
