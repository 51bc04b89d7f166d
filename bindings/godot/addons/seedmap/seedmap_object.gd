@tool
class_name SeedmapObject
extends RefCounted
## Something in the world that has more to say than a tile: a town, a door, an enemy.

var layer: String
## The same in every chunk and every run. Empty for what was located or rolled.
var id: String
var type: String
## The cells that it covers.
var area: Rect2i
## The id of its picture, or 0.
var tile: int
## Numbers, texts and bools, by name.
var properties: Dictionary
## Its top left cell. It belongs to the chunk that holds this.
var cell: Vector2i:
	get:
		return area.position
	set(_value):
		push_error("cell cannot be changed; take the object, and place another with edit()")


static func list(entries: Array, of_layer: String) -> Array[SeedmapObject]:
	var objects: Array[SeedmapObject] = []
	for entry: Dictionary in entries:
		var object := SeedmapObject.new()
		object.layer = of_layer
		for key: String in entry:
			object.set(key, entry[key])
		objects.append(object)
	return objects


## What it is called, from the most exact to the least: [code]["brass key", "key", "item"][/code].
func names() -> PackedStringArray:
	var own := str(properties.get("name", properties.get("kind", type)))
	var all := PackedStringArray([own, type])
	if properties.has("lock"):
		all.insert(0, "%s %s" % [properties.lock, own])
	return all
