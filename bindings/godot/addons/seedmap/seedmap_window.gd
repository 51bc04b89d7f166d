@tool
class_name SeedmapWindow
extends RefCounted
## A rectangle of a world, as it was when it was asked for.

var area: Rect2i
## By layer, in row order, with the numbers of map.json.
var cells: Dictionary[String, PackedInt32Array] = {}
## Those of all layers.
var objects: Array[SeedmapObject] = []


func _init(of_area: Rect2i, layers: Dictionary) -> void:
	area = of_area
	for layer: String in layers:
		cells[layer] = layers[layer].cells
		objects.append_array(SeedmapObject.list(layers[layer].objects, layer))


## Where a cell of the world lies in the arrays of [member cells].
func index_of(cell: Vector2i) -> int:
	var within := cell - area.position
	return within.y * area.size.x + within.x
