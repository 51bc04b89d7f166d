@tool
extends RefCounted
## Turns a game's own data into JSON and back. What JSON can hold stays plain. Any other value
## becomes {"$godot": ...}, around what [method JSON.from_native] makes of it.

const _MARK := "$godot"
const _MOST_DEPTH := 32
## A larger whole number would not survive as a float.
const _MOST_EXACT := 1 << 53


## Why [param value] cannot be saved, or empty. [param place] is what the message calls it.
static func problem_in(value: Variant, place: String, depth := 0) -> String:
	if typeof(value) in [TYPE_OBJECT, TYPE_CALLABLE, TYPE_SIGNAL, TYPE_RID]:
		return "%s: a save cannot hold a value of type %s" % [place, type_string(typeof(value))]
	if depth > _MOST_DEPTH:
		return "%s: it holds itself, or is nested too deeply" % place
	if value is not Array and value is not Dictionary:
		return ""
	for key: Variant in value.keys() if value is Dictionary else range(value.size()):
		for part: Variant in [key, value[key]]:
			var problem := problem_in(part, "%s[%s]" % [place, key], depth + 1)
			if problem:
				return problem
	return ""


static func to_json(value: Variant) -> Variant:
	return _with_parts(value, to_json) if _is_plain(value) else {_MARK: JSON.from_native(value)}


static func from_json(value: Variant) -> Variant:
	if value is Dictionary and value.keys() == [_MARK]:
		return JSON.to_native(value[_MARK])
	return _with_parts(value, from_json)


## Whether JSON can hold it, leaving its parts aside.
static func _is_plain(value: Variant) -> bool:
	match typeof(value):
		TYPE_INT:
			return value >= -_MOST_EXACT and value <= _MOST_EXACT
		TYPE_FLOAT:
			return is_finite(value)
		TYPE_ARRAY:
			return not value.is_typed()
		TYPE_DICTIONARY:
			var is_text := func(key: Variant) -> bool: return key is String or key is StringName
			return not value.is_typed() and not value.has(_MARK) and value.keys().all(is_text)
	return typeof(value) in [TYPE_NIL, TYPE_BOOL, TYPE_STRING]


static func _with_parts(value: Variant, change: Callable) -> Variant:
	if value is Array:
		return value.map(change)
	if value is not Dictionary:
		return value
	var changed := {}
	for key: String in value:
		changed[key] = change.call(value[key])
	return changed
