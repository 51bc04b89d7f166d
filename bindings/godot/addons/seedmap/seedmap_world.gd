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

var world_seed: int:
	get:
		return _native.get_seed()
## The time, in a world that changes with it.
var tick: int:
	get:
		return _native.get_tick()
	set(value):
		if value != tick and _native.set_tick(value):
			tick_changed.emit()
## From 1, or 0 for none. Each floor keeps its own edits.
var floor_number: int:
	get:
		return _native.get_floor()
	set(value):
		if value != floor_number and _native.set_floor(value):
			floor_changed.emit()
## Anything that JSON can hold, to be saved with the world. Numbers come back as floats.
var game: Variant

## In cells.
var chunk_side: int
## In pixels.
var cell_size: Vector2i
var is_isometric: bool
## The exported layers by name, bottom first. Each has a [code]type[/code]: "tiles", "classes",
## "field" or "objects".
var layers: Dictionary[String, Dictionary] = {}
## By id, as in map.json: each has a name, a tileset, tags and terrains.
var tiles: Dictionary[int, Dictionary] = {}
## The files that it was read from.
var files: PackedStringArray

var _native := SeedmapNativeWorld.new()
var _streams: Dictionary[String, SeedmapStream] = {}


## [param parameters] is the path of a parameter file, or the name of a preset.
## [param overrides] are assignments as [code]--set[/code] takes them.
static func open(
	parameters: String, of_seed: int, overrides := PackedStringArray()
) -> SeedmapWorld:
	var world := SeedmapWorld.new()
	var reader := Files.new()
	var path := Files.library_path(parameters)
	if not world._native.open(path, of_seed, reader.read, overrides, "", false):
		if OS.has_feature("template") and path.get_extension() and not Files.has_exported_copies():
			push_error("this game was exported without the plugin seedmap, which adds its worlds")
		return null
	world._describe(reader)
	return world


## Opens what [method save] wrote. See [method from_text] for the other arguments.
static func from_save(path: String, parameters := "", accept_changes := false) -> SeedmapWorld:
	var text := FileAccess.get_file_as_bytes(path)
	if FileAccess.get_open_error() != OK:
		push_error("cannot read %s: %s" % [path, error_string(FileAccess.get_open_error())])
		return null
	return _restore(text, "the save " + path.get_file(), parameters, accept_changes)


## Opens what [method save_text] gave. [param parameters] is needed only if that file has moved, or
## lies outside res://. With [param accept_changes] the save moves to rules that have changed since.
static func from_text(text: String, parameters := "", accept_changes := false) -> SeedmapWorld:
	return _restore(text.to_utf8_buffer(), "the save", parameters, accept_changes)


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


## The sites of a layer that are nearest to a cell, of any type if [param type] is empty.
func locate(layer: String, near: Vector2i, type := "", limit := 1) -> Array[SeedmapObject]:
	return SeedmapObject.list(_or(_native.locate(layer, near, type, limit), []), layer)


## [param value] is a tile, a terrain, a class, a field's level, an object, or "none".
func edit(layer: String, cell: Vector2i, value: String) -> bool:
	return _announce(_native.edit(layer, cell, value), layer, cell)


## Removes an object for good.
func take(object: SeedmapObject) -> bool:
	var result: Variant = _native.take(object.layer, object.cell, _which(object))
	return _announce(result, object.layer, object.cell)


## [param value] is a whole number or a [String].
func set_property(object: SeedmapObject, key: String, value: Variant) -> bool:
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
	var items: Variant = _native.roll_loot(stage, table, from.stream_seed, from.position, offer)
	if items != null:
		from.position += 1
	return SeedmapObject.list(_or(items, []), stage)


## The seed, the edits, the streams and [member game], as a save file.
func save_text() -> String:
	for label in _streams:
		_native.set_stream(label, _streams[label].stream_seed, _streams[label].position)
	if not _native.set_game(JSON.stringify(game, "", true, true)):
		return ""
	return _or(_native.save(), "")


## Writes [method save_text]. An earlier file is replaced only by a whole one.
func save(path: String) -> bool:
	var text := save_text()
	if not text:
		return false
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
	text: PackedByteArray, title: String, parameters: String, accept_changes: bool
) -> SeedmapWorld:
	var world := SeedmapWorld.new()
	var reader := Files.new()
	# It lies in res://, as it were, since a save names its parameter file from there.
	reader.given[title] = text
	var path := Files.library_path(parameters)
	if not world._native.open(title, null, reader.read, [], path, accept_changes):
		return null
	world._describe(reader)
	return world


static func _or(result: Variant, fallback: Variant) -> Variant:
	return fallback if result == null else result


static func _image(made: Variant) -> Image:
	if made == null or made.size == Vector2i.ZERO:
		return null
	return Image.create_from_data(made.size.x, made.size.y, false, Image.FORMAT_RGBA8, made.rgba)


static func _which(object: SeedmapObject) -> String:
	return object.id if object.id else object.names()[0]


func _announce(result: Variant, layer: String, cell: Vector2i) -> bool:
	if result:
		edited.emit(layer, cell)
	return result != null


func _describe(reader: Files) -> void:
	var about: Dictionary = JSON.parse_string(_native.describe())
	files = reader.found
	game = JSON.parse_string(_native.get_game())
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
		tiles[tile.id] = tile
	for warning: String in about.warnings:
		push_warning(warning)
