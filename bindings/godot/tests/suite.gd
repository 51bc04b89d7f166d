extends Node2D
## What the tests share. Any error or warning of Godot's fails a test that does not expect it.


class Reports:
	extends Logger

	var _texts := PackedStringArray()
	var _mutex := Mutex.new()

	func take() -> PackedStringArray:
		_mutex.lock()
		var texts := _texts
		_texts = PackedStringArray()
		_mutex.unlock()
		return texts

	func _log_error(
		_function: String, _file: String, _line: int, code: String, rationale: String,
		_notifies: bool, _type: int, _traces: Array[ScriptBacktrace]
	) -> void:
		_mutex.lock()
		_texts.append(code + rationale)
		_mutex.unlock()


var reports: Reports

var _problems := PackedStringArray()
var _checks := 0


func problems() -> PackedStringArray:
	return _problems if _checks else PackedStringArray(["it checked nothing"])


func check(holds: bool, claim: String) -> void:
	_checks += 1
	if not holds:
		_problems.append(claim)


func check_equal(found: Variant, expected: Variant, what := "") -> void:
	var is_equal: bool = typeof(found) == typeof(expected) and found == expected
	check(is_equal, "%s: %s, not %s" % [what, str(found).left(200), str(expected).left(200)])


## That the last call reported this, and nothing else.
func check_reported(part: String) -> void:
	var texts := reports.take()
	check(texts.size() == 1 and texts[0].contains(part), "reported %s, not %s" % [texts, part])


## What the command line prints. It runs in the project's folder, as it was before any export.
func command(arguments: String) -> String:
	var output: Array[String] = []
	var places := [OS.get_environment("PROJECT"), OS.get_environment("SEEDMAP")]
	var line := "cd '%s' && '%s' %s -q" % (places + [arguments])
	check_equal(OS.execute("sh", ["-c", line], output), 0, arguments)
	return output[0]


## The command that generates these cells.
func generating(parameters: String, world_seed: int, area: Rect2i) -> String:
	var place := "--origin=%d,%d" % [area.position.x, area.position.y]
	var size := "--size %dx%d" % [area.size.x, area.size.y]
	return "generate %s --seed %d %s %s" % [
		parameters.trim_prefix("res://"), world_seed, place, size
	]


## A node in the scene that follows a marker at this cell. It has not loaded anything yet.
func map_at(parameters: String, world_seed: int, cell := Vector2i.ZERO) -> Seedmap:
	var map := Seedmap.new()
	map.parameters = parameters
	map.world_seed = world_seed
	map.follow = Marker2D.new()
	map.follow.position = map.cell_to_local(cell)
	add_child(map.follow)
	add_child(map)
	return map


func cells_of(area: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			cells.append(Vector2i(x, y))
	return cells


## What `set_cell` was given.
func tile_in(layer: TileMapLayer, cell: Vector2i) -> Vector4i:
	var place := layer.get_cell_atlas_coords(cell)
	return Vector4i(
		layer.get_cell_source_id(cell), place.x, place.y, layer.get_cell_alternative_tile(cell)
	)


func file_in_user(file: String, text: String) -> String:
	FileAccess.open("user://" + file, FileAccess.WRITE).store_string(text)
	return "user://" + file


## A scene of one node.
func scene_of(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	return scene
