"""Writes the TypeScript types of the API's messages, in the JSON that the gateway gives them.

Usage: page_types.py DESCRIPTOR_SET > api.d.ts
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    EnumDescriptorProto,
    FileDescriptorSet,
)
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field

# JSON has 64-bit numbers and bytes as text.
TEXTS = {Field.TYPE_STRING, Field.TYPE_BYTES, Field.TYPE_INT64, Field.TYPE_UINT64}


def name_of(full_name: str) -> str:
    return full_name.removeprefix(".hangman.v1.").replace(".", "_")


def type_of(field: Field) -> str:
    if field.type_name:
        return name_of(field.type_name)
    if field.type == Field.TYPE_BOOL:
        return "boolean"
    return "string" if field.type in TEXTS else "number"


def member(field: Field, maps: set[str]) -> str:
    if field.label == Field.LABEL_REPEATED:
        is_map = field.type_name.rpartition(".")[2] in maps
        return f"{field.json_name}: {type_of(field)}{'' if is_map else '[]'};"
    # The gateway writes every other field, even at its default.
    may_lack = field.type == Field.TYPE_MESSAGE or field.HasField("oneof_index")
    return f"{field.json_name}{'?' if may_lack else ''}: {type_of(field)};"


def declarations(
    prefix: str, messages: Iterable[DescriptorProto], enums: Iterable[EnumDescriptorProto]
) -> Iterator[str]:
    for enum in enums:
        values = " | ".join(f'"{value.name}"' for value in enum.value)
        yield f"export type {prefix}{enum.name} = {values};"
    for message in messages:
        name = prefix + message.name
        if message.options.map_entry:
            yield f"export type {name} = Record<string, {type_of(message.field[1])}>;"
            continue
        maps = {inner.name for inner in message.nested_type if inner.options.map_entry}
        members = " ".join(member(field, maps) for field in message.field)
        yield f"export interface {name} {{ {members} }}"
        yield from declarations(f"{name}_", message.nested_type, message.enum_type)


def main() -> None:
    files = FileDescriptorSet.FromString(Path(sys.argv[1]).read_bytes()).file
    for file in files:
        print(*declarations("", file.message_type, file.enum_type), sep="\n")
    print("export interface Methods {")
    for service in (service for file in files for service in file.service):
        for method in service.method:
            request, response = name_of(method.input_type), name_of(method.output_type)
            path = f"{service.name}/{method.name}"
            print(f'  "{path}": {{ request: {request}; response: {response} }};')
    print("}")


if __name__ == "__main__":
    main()
