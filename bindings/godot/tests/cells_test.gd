extends "suite.gd"
## The cells in the scene are those of the command line.


func test_continent_has_the_cells_of_the_command_line() -> void:
	_compare("continent", 12345, Rect2i(90, 50, 56, 44))


func test_cells_are_right_far_away_and_with_the_highest_seed() -> void:
	_compare("overworld", 0xffffffff, Rect2i(-100020, -70020, 40, 40))


func test_a_floor_has_the_cells_and_objects_of_the_command_line() -> void:
	_compare("dungeon", 1, Rect2i(20, 0, 48, 40), 3)


func test_a_tick_changes_the_cells_that_are_loaded() -> void:
	_compare("seasons", 7, Rect2i(-20, -20, 40, 40), 0, 300)


func test_a_file_of_the_project_is_read_with_its_tiled_art_and_prefabs() -> void:
	_compare("res://worlds/ignored/island.json", 3, Rect2i(40, 30, 40, 40))


func test_a_world_without_art_is_drawn_in_colours() -> void:
	_compare("res://worlds/plain.json", 3, Rect2i(-20, -20, 40, 40))


func _compare(
	parameters: String, world_seed: int, area: Rect2i, floor_number := 0, tick := 0
) -> void:
	var map := map_at(parameters, world_seed, area.get_center())
	map.finish()
	map.world.floor_number = floor_number
	map.world.tick = tick
	map.finish()
	var arguments := generating(parameters, world_seed, area) + " --tick %d" % tick
	if floor_number:
		arguments += " --floor %d" % floor_number
	var expected: Dictionary = JSON.parse_string(command(arguments + " --format json -o -"))
	var window := map.world.window(area)
	var drawn := 0
	for layer: Dictionary in expected.layers:
		var values := PackedInt32Array(layer.get("data", []))
		if layer.type == "objects":
			values = _compare_objects(window, layer)
		else:
			check_equal(window.cells[layer.name], values, layer.name)
		if map.tile_map_layer(layer.name):
			drawn += _compare_tiles(map, layer.name, area, values)
	check(drawn >= area.get_area() / 2.0, "only %d cells are drawn" % drawn)


## Returns their tiles.
func _compare_objects(window: SeedmapWindow, layer: Dictionary) -> PackedInt32Array:
	var found := []
	for object in window.objects:
		if object.layer == layer.name:
			var entry := {"type": object.type, "x": object.cell.x, "y": object.cell.y}
			if object.area.size != Vector2i.ONE:
				entry.merge({"width": object.area.size.x, "height": object.area.size.y})
			if object.tile:
				entry.tile = object.tile
			found.append(entry.merged(object.properties))
	check_equal(JSON.parse_string(JSON.stringify(found)), layer.objects, layer.name)
	var tiles := PackedInt32Array()
	tiles.resize(window.area.get_area())
	for object: Dictionary in layer.objects:
		if object.has("tile"):
			tiles[window.index_of(Vector2i(object.x, object.y))] = object.tile
	return tiles


## Each cell of the TileMapLayer must have the pixels of its value. Returns how many show any.
func _compare_tiles(map: Seedmap, layer: String, area: Rect2i, values: PackedInt32Array) -> int:
	var node := map.tile_map_layer(layer)
	var seen := {}
	var cells := cells_of(area)
	for index in cells.size():
		seen.get_or_add([values[index], tile_in(node, cells[index])], []).append(cells[index])
	var drawn := 0
	for pair: Array in seen:
		var tile: Vector4i = pair[1]
		var expected: Image = map.world.sprite(layer, pair[0]).image
		var where := "%s at %s" % [layer, seen[pair][0]]
		check_equal(tile.x >= 0, expected != null, where)
		if expected and tile.x >= 0:
			var atlas: TileSetAtlasSource = node.tile_set.get_source(tile.x)
			var region := atlas.get_tile_texture_region(Vector2i(tile.y, tile.z))
			check_equal(
				atlas.texture.get_image().get_region(region).get_data(), expected.get_data(), where
			)
			drawn += seen[pair].size()
	return drawn
