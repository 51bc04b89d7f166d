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


func test_of_tiles_with_the_same_pixels_the_one_at_the_same_place_is_taken() -> void:
	var sheet := (load("res://worlds/own.png") as Texture2D).get_image()
	sheet.blit_rect(sheet, Rect2i(16, 0, 16, 16), Vector2i(32, 0))
	var tile_set := TileSet.new()
	# Another sheet has the wall in its place too, and the right one has a twin of it.
	for places: Array in [[Vector2i(1, 0)], [Vector2i(2, 0), Vector2i(1, 0), Vector2i(0, 0)]]:
		var atlas := TileSetAtlasSource.new()
		atlas.texture = ImageTexture.create_from_image(sheet)
		for place: Vector2i in places:
			atlas.create_tile(place)
		tile_set.add_source(atlas)
	# Godot lists tiles column by column, so this twin comes first.
	sheet.blit_rect(sheet, Rect2i(16, 0, 16, 16), Vector2i(0, 16))
	var right := tile_set.get_source(1) as TileSetAtlasSource
	right.texture = ImageTexture.create_from_image(sheet)
	right.create_tile(Vector2i(0, 1))
	var map := map_at("res://worlds/sheet.json", 1)
	var own := _child(map, tile_set)
	map.world.edit("ground", Vector2i.ZERO, "wall")
	map.finish()
	check_equal(tile_in(own, Vector2i.ZERO), Vector4i(1, 1, 0, 0))


func test_a_walkway_lifts_the_collision_of_the_layers_below_it_alone() -> void:
	var map := map_at("res://worlds/bridges.json", 1)
	map.finish()
	map.walkways = ["Decks", "fords"]
	map.world.edit("ground", Vector2i(12, 1), "wall")
	map.finish()
	map.world.edit("decks", Vector2i(12, 1), "none")
	map.finish()
	await _physics_caught_up()
	var ground := map.tile_map_layer("ground")
	var covered := ground.get_child(0) as TileMapLayer
	var lifted := 0
	for cell in cells_of(AREA):
		var is_wall := map.value_at("ground", cell) == "own/wall"
		var is_under := (absi(cell.x) < 4 or absi(cell.y) < 4) and cell != Vector2i(12, 1)
		lifted += int(is_wall and is_under)
		var is_solid := is_wall and not is_under or cell == Vector2i(9, 0)
		check_equal(_collides(map.cell_to_local(cell) + Vector2(1.3, 2.1)), is_solid, str(cell))
		check_equal(tile_in(covered if is_under else ground, cell).y, int(is_wall), "its picture")
	check(lifted > 20, "walls lie under the walkways")
	check(not covered.navigation_enabled, "only the walkway's own tiles are navigated")
	map.walkways = ["deck"]
	map.finish()
	check_reported('walkways: there is no layer "deck" (did you mean "decks"?)')
	# Without walkways, Godot would warn that the layers' navigation overlaps.
	map.free()


func test_a_pieced_tile_collides_on_its_water_and_is_navigated_on_its_grass() -> void:
	const SHORE := Rect2i(0, 0, 14, 14)
	for sheet: String in ["box", "a2"]:
		var map := map_at("res://worlds/shores.json", 1)
		map.overrides = ["ground.tileset=" + sheet]
		var own := _child(map, _shore_tiles(load("res://worlds/%s.png" % sheet)))
		map.finish()
		await _physics_caught_up()
		var picture := map.world.picture(SHORE, 32)
		for block in cells_of(Rect2i(Vector2i.ZERO, SHORE.size * 4)):
			var point := Vector2(block * 8) + Vector2(3.3, 5.1)
			check_equal(_collides(point), _is_water(picture, point), "%s %s" % [sheet, point])
		var pieced := own.get_child(0) as TileMapLayer
		var cells := pieced.get_used_cells().filter(SHORE.has_point)
		check(cells.size() > 10, "tiles are pieced together")
		check_equal(pieced.tile_set.get_physics_layer_collision_layer(0), 5)
		for cell: Vector2i in cells:
			var mesh := pieced.get_cell_tile_data(cell).get_navigation_polygon(0)
			for block in cells_of(Rect2i(0, 0, 4, 4)):
				var point := Vector2(block * 8) + Vector2(3.3, 5.1)
				var is_grass := not _is_water(picture, Vector2(cell * 32) + point)
				check_equal(_is_on(mesh, point - Vector2(16, 16)), is_grass, str(cell))
		map.free()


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


## Each square of 8 pixels collides if it shows water, and is navigated otherwise.
func _shore_tiles(texture: Texture2D) -> TileSet:
	var tile_set := TileSet.new()
	tile_set.tile_size = Vector2i(32, 32)
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(0, 5)
	tile_set.add_navigation_layer()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = texture
	atlas.texture_region_size = tile_set.tile_size
	atlas.separation = Vector2i.ONE
	tile_set.add_source(atlas)
	var sheet := texture.get_image()
	for place in cells_of(Rect2i(Vector2i.ZERO, atlas.get_atlas_grid_size())):
		atlas.create_tile(place)
		var data := atlas.get_tile_data(place, 0)
		var mesh := NavigationPolygon.new()
		for block in cells_of(Rect2i(0, 0, 4, 4)):
			var square := Transform2D(0, block * 8 - Vector2i(16, 16)) * PackedVector2Array(
				[Vector2(0, 0), Vector2(8, 0), Vector2(8, 8), Vector2(0, 8)]
			)
			if _is_water(sheet, place * 33 + block * 8 + Vector2i(4, 4)):
				data.add_collision_polygon(0)
				data.set_collision_polygon_points(0, data.get_collision_polygons_count(0) - 1, square)
			else:
				mesh.add_polygon(range(mesh.vertices.size(), mesh.vertices.size() + 4))
				mesh.vertices += square
		data.set_navigation_polygon(0, mesh)
	return tile_set


func _is_water(picture: Image, point: Vector2) -> bool:
	var color := picture.get_pixelv(Vector2i(point))
	return color.b > color.g


func _is_on(mesh: NavigationPolygon, point: Vector2) -> bool:
	for number in mesh.get_polygon_count() if mesh else 0:
		var corners := PackedVector2Array()
		for vertex in mesh.get_polygon(number):
			corners.append(mesh.vertices[vertex])
		if Geometry2D.is_point_in_polygon(point, corners):
			return true
	return false


func _physics_caught_up() -> void:
	await get_tree().physics_frame
	await get_tree().physics_frame


func _collides(point: Vector2) -> bool:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = point
	return not get_world_2d().direct_space_state.intersect_point(query).is_empty()


func _check_walls(map: Seedmap) -> void:
	await _physics_caught_up()
	var walls := 0
	for cell in cells_of(AREA):
		var is_wall := map.value_at("plan", cell) == "wall"
		walls += int(is_wall)
		# Off the middle, where the diagonals of merged shapes run.
		check_equal(_collides(map.cell_to_local(cell) + Vector2(1.3, 2.1)), is_wall, str(cell))
	check(walls > 0 and walls < AREA.get_area(), "there are walls and floor")
