@tool
class_name Seedmap
extends Node2D
## Streams an endless tile world into [TileMapLayer]s, around the camera or a player.
##
## Each layer of the world becomes a child of that name. To give a layer your own [TileSet],
## material or z-index, add that child yourself.

## All of a chunk's tiles and scenes are in the scene.
signal chunk_loaded(chunk: Vector2i, window: SeedmapWindow)
## A chunk is about to go. Its tiles and scenes are still there.
signal chunk_unloading(chunk: Vector2i)
## One of [member scenes] was added for an object.
signal object_spawned(node: Node, object: SeedmapObject)
## All chunks around the view are loaded and up to date.
signal settled

const Names := preload("internal/names.gd")
const Streamer := preload("internal/streamer.gd")
const _PLUGIN := "res://addons/seedmap/plugin.cfg"
const _EVERYWHERE := Rect2i(-0x3fffffff, -0x3fffffff, 0x7ffffffe, 0x7ffffffe)

## A parameter file, or the name of a preset such as [code]continent[/code].
@export_file_path("*.json") var parameters := "":
	set(value):
		var is_same_file := ResourceUID.ensure_path(value) == ResourceUID.ensure_path(parameters)
		if is_same_file or _switch("parameters", value, world_seed, overrides):
			parameters = value
@export_range(0, 0xffffffff, 1, "hide_control") var world_seed := 0:
	set(value):
		if value < 0 or value > SeedmapWorld.MOST_SEED:
			push_error("world_seed: %d is not between 0 and %d" % [value, SeedmapWorld.MOST_SEED])
		elif value != world_seed and _switch("world_seed", parameters, value, overrides):
			world_seed = value
## Assignments as [code]--set[/code] takes them. It gives a copy, so assign it after a change.
@export var overrides := PackedStringArray():
	get:
		return overrides.duplicate()
	set(value):
		if value != overrides and _switch("overrides", parameters, world_seed, value):
			overrides = value.duplicate()
## The world is loaded around this node, or without one around what the camera shows.
@export var follow: Node2D
## By one of [method SeedmapWorld.object_names]. An object that has none is shown as its tile.
@export var scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		scenes = value
		if value != _assigned_scenes:
			_assigned_scenes = value.duplicate()
			_close()
## Layers such as bridges and roads. Where one has anything, the layers below it have no collision
## and no navigation. It gives a copy, so assign it after a change.
@export var walkways := PackedStringArray():
	get:
		return walkways.duplicate()
	set(value):
		if value != walkways:
			walkways = value.duplicate()
			_close()
## Shows the world in the editor. Its cells are never saved with the scene.
@export var preview := true:
	set(value):
		preview = value
		if Engine.is_editor_hint():
			reload()
@export_tool_button("Reload", "Reload") var _reload_button := reload

@export_group("Streaming")
## How many cells beyond the view are loaded.
@export_range(0, 256) var margin := 24
## The most chunks to load along each side, however far the camera zooms out.
@export_range(1, 64) var most_chunks := 12
## How long the main thread goes on placing in each frame. The last step may run past it.
@export_range(0.1, 16, 0.1, "suffix:ms") var frame_budget := 1.0
## How many chunks are generated at a time.
@export_range(1, 16) var threads := 2
## Loads the first view of a world or a floor at once, so that nobody falls through the ground.
@export var waits_at_start := true

## For edits, saves and the like. It is opened when first used, and is null if that fails. Set it
## to show another, such as one from [method SeedmapWorld.from_save]; [member parameters],
## [member world_seed] and [member overrides] then are that world's.
var world: SeedmapWorld:
	get:
		if _must_open:
			_must_open = false
			_adopt(SeedmapWorld.open(parameters, world_seed, overrides) if parameters else null)
		return _world
	set(value):
		if not value or not value.parameters:
			push_error('world: it takes an open world; to show none, set parameters to ""')
		elif value != _world:
			_take_settings_of(value)
			_must_open = false
			_adopt(value)

var _world: SeedmapWorld
var _must_open := true
var _is_taking_settings := false
## A copy, since the game may change its dictionary and assign it again.
var _assigned_scenes := {}
var _streamer: Streamer
var _wanted: Rect2i


## The object that a node was spawned for, or null. It is there before [method Node._ready].
static func object_of(node: Node) -> SeedmapObject:
	return node.get_meta(&"seedmap_object") if node.has_meta(&"seedmap_object") else null


func _process(_delta: float) -> void:
	if preview or not Engine.is_editor_hint():
		_stream(false)


# Physics runs first in a frame, and must find the ground there.
func _physics_process(_delta: float) -> void:
	if waits_at_start and _wanted == Rect2i() and not Engine.is_editor_hint():
		_stream(true)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_EXIT_TREE, NOTIFICATION_PREDELETE:
			if _streamer:
				_streamer.wait_for_workers()
		NOTIFICATION_APPLICATION_FOCUS_IN, NOTIFICATION_EDITOR_POST_SAVE:
			# The parameter file, a TileSet or the layers' nodes may have been edited.
			if Engine.is_editor_hint():
				reload()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if not parameters:
		warnings.append("Choose a parameter file, or type the name of a preset such as continent.")
	elif not _must_open and not _world:
		warnings.append("The world does not open. The Output panel says why.")
	if _PLUGIN not in ProjectSettings.get_setting("editor_plugins/enabled", []):
		warnings.append("Enable the plugin seedmap, or an exported game will lack this world.")
	return warnings


## Opens the parameter file anew. The edits are lost. If it does not open, a game keeps its world.
func reload() -> void:
	_switch("the world", parameters, world_seed, overrides)


## Loads all that is wanted, and shows all edits, before it returns. Call it after a teleport.
func finish() -> void:
	if not is_inside_tree():
		push_error("finish() needs the node to be in the scene tree")
		return
	_stream(true)


## The node that shows a layer, or null if it is not drawn.
func tile_map_layer(layer: String) -> TileMapLayer:
	layer = _known_layer(layer)
	if not layer:
		return null
	var views := _started().scenery.views
	return views[layer].node if views.has(layer) and views[layer].is_there() else null


## What a layer has in a cell, as [method SeedmapWorld.edit] calls it. It is quick in a loaded
## chunk, and elsewhere generates the cell.
func value_at(layer: String, cell: Vector2i) -> String:
	layer = _known_layer(layer)
	if not layer:
		return ""
	var window := _streamer.fresh_window(chunk_of(cell)) if _streamer else null
	if not window:
		window = world.window(Rect2i(cell, Vector2i.ONE))
	return world.value_name(layer, window.cells[layer][window.index_of(cell)]) if window else ""


func is_loaded(chunk: Vector2i) -> bool:
	return _streamer and _streamer.chunks.has(chunk) and _streamer.chunks[chunk].is_loaded


func chunk_of(cell: Vector2i) -> Vector2i:
	var side := world.chunk_side if world else 1
	@warning_ignore("integer_division")
	return (cell - Vector2i(posmod(cell.x, side), posmod(cell.y, side))) / side


## The cell at a point of this node's own space; see [method Node2D.to_local].
func local_to_cell(point: Vector2) -> Vector2i:
	return Vector2i((_grid().affine_inverse() * point).floor().clampf(-1e9, 1e9))


## The middle of a cell.
func cell_to_local(cell: Vector2i) -> Vector2:
	return _grid() * (Vector2(cell) + Vector2(0.5, 0.5))


## The layer's name in its own letter case. It is empty without a world, or after an error.
func _known_layer(layer: String) -> String:
	if not world:
		return ""
	var found := layer if _world.layers.has(layer) else Names.find(layer, _world.layers.keys())
	if not found:
		push_error(Names.unknown("layer", layer, _world.layers.keys()))
	return found


## From cells to pixels.
func _grid() -> Transform2D:
	var size := Vector2(world.cell_size) if world else Vector2.ONE
	if world and world.is_isometric:
		return Transform2D(size / 2, Vector2(-size.x, size.y) / 2, Vector2(size.x / 2, 0))
	return Transform2D.IDENTITY.scaled(size)


func _stream(waits: bool) -> void:
	var deadline := Time.get_ticks_usec() + int(frame_budget * 1000)
	if not world:
		return
	var is_first := _wanted == Rect2i()
	var streamer := _started()
	var cells := _cells_in_view().grow(margin)
	var wanted := _chunks_over(cells)
	if wanted != _wanted:
		_wanted = wanted
		streamer.want(wanted, wanted.grow(1))
	streamer.work(deadline, waits or is_first and waits_at_start and not Engine.is_editor_hint())


func _started() -> Streamer:
	if not _streamer:
		_streamer = Streamer.new(self)
	return _streamer


func _cells_in_view() -> Rect2:
	var to_screen := get_canvas_transform()
	if Engine.is_editor_hint():
		to_screen = get_viewport().global_canvas_transform
	var view := to_screen.affine_inverse() * get_viewport_rect()
	if is_instance_valid(follow) and follow.is_inside_tree() and not Engine.is_editor_hint():
		view.position = follow.global_position - view.size / 2
	return (global_transform * _grid()).affine_inverse() * view


func _chunks_over(cells: Rect2) -> Rect2i:
	var side := float(_world.chunk_side)
	var reach := (cells.size / 2).minf((most_chunks - 1) * side / 2)
	var middle := cells.get_center().clampf(-1e9, 1e9)
	var first := Vector2i(((middle - reach) / side).floor())
	return Rect2i(first, Vector2i(((middle + reach) / side).floor()) - first + Vector2i.ONE)


## Goes over to these settings, and tells whether it could. A game's open world gives way only to
## one that opens. Otherwise the opening waits for the first use, when all settings are known.
func _switch(what: String, file: String, of_seed: int, assignments: PackedStringArray) -> bool:
	if _is_taking_settings:
		return true
	if not _world or not file or Engine.is_editor_hint():
		_adopt(null)
		_must_open = true
		return true
	var other := SeedmapWorld.open(file, of_seed, assignments)
	if other:
		_adopt(other)
	else:
		push_error("%s stays as it was, because of the error above" % what)
	return other != null


func _take_settings_of(other: SeedmapWorld) -> void:
	_is_taking_settings = true
	parameters = other.parameters
	world_seed = other.world_seed
	overrides = other.overrides
	_is_taking_settings = false


func _adopt(other: SeedmapWorld) -> void:
	_close()
	if _world:
		_world.edited.disconnect(_on_edited)
		_world.tick_changed.disconnect(_renew)
		_world.floor_changed.disconnect(_close)
	_world = other
	if _world:
		_world.edited.connect(_on_edited)
		_world.tick_changed.connect(_renew)
		_world.floor_changed.connect(_close)
	update_configuration_warnings()


func _close() -> void:
	var streamer := _streamer
	_streamer = null
	_wanted = Rect2i()
	if streamer:
		streamer.close()


func _renew(cells := _EVERYWHERE) -> void:
	if _streamer:
		_streamer.renew(cells)


func _on_edited(layer: String, cell: Vector2i) -> void:
	# Other stages lay their tiles by a layer of classes, so its edits may show anywhere.
	var is_layout: bool = not _world.layers.has(layer) or _world.layers[layer].type == "classes"
	_renew(_EVERYWHERE if is_layout else Rect2i(cell, Vector2i.ONE))
