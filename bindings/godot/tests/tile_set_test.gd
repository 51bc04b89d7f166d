extends "suite.gd"
## The game's own TileSet, with its collision and navigation.

const OWN := preload("worlds/own.tres")
const AREA := Rect2i(-20, -20, 40, 40)


func test_the_tile_set_of_the_parameter_file_is_used_and_its_walls_collide() -> void:
	var map := map_at("res://worlds/own.json", 1)
	map.finish()
	check_equal(map.tile_map_layer("ground").tile_set, OWN)
	await _check_walls(map)


func test_a_tile_set_within_a_scene_is_used() -> void:
	var map := map_at("res://worlds/level.json", 1)
	map.finish()
	await _check_walls(map)


func test_a_child_with_a_tile_set_takes_the_tiles_that_have_its_pixels() -> void:
	var map := map_at("res://worlds/sheet.json", 1)
	var own := _child(map, OWN)
	map.finish()
	check_equal(map.tile_map_layer("ground"), own)
	await _check_walls(map)

	map.world.edit("ground", Vector2i(2, 2), "stranger")
	map.finish()
	check_equal(own.get_cell_source_id(Vector2i(2, 2)), -1, "the tile that the TileSet lacks")
	check_equal((own.get_child(0) as TileMapLayer).get_used_cells(), [Vector2i(2, 2)])
	map.reload()
	check(own.get_used_cells().is_empty() and own.tile_set == OWN, "the child is as it was")


func test_a_path_leads_across_chunks_and_over_floor_alone() -> void:
	var map := map_at("res://worlds/own.json", 1)
	for x in range(-6, 7):
		map.world.edit("plan", Vector2i(x, 3), "floor")
	map.world.edit("plan", Vector2i(0, 3), "wall")
	for x in range(-1, 2):
		map.world.edit("plan", Vector2i(x, 4), "floor")
	map.finish()
	var ends: Array[Vector2] = [
		map.cell_to_local(Vector2i(-6, 3)), map.cell_to_local(Vector2i(6, 3))
	]
	var path := PackedVector2Array()
	# The server builds its map on other threads.
	for attempt in 1200:
		await get_tree().physics_frame
		var navigation := get_world_2d().navigation_map
		if NavigationServer2D.map_get_iteration_id(navigation) > 0:
			path = NavigationServer2D.map_get_path(navigation, ends[0], ends[1], true)
		if path and path[0].is_equal_approx(ends[0]) and path[-1].is_equal_approx(ends[1]):
			break
	check(path.size() > 2 and path[-1].is_equal_approx(ends[1]), "the path goes round: %s" % path)


func test_a_renamed_alternative_is_still_that_alternative() -> void:
	var map := map_at("res://worlds/own.json", 1)
	map.world.edit("ground", Vector2i.ZERO, "false_wall")
	map.finish()
	check_equal(tile_in(map.tile_map_layer("ground"), Vector2i.ZERO), Vector4i(3, 1, 0, 1))


func test_a_large_tile_is_set_once_in_the_cell_at_its_foot() -> void:
	var map := map_at("res://worlds/own.json", 1)
	map.finish()
	var trees := 0
	for cell in cells_of(AREA):
		var is_foot := map.value_at("trees", cell + Vector2i.UP) == "own/3:3,0"
		trees += int(is_foot)
		check_equal(map.tile_map_layer("trees").get_cell_source_id(cell), 3 if is_foot else -1)
	check(trees > 0, "there are trees")


func test_collision_can_be_added_to_a_built_tile_set() -> void:
	var map := map_at("res://worlds/sheet.json", 1)
	map.finish()
	var ground := map.tile_map_layer("ground")
	ground.tile_set.add_physics_layer()
	var cells := cells_of(AREA)
	var wall := ground.get_cell_tile_data(
		cells[
			cells.find_custom(
				func(cell: Vector2i) -> bool: return map.value_at("plan", cell) == "wall"
			)
		]
	)
	wall.add_collision_polygon(0)
	wall.set_collision_polygon_points(
		0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	)
	await _check_walls(map)


func test_a_tile_set_of_another_size_is_an_error() -> void:
	var map := map_at("res://worlds/sheet.json", 1)
	var small := TileSet.new()
	small.tile_size = Vector2i(8, 8)
	_child(map, small)
	map.finish()
	check_reported("Tile Size must be (16, 16)")


func _child(map: Seedmap, tile_set: TileSet) -> TileMapLayer:
	var child := TileMapLayer.new()
	child.name = "ground"
	child.tile_set = tile_set
	map.add_child(child)
	return child


func _check_walls(map: Seedmap) -> void:
	await get_tree().physics_frame
	await get_tree().physics_frame
	var walls := 0
	var query := PhysicsPointQueryParameters2D.new()
	for cell in cells_of(AREA):
		# Off the middle, where the diagonals of merged shapes run.
		query.position = map.cell_to_local(cell) + Vector2(1.3, 2.1)
		var is_wall := map.value_at("plan", cell) == "wall"
		walls += int(is_wall)
		var collides := not get_world_2d().direct_space_state.intersect_point(query).is_empty()
		check_equal(collides, is_wall, str(cell))
	check(walls > 0 and walls < AREA.get_area(), "there are walls and floor")
