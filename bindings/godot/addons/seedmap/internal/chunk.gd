@tool
extends RefCounted
## One square of the world, on its way from a worker thread into the scene.

const Names := preload("names.gd")
const Palettes := preload("palettes.gd")

var at: Vector2i
var area: Rect2i
## What the scene has, once all steps are done. Null before the first.
var shown: SeedmapWindow
## By layer, the values that the TileMapLayers have.
var painted: Dictionary[String, PackedInt32Array] = {}
## The objects' scenes, by layer and id.
var nodes := {}
## Whether the world has changed since work on it last began.
var is_stale := true
var begun_at := 0
## Whether it was announced as loaded.
var is_loaded := false

## The worker's task, or -1. Only that may touch [member made] and [member to_paint] meanwhile.
var task := -1
var made: SeedmapWindow
var to_paint: Dictionary[String, PackedInt32Array] = {}


func _init(of_at: Vector2i, side: int) -> void:
	at = of_at
	area = Rect2i(at * side, Vector2i(side, side))


static func scene_for(object: SeedmapObject, scenes: Dictionary) -> PackedScene:
	if scenes.is_empty():
		return null
	var keys := scenes.keys()
	for called in object.names():
		var key := Names.find(called, keys)
		if key and scenes[key]:
			return scenes[key]
	return null


## The key under which those cells of a layer are painted that lie under a walkway.
static func covered(layer: String) -> String:
	return layer + " (covered)"


## [param drawn] has for each layer the walkways above it. An object that has one of [param scenes]
## needs no tile.
func generate(world: SeedmapWorld, drawn: Dictionary[String, Array], scenes: Dictionary) -> void:
	made = world.window(area)
	to_paint = {}
	if not made:
		return
	for layer in drawn:
		match world.layers[layer].type:
			"field":
				to_paint[layer] = _greys(made.cells[layer])
			"objects":
				to_paint[layer] = _tiles_of_objects(layer, scenes)
			_:
				to_paint[layer] = made.cells[layer]
		if drawn[layer]:
			_set_covered_apart(layer, drawn[layer], world)


## The values of a layer with nothing in it.
func blank() -> PackedInt32Array:
	var cells := PackedInt32Array()
	cells.resize(area.get_area())
	cells.fill(-1)
	return cells


func _set_covered_apart(layer: String, walkways: Array, world: SeedmapWorld) -> void:
	var bare := to_paint[layer].duplicate()
	var under := blank()
	for walkway: String in walkways:
		var empty := -1 if world.layers[walkway].type == "classes" else 0
		var over := made.cells[walkway]
		if over.count(empty) == over.size():
			continue
		for index in over.size():
			if over[index] != empty:
				under[index] = to_paint[layer][index]
				bare[index] = -1
	to_paint[layer] = bare
	to_paint[covered(layer)] = under


static func _greys(levels: PackedInt32Array) -> PackedInt32Array:
	var greys := levels.duplicate()
	for index in greys.size():
		greys[index] &= Palettes.FIELD_MASK
	return greys


func _tiles_of_objects(layer: String, scenes: Dictionary) -> PackedInt32Array:
	var cells := blank()
	for object in made.objects:
		if object.layer == layer and object.tile and not scene_for(object, scenes):
			cells[made.index_of(object.cell)] = object.tile
	return cells
