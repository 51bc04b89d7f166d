@tool
extends RefCounted
## Reads files for the library, which takes a relative path to start at res://.

const EXPORTED := "res://addons/seedmap/exported"

## The files that were read, by Godot's paths.
var found := PackedStringArray()
## Bytes that stand in for files. The library finds res:// by project.godot, which a game lacks.
var given: Dictionary[String, PackedByteArray] = {"project.godot": PackedByteArray()}


static func library_path(path: String) -> String:
	var plain := ResourceUID.ensure_path(path)
	if plain.begins_with("user://"):
		return ProjectSettings.globalize_path(plain)
	return plain.trim_prefix("res://")


static func godot_path(path: String) -> String:
	return path if path.is_absolute_path() else "res://" + path


## Where an exported game has the file as it was before Godot imported it.
static func exported_copy(path: String) -> String:
	return EXPORTED.path_join(path.trim_prefix("res://").uri_encode() + ".bytes")


static func has_exported_copies() -> bool:
	return DirAccess.dir_exists_absolute(EXPORTED)


## Empty if there is no such file.
static func find(path: String) -> String:
	for candidate: String in [path, exported_copy(path)]:
		if FileAccess.file_exists(candidate):
			return candidate
	return ""


## The file's bytes, or null.
func read(path: String) -> Variant:
	if given.has(path):
		return given[path]
	var own := godot_path(path)
	var file := find(own)
	if not file:
		return null
	if not found.has(own):
		found.append(own)
	return FileAccess.get_file_as_bytes(file)
