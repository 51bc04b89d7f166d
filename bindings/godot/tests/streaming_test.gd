extends "suite.gd"
## Chunks and objects that come and go.

const Door := preload("door.gd")
const BRASS_DOOR := Vector2i(43, 7)


func test_chunks_come_and_go_as_the_player_moves() -> void:
	var map := map_at("overworld", 1)
	map.waits_at_start = false
	var loaded: Dictionary[Vector2i, bool] = {}
	map.chunk_loaded.connect(
		func(chunk: Vector2i, window: SeedmapWindow) -> void:
			check(not loaded.has(chunk), "it comes once")
			check_equal(window.area, Rect2i(chunk * 32, Vector2i(32, 32)))
			check(_is_full(map, chunk), "its tiles are there when it comes")
			loaded[chunk] = true
	)
	map.chunk_unloading.connect(
		func(chunk: Vector2i) -> void:
			check(loaded.erase(chunk), "it goes once")
			check(_is_full(map, chunk), "its tiles are there when it is about to go")
	)
	await map.settled
	check(loaded.has(Vector2i(0, 0)) and loaded.has(Vector2i(-1, -1)), "the start is loaded")
	# Faster than it can keep up.
	for frame in 100:
		map.follow.position += Vector2(150, -60)
		await get_tree().process_frame
	map.follow.position += Vector2(1000, 0)
	await map.settled
	check(loaded.has(map.chunk_of(map.local_to_cell(map.follow.position))), "the end is loaded")
	check(not map.is_loaded(Vector2i.ZERO), "the start is gone")
	check_equal(map.tile_map_layer("ground").get_used_cells().size(), loaded.size() * 1024)


func test_without_a_player_it_follows_the_camera_and_its_zoom() -> void:
	var map := map_at("overworld", 1)
	map.follow = null
	map.position = Vector2(-16000, 0)
	map.scale = Vector2(2, 2)
	map.most_chunks = 6
	var camera := Camera2D.new()
	add_child(camera)
	map.finish()
	check(map.is_loaded(map.chunk_of(Vector2i(500, 0))), "the camera's cell is loaded")
	check(not map.is_loaded(map.chunk_of(Vector2i(430, 0))), "a far cell is not")
	camera.zoom = Vector2.ONE / 1000
	await map.settled
	check_equal(map.tile_map_layer("ground").get_used_cells().size(), 36 * 1024)


func test_the_ground_is_there_in_the_first_frame() -> void:
	var map := map_at("overworld", 1)
	await get_tree().process_frame
	await get_tree().process_frame
	check(_is_full(map, Vector2i.ZERO) and _is_full(map, -Vector2i.ONE), "it is there")


func test_a_tick_that_runs_on_reaches_every_chunk() -> void:
	var map := map_at("seasons", 7)
	map.waits_at_start = false
	for frame in 3000:
		map.world.tick += 1
		await get_tree().process_frame
		if cells_of(Rect2i(-1, -1, 2, 2)).all(map.is_loaded):
			break
	check(cells_of(Rect2i(-1, -1, 2, 2)).all(map.is_loaded), "all are loaded")


func test_the_node_can_go_or_change_its_world_in_the_middle_of_work() -> void:
	var map := map_at("continent", 1)
	map.waits_at_start = false
	map.chunk_loaded.connect(map.set.bind("world_seed", 2).unbind(2), CONNECT_ONE_SHOT)
	await map.settled
	check_equal(map.world.world_seed, 2)
	map.follow.position.x += 5000
	await get_tree().process_frame
	remove_child(map)
	add_child(map)
	await map.settled
	check(_is_full(map, map.chunk_of(map.local_to_cell(map.follow.position))), "it goes on")
	map.follow.position.x += 5000
	await get_tree().process_frame
	await get_tree().process_frame
	var world: WeakRef = (func() -> WeakRef: return weakref(map.world)).call()
	map.free()
	check(world.get_ref() == null, "the world is freed with it")


func test_the_game_may_free_a_layer() -> void:
	var map := _dungeon()
	map.tile_map_layer("features").free()
	map.tile_map_layer("walls").free()
	for x: int in [9000, 600]:
		map.follow.position.x = x
		map.finish()
	check(map.is_loaded(Vector2i.ZERO) and not map.tile_map_layer("walls"), "the rest goes on")


func test_objects_become_scenes_with_their_properties() -> void:
	var map := _dungeon()
	var doors := _doors(map)
	var expected := _doors_on_floor(3)
	check_equal(doors.size(), expected)
	var door: Door = doors[BRASS_DOOR]
	check_equal([door.lock, door.position], ["brass", Vector2(43.5, 7.5) * 16])
	var features := map.tile_map_layer("features")
	check_equal(features.get_cell_source_id(BRASS_DOOR), -1, "the tile of a door")
	check(features.get_cell_source_id(Vector2i(53, 18)) >= 0, "a key has no scene, and so its tile")

	door.lock = "picked"
	map.world.set_property(Seedmap.object_of(door), "state", "open")
	map.finish()
	check_equal([door.state, door.lock], ["open", "picked"], "the same node")
	map.world.take(Seedmap.object_of(door))
	map.finish()
	check_equal(_doors(map).size(), expected - 1)


func test_scenes_go_with_their_chunk_unless_the_game_has_moved_them() -> void:
	var map := _dungeon()
	var doors := _doors(map).values()
	doors[0].reparent(self)
	doors[1].free()
	map.follow.position.x += 9000
	map.finish()
	await get_tree().process_frame
	await get_tree().process_frame
	check_equal(
		doors.filter(func(door: Variant) -> bool: return is_instance_valid(door)), [doors[0]]
	)


func test_stairs_can_change_the_floor_from_a_callback_of_the_physics() -> void:
	var map := _dungeon()
	var door: Door = _doors(map)[BRASS_DOOR]
	var body := CharacterBody2D.new()
	for holder: Node2D in [door, body]:
		var shape := CollisionShape2D.new()
		shape.shape = CircleShape2D.new()
		holder.add_child(shape)
	body.position = door.position
	add_child(body)
	door.body_entered.connect(func(_body: Node) -> void: map.world.floor_number = 4)
	await map.world.floor_changed
	await map.settled
	await get_tree().process_frame
	var expected := _doors_on_floor(4)
	check_equal(_doors(map).size(), expected)
	check(not is_instance_valid(door), "the old door is gone")


func _dungeon() -> Seedmap:
	var map := map_at("dungeon", 1, Vector2i(40, 25))
	map.margin = 48
	map.scenes = {"door": scene_of(Door.new())}
	map.world.floor_number = 3
	map.finish()
	return map


func _doors_on_floor(number: int) -> int:
	var printed := command("generate dungeon --seed 1 --floor %d --format json -o -" % number)
	return printed.count('"type": "door"')


func _doors(map: Seedmap) -> Dictionary:
	var doors := {}
	for node in map.tile_map_layer("features").get_children():
		doors[Seedmap.object_of(node).cell] = node
	return doors


func _is_full(map: Seedmap, chunk: Vector2i) -> bool:
	var ground := map.tile_map_layer("ground")
	var has_tile := func(cell: Vector2i) -> bool: return ground.get_cell_source_id(cell) >= 0
	return cells_of(Rect2i(chunk * 32, Vector2i(32, 32))).all(has_tile)
