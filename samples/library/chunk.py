"""Prints the first tile of a chunk, a roll of the dice, and a save with one edit."""

from ctypes import CDLL, byref, c_char_p, c_int32, c_size_t, c_uint32, c_void_p

library = CDLL("libseedmap.so.1")
library.seedmap_error.restype = c_char_p


def call(name: str, *values: object) -> None:
    if library[f"seedmap_{name}"](*values) != 0:
        raise RuntimeError(library.seedmap_error().decode())


def call_for_text(name: str, *values: object) -> str:
    pointer = c_char_p()
    call(name, *values, byref(pointer))
    text = (pointer.value or b"").decode()
    library.seedmap_text_free(pointer)
    return text


source, world, chunk = c_void_p(), c_void_p(), c_void_p()
key = (c_uint32 * 3)(12345, 0, 0)
call("source_open", b"overworld", None, byref(source))
call("world_open", source, key, byref(world))

ground = (c_int32 * (32 * 32))()
call("world_chunk", world, 3, -7, byref(chunk))
call("map_cells", chunk, b"ground", ground, c_size_t(len(ground)))
print(ground[0], call_for_text("source_value_name", source, b"ground", ground[0]))

loot, total = (c_uint32 * 2)(12345, 0), c_int32()
call("stream_labelled", loot, b"loot", loot)
call("stream_roll", loot, b"3d6", byref(total))
print(total.value)

call("world_edit", world, b"decor", 3, 7, b"props/oak")
print(call_for_text("world_save", world, b"."), end="")

library.seedmap_map_free(chunk)
library.seedmap_world_free(world)
library.seedmap_source_free(source)
