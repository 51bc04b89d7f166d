@tool
class_name SeedmapWorld
extends RefCounted
## One run: a parameter file, a seed, the player's edits, and what the game keeps with them.
##
## A [Seedmap] node shows one, but it also works alone. Bad input reports an error, changes nothing,
## and gives null, false or an empty result. Any thread may call [method window] and
## [method locate].

## A cell was edited, or one of its objects.
signal edited(layer: String, cell: Vector2i)
signal tick_changed
signal floor_changed

const Files := preload("internal/files.gd")
const GameData := preload("internal/game_data.gd")
const Names := preload("internal/names.gd")
## The largest seed, and the largest tick.
const MOST_SEED := 0xffffffff

## The parameter file or the preset. Like the seed and the overrides, it cannot be changed.
var parameters: String:
	set(value):
		if _may_set("parameters"):
			parameters = value
var world_seed: int:
	set(value):
		if _may_set("world_seed"):
			world_seed = value
var overrides: PackedStringArray:
	set(value):
		if _may_set("overrides"):
			overrides = value
## The time, in a world that changes with it.
var tick: int:
	get:
		return _native.get_tick()
	set(value):
		if value < 0 or value > MOST_SEED:
			push_error("tick: %d is not between 0 and %d" % [value, MOST_SEED])
		elif value != tick and _native.set_tick(value):
			tick_changed.emit()
## From 1, or 0 for none. Each floor keeps its own edits.
var floor_number: int:
	get:
		return _native.get_floor()
	set(value):
		if value < 0 or value > 0x7fffffff:
			push_error("floor_number: there is no floor %d" % value)
		elif value != floor_number and _native.set_floor(value):
			floor_changed.emit()
## Any data but objects and callables, to be saved with the world. Values such as a [Vector2] come
## back as they were. Plain numbers come back as floats, as they do from JSON.
var game: Variant

## In cells.
var chunk_side: int:
	set(value):
		if _may_set("chunk_side"):
			chunk_side = value
## In pixels.
var cell_size: Vector2i:
	set(value):
		if _may_set("cell_size"):
			cell_size = value
var is_isometric: bool:
	set(value):
		if _may_set("is_isometric"):
			is_isometric = value
## The exported layers by name, bottom first. Each has a [code]type[/code]: "tiles", "classes",
## "field" or "objects".
var layers: Dictionary[String, Dictionary] = {}
## By id, as in map.json: each has a name, a tileset, tags and terrains.
var tiles: Dictionary[int, Dictionary] = {}
## The files that it was read from.
var files: PackedStringArray

var _native := SeedmapNativeWorld.new()
var _streams: Dictionary[String, SeedmapStream] = {}
var _is_open := false
## Gives the objects' names, for which it reads the files once more.
var _list_object_names: Callable
var _object_names: Variant


## [param of_parameters] is the path of a parameter file, or the name of a preset.
## [param with_overrides] are assignments as [code]--set[/code] takes them.
static func open(
	of_parameters: String, of_seed: int, with_overrides := PackedStringArray()
) -> SeedmapWorld:
	var world := SeedmapWorld.new()
	var reader := Files.new()
	var path := Files.library_path(of_parameters)
	# It says which preset a misspelt name is nearest to.
	if not path.get_extension() and SeedmapNativeSource.new().recorded(path, reader.read) == null:
		return null
	if not world._native.open(path, of_seed, reader.read, with_overrides, "", false):
		if OS.has_feature("template") and path.get_extension() and not Files.has_exported_copies():
			push_error("this game was exported without the plugin seedmap, which adds its worlds")
		return null
	world.parameters = of_parameters
	world.overrides = with_overrides.duplicate()
	world._list_object_names = _object_names_in.bind(path, reader, world.overrides, "", false)
	world._describe(reader)
	return world


## Opens what [method save] wrote. See [method from_text] for the other arguments.
static func from_save(path: String, moved_to := "", accept_changes := false) -> SeedmapWorld:
	var text := FileAccess.get_file_as_bytes(path)
	if FileAccess.get_open_error() != OK:
		push_error("cannot read %s: %s" % [path, error_string(FileAccess.get_open_error())])
		return null
	return _restore(text, path, "the save " + path.get_file(), moved_to, accept_changes)


## Opens what [method save_text] gave. [param moved_to] is the parameter file, and is needed only if
## that has moved, or lies outside res://. With [param accept_changes] the save moves to rules that
## have changed since.
static func from_text(text: String, moved_to := "", accept_changes := false) -> SeedmapWorld:
	return _restore(text.to_utf8_buffer(), "this text", "the save", moved_to, accept_changes)


## The seed of a code that a player typed, or -1.
static func seed_from_code(code: String) -> int:
	return _or(SeedmapNativeStream.new().seed_from_code(code), -1)


## The seed of any text but an empty one, or -1.
static func seed_from_phrase(phrase: String) -> int:
	return _or(SeedmapNativeStream.new().seed_from_phrase(phrase), -1)


## Seven characters, for a player to pass on.
static func code_from_seed(of_seed: int) -> String:
	return _or(SeedmapNativeStream.new().code_from_seed(of_seed), "")


## Generates these cells.
func window(area: Rect2i) -> SeedmapWindow:
	var made: Variant = _native.window(area)
	return null if made == null else SeedmapWindow.new(area, made)


## These cells as map.png has them, with [param scale] pixels to a cell. It suits a minimap.
func picture(area: Rect2i, scale: int) -> Image:
	return _image(_native.picture(area, scale))


## What [method edit] calls a number of the layer's cells: "props/oak", "water" or "none".
func value_name(layer: String, value: int) -> String:
	return _or(_native.value_name(layer, value), "")


## How one value is drawn: an [code]image[/code], which is null for an empty cell, and its
## [code]offset[/code] from the cell's top left corner.
func sprite(layer: String, value: int) -> Dictionary:
	var made: Variant = _native.sprite(layer, value)
	return {} if made == null else {"image": _image(made), "offset": made.offset}


## All that this world's objects can be called, and so the keys that [member Seedmap.scenes] takes.
func object_names() -> PackedStringArray:
	if _object_names == null and _is_open:
		_object_names = _list_object_names.call()
	return PackedStringArray(_or(_object_names, []))


## The sites of a layer that are nearest to a cell, of any type if [param type] is empty.
func locate(layer: String, near: Vector2i, type := "", limit := 1) -> Array[SeedmapObject]:
	return SeedmapObject.list(_or(_native.locate(layer, near, type, limit), []), _spelt(layer))


## [param value] is a tile, a terrain, a class, a field's level, an object, or "none".
func edit(layer: String, cell: Vector2i, value: String) -> bool:
	return _announce(_native.edit(layer, cell, value), layer, cell)


## Removes an object for good.
func take(object: SeedmapObject) -> bool:
	if not _is_given(object, "take"):
		return false
	var result: Variant = _native.take(object.layer, object.cell, _which(object))
	return _announce(result, object.layer, object.cell)


## [param value] is an [int], a [float], a [bool] or a [String].
func set_property(object: SeedmapObject, key: String, value: Variant) -> bool:
	if not _is_given(object, "set_property"):
		return false
	var result: Variant = _native.set_property(
		object.layer, object.cell, _which(object), key, value
	)
	if result:
		object.properties[key] = value
	return _announce(result, object.layer, object.cell)


## The world's stream with this label. A save holds how far it has got.
func stream(label: String) -> SeedmapStream:
	if not _streams.has(label):
		var state: Dictionary = _native.get_stream(label)
		_streams[label] = SeedmapStream.new(state.seed, state.position)
	return _streams[label]


## Picks up to [param offer] different items from a table of a loot stage, with one draw.
func roll_loot(
	stage: String, table: String, from: SeedmapStream, offer := 1
) -> Array[SeedmapObject]:
	if not _is_given(from, "roll_loot"):
		return []
	var items: Variant = _native.roll_loot(stage, table, from.stream_seed, from.position, offer)
	if items != null:
		from.position += 1
	return SeedmapObject.list(_or(items, []), stage)


## The seed, the edits, the streams and [member game], as a save file.
func save_text() -> String:
	var problem := GameData.problem_in(game, "game")
	if problem:
		push_error(problem)
		return ""
	for label in _streams:
		_native.set_stream(label, _streams[label].stream_seed, _streams[label].position)
	if not _native.set_game(JSON.stringify(GameData.to_json(game), "", true, true)):
		return ""
	return _or(_native.save(), "")


## Writes [method save_text], and makes its folder. An earlier file is replaced only by a whole one.
func save(path: String) -> bool:
	var text := save_text()
	if not text:
		return false
	var folder := path.get_base_dir()
	if folder and not DirAccess.dir_exists_absolute(folder):
		DirAccess.make_dir_recursive_absolute(folder)
	var draft := path + ".part"
	var file := FileAccess.open(draft, FileAccess.WRITE)
	var error := FileAccess.get_open_error()
	if file:
		file.store_string(text)
		file.close()
		var is_whole := FileAccess.get_file_as_bytes(draft) == text.to_utf8_buffer()
		error = DirAccess.rename_absolute(draft, path) if is_whole else ERR_FILE_CANT_WRITE
		if error != OK:
			DirAccess.remove_absolute(draft)
	if error != OK:
		push_error("cannot write %s: %s" % [path, error_string(error)])
	return error == OK


static func _restore(
	text: PackedByteArray, called: String, title: String, moved_to: String, accept_changes: bool
) -> SeedmapWorld:
	var world := SeedmapWorld.new()
	var reader := Files.new()
	# It lies in res://, as it were, since a save names its parameter file from there.
	reader.given[title] = text
	var recorded: Variant = SeedmapNativeSource.new().recorded(title, reader.read)
	if recorded == null:
		return null
	if recorded.is_empty():
		push_error("%s is no save; open a parameter file with SeedmapWorld.open()" % called)
		return null
	var path := Files.library_path(moved_to)
	if not world._native.open(title, null, reader.read, [], path, accept_changes):
		return null
	var own: String = recorded.parameters
	if not recorded.is_preset:
		own = Files.godot_path(own)
	world.parameters = moved_to if moved_to else own
	world.overrides = PackedStringArray(recorded.overrides)
	world._list_object_names = _object_names_in.bind(title, reader, [], path, accept_changes)
	world._describe(reader)
	return world


static func _object_names_in(
	source: String, reader: Files, assignments: Variant, moved_to: String, accept_changes: bool
) -> Variant:
	var native := SeedmapNativeSource.new()
	return native.object_names(source, reader.read, assignments, moved_to, accept_changes)


static func _is_given(argument: Object, method: String) -> bool:
	if not argument:
		push_error("%s() was given null" % method)
	return argument != null


static func _or(result: Variant, fallback: Variant) -> Variant:
	return fallback if result == null else result


static func _image(made: Variant) -> Image:
	if made == null or made.size == Vector2i.ZERO:
		return null
	return Image.create_from_data(made.size.x, made.size.y, false, Image.FORMAT_RGBA8, made.rgba)


static func _which(object: SeedmapObject) -> String:
	return object.id if object.id else object.names()[0]


func _may_set(property: String) -> bool:
	if _is_open:
		push_error("%s cannot be changed in an open world; open another one" % property)
	return not _is_open


## A layer's name in its own letter case.
func _spelt(layer: String) -> String:
	var found := Names.find(layer, layers.keys())
	return found if found else layer


func _announce(result: Variant, layer: String, cell: Vector2i) -> bool:
	if result:
		edited.emit(_spelt(layer), cell)
	return result != null


func _describe(reader: Files) -> void:
	var about: Dictionary = JSON.parse_string(_native.describe())
	files = reader.found
	world_seed = _native.get_seed()
	game = GameData.from_json(JSON.parse_string(_native.get_game()))
	chunk_side = about.chunk
	cell_size = Vector2i(about.cell[0], about.cell[1])
	is_isometric = about.isometric
	var stages := {}
	for stage: Dictionary in about.stages:
		stages[stage.name] = stage
	for layer: String in about.layers:
		layers[layer] = stages[layer]
	for tile: Dictionary in about.tiles:
		for key: String in ["id", "index", "orientation"]:
			tile[key] = int(tile[key])
		tile.origin = about.origins.get(str(tile.id), "")
		tile.parts = about.parts.get(str(tile.id), [])
		tiles[tile.id] = tile
	_is_open = true
	for warning: String in about.warnings:
		push_warning(warning)
