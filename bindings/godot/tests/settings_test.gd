extends "suite.gd"
## Changing the node's properties while it runs, and the names that it is given.

const CELL := Vector2i(3, 4)
const OWN := "res://worlds/own.json"


func test_the_node_takes_the_settings_of_the_world_that_it_is_given() -> void:
	for settings: Array in [
		[OWN, 77, PackedStringArray(["plan.fill=0.3"])], ["caves", 5, PackedStringArray()]
	]:
		var opened := SeedmapWorld.open(settings[0], settings[1], settings[2])
		for world: SeedmapWorld in [opened, SeedmapWorld.from_text(opened.save_text())]:
			var map := map_at("overworld", 1)
			map.world = world
			check(map.world == world, "it is shown")
			check_equal([map.parameters, map.world_seed, map.overrides], settings)
			map.reload()
			var area := Rect2i(0, 0, 32, 32)
			check(map.world != world, "it is opened anew")
			check_equal(map.world.window(area).cells, opened.window(area).cells)
			map.free()


func test_assigning_the_same_value_changes_nothing() -> void:
	var map := _edited_map()
	for property: String in ["parameters", "world_seed", "overrides", "scenes", "preview", "world"]:
		map.set(property, map.get(property))
		check_equal(map.value_at("ground", CELL), "own/false_wall", property)
		check(map.is_loaded(Vector2i.ZERO), property + " leaves the chunks")
	var more := map.overrides
	more.append("plan.fill=0.3")
	map.overrides = more
	check_equal(map.world.overrides, more, "a list that was added to is another value")


func test_a_bad_value_is_named_and_leaves_the_world_as_it_was() -> void:
	var map := _edited_map()
	var world := map.world
	for case: Array in [
		["world_seed", -1], ["world_seed", 1 << 32], ["parameters", "contnent"], ["world", null],
		["overrides", PackedStringArray(["plan.fil=1"])], ["world", SeedmapWorld.new()]
	]:
		var before: Variant = map.get(case[0])
		map.set(case[0], case[1])
		var texts := reports.take()
		check(texts and texts[-1].begins_with(case[0]), "%s reported %s" % [case, texts])
		check_equal(map.get(case[0]), before, case[0])
		check(map.world == world and map.is_loaded(Vector2i.ZERO), "the world stays")
	map.parameters = ""
	check(map.world == null, "no parameters, no world")


func test_names_are_found_in_any_letter_case() -> void:
	var map := map_at("dungeon", 1, Vector2i(40, 25))
	var ground: TileMapLayer = _child(map, TileMapLayer.new(), "Ground")
	map.scenes = {"Gold": scene_of(Node2D.new())}
	map.finish()
	check(map.tile_map_layer("GROUND") == ground, "the child shows the layer")
	check(map.tile_map_layer("Treasure").get_child_count() > 0, "gold has its scene")
	var cell: Vector2i = ground.get_used_cells()[0]
	map.world.edited.connect(check_equal.bind("ground").unbind(1))
	map.world.edit("Ground", cell, "none")
	check_equal(map.value_at("gROUND", cell), "none")


func test_a_wrong_name_is_warned_of() -> void:
	var map := map_at("dungeon", 1)
	map.scenes = {"golt": scene_of(Node2D.new())}
	map.finish()
	check_reported('scenes: there is no object "golt" (did you mean "gold"?)')
	for case: Array in [
		[Node2D.new(), "ground", "is no TileMapLayer"],
		[TileMapLayer.new(), "grounds", 'did you mean "ground"'],
	]:
		map = map_at(OWN, 1)
		_child(map, case[0], case[1])
		_child(map, TileMapLayer.new(), "Highlight")
		map.finish()
		check_reported(case[2])
		check(map.tile_map_layer("ground").get_used_cells().size() > 0, "it is drawn all the same")
		map.free()


func test_the_listed_names_cover_the_objects() -> void:
	for preset: String in ["dungeon", "continent", "town"]:
		var world := SeedmapWorld.open(preset, 1)
		var listed := world.object_names()
		for object in world.window(Rect2i(0, 0, 96, 64)).objects:
			for called in object.names():
				check(listed.has(called), "%s lists %s" % [preset, called])
		check_equal(SeedmapWorld.from_text(world.save_text()).object_names(), listed)


func _edited_map() -> Seedmap:
	var map := map_at(OWN, 1)
	map.world.edit("ground", CELL, "false_wall")
	map.finish()
	return map


func _child(map: Seedmap, node: Node, called: String) -> Node:
	node.name = called
	map.add_child(node)
	return node
