extends "suite.gd"
## Edits, saves, sites, streams and bad input.

const OWN := "res://worlds/own.json"


func test_an_edit_shows_and_outlasts_its_chunk() -> void:
	var map := map_at(OWN, 1)
	map.finish()
	var cell := Vector2i(-1, -1)
	var other := "own/floor" if map.value_at("ground", cell) == "own/wall" else "own/wall"
	var before := tile_in(map.tile_map_layer("ground"), cell)
	check(map.world.edit("ground", cell, other), "the edit is taken")
	check_equal(map.value_at("ground", cell), other, "at once")
	await map.settled
	var after := tile_in(map.tile_map_layer("ground"), cell)
	check(after != before, "the tile has changed")
	for x: int in [9000, 0]:
		map.follow.position.x = x
		map.finish()
	check_equal(tile_in(map.tile_map_layer("ground"), cell), after)


func test_a_save_brings_back_edits_streams_and_the_games_own_data() -> void:
	var world := SeedmapWorld.open(OWN, 77)
	world.edit("ground", Vector2i(3, 4), "false_wall")
	world.stream("loot").roll("3d6")
	world.game = {"name": "Zoë \"the\" 勇者", "at": [1.5, 2.0]}
	check(
		world.save("user://slot.json") and world.save("user://slot.json"),
		"it is written, and again"
	)
	var map := map_at("overworld", 1)
	map.finish()
	map.world = SeedmapWorld.from_save("user://slot.json")
	map.finish()
	check_equal(tile_in(map.tile_map_layer("ground"), Vector2i(3, 4)), Vector4i(3, 1, 0, 1))
	check_equal([map.world.world_seed, map.world.game], [77, world.game])
	check_equal(map.world.stream("loot").next(), world.stream("loot").next())


func test_godots_values_come_back_from_a_save_and_plain_json_stays_plain() -> void:
	var world := SeedmapWorld.open(OWN, 1)
	var cells: Array[Vector2i] = [Vector2i(1, -2)]
	for value: Variant in [
		Vector2(0.1, 2), Color.RED, cells, {Vector2i.ONE: "chest", 3: 4}, {"$godot": "s:mine"},
		(1 << 60) + 1, INF, PackedByteArray([1, 2]), Transform2D(1, Vector2.ONE), &"name", null
	]:
		world.game = {"in": [value]}
		var back: Variant = SeedmapWorld.from_text(world.save_text()).game["in"][0]
		check_equal(var_to_str(back), var_to_str(value))
	world.game = {"at": Vector2.ONE, &"plain": [1, "a", {"b": true}]}
	check_equal(JSON.parse_string(world.save_text()).game.plain, [1.0, "a", {"b": true}])
	world.game = {"party": [self]}
	check(not world.save("user://never.json"), "a node is refused")
	check_reported("game[party][0]")
	world.game.party = [world.game]
	check(not world.save_text(), "a circle is refused")
	check_reported("holds itself")
	world.game.clear()


func test_a_save_makes_its_folder() -> void:
	var path := "user://saves/%d/x.json" % OS.get_process_id()
	check(SeedmapWorld.open(OWN, 6).save(path), "it is written")
	check_equal(SeedmapWorld.from_save(path).world_seed, 6)


func test_a_terrain_is_taken_from_the_tileset_of_the_layer() -> void:
	var world := SeedmapWorld.open("res://worlds/twins.json", 1)
	for layer: String in ["first", "second", "painted"]:
		var before: Dictionary = world.tiles[_cells(world)[layer][0]]
		# The first is a tile's name too.
		for terrain: String in ["water", "frost"]:
			check(world.edit(layer, Vector2i.ZERO, terrain), "the edit is taken")
			var after: Dictionary = world.tiles[_cells(world)[layer][0]]
			check_equal([after.tileset, after.terrains], [before.tileset, [terrain]], layer)


func test_saves_pass_between_the_game_and_the_command_line() -> void:
	var world := SeedmapWorld.open(OWN, 5)
	world.edit("plan", Vector2i(3, 4), "wall")
	world.save("user://slot.json")
	var slot := ProjectSettings.globalize_path("user://slot.json")
	var printed: Dictionary = JSON.parse_string(
		command("chunk '%s' --at 0,0 --format json -o -" % slot)
	)
	check_equal(_cells(world)["ground"], PackedInt32Array(printed.layers[1].data))

	command("save worlds/own.json --seed 5 --edit plan:3,4=wall -o '%s.cli'" % slot)
	check_equal(_cells(SeedmapWorld.from_save("user://slot.json.cli", OWN)), _cells(world))
	DirAccess.remove_absolute("user://slot.json.cli")


func test_a_save_of_an_earlier_release_opens_with_its_kept_version() -> void:
	var old := FileAccess.get_file_as_string(OS.get_environment("PROJECT") + "/old.save")
	var world := SeedmapWorld.from_text(old)
	check_reported("was kept in worlds/patched.kept")
	check_equal(_cells(world), _cells(SeedmapWorld.open("res://worlds/plain.json", 9)))


func test_a_refused_save_names_the_argument_that_opens_it() -> void:
	var text := SeedmapWorld.open("res://worlds/plain.json", 9).save_text()
	check_equal(SeedmapWorld.from_text(text, "res://worlds/sheet.json"), null)
	check_reported("use accept_changes = true")
	check_equal(SeedmapWorld.from_text(text.replace("plain.json", "gone.json")), null)
	check_reported("use moved_to to say")


func test_locate_finds_the_sites_of_the_command_line() -> void:
	var lines := ""
	var world := SeedmapWorld.open("continent", 12345)
	for town in world.locate("places", Vector2i(-300, 40), "town", 3):
		lines += "%d %d %s\n" % [town.cell.x, town.cell.y, town.type]
	check_equal(lines.count("\n"), 3)
	check_equal(
		lines, command("locate continent places --seed 12345 --near=-300,40 --type town --limit 3")
	)


func test_streams_give_the_draws_of_the_command_line() -> void:
	var draws: Dictionary[String, Callable] = {
		"": func(from: SeedmapStream) -> int: return from.next(),
		"--int=-5..90": func(from: SeedmapStream) -> int: return from.integer(-5, 90),
		"--dice 3d6+1": func(from: SeedmapStream) -> int: return from.roll("3d6+1"),
		"--pick 0=6,1=2.5": func(from: SeedmapStream) -> int: return from.weighted_pick([6, 2.5]),
	}
	for option in draws:
		var stream := SeedmapWorld.open("caves", 4000000000).stream("épée")
		var lines := ""
		for count in 10:
			lines += "%d\n" % draws[option].call(stream)
		check_equal(lines, command("rng --seed 4000000000 --label épée " + option), option)
	var cards := ["a", "b", "c", "d", "e"]
	SeedmapStream.new(8).labelled("deck").shuffle(cards)
	var shuffled := command("rng --seed 8 --label deck --shuffle a,b,c,d,e")
	check_equal(",".join(cards), shuffled.strip_edges().replace(" ", ","))
	check(SeedmapStream.new().chance(1) and not SeedmapStream.new().chance(0), "the ends of chance")
	check_equal(
		[SeedmapWorld.code_from_seed(12345), SeedmapWorld.seed_from_code("00009ix")],
		["00009IX", 12345]
	)
	check_equal(
		"%d\n" % SeedmapStream.new(SeedmapWorld.seed_from_phrase("a b")).next(),
		command("rng --phrase 'a b' -n 1")
	)


func test_loot_is_rolled_with_one_draw() -> void:
	var world := SeedmapWorld.open("dungeon", 1)
	var items := world.roll_loot("treasure", "wares", world.stream("shop"), 3)
	check_equal([items.size(), world.stream("shop").position], [3, 1])
	check(items[0].properties.price is int, "a number stays whole")


func test_a_file_with_a_byte_order_mark_and_an_odd_name_is_read() -> void:
	var text := FileAccess.get_file_as_string("res://worlds/plain.json").replace("\n", "\r\n")
	var path := file_in_user("my wörld #1.JSON", char(0xfeff) + text)
	var world := SeedmapWorld.open(path, 3, ["caves.fill=0.3"])
	check_equal(
		_cells(world), _cells(SeedmapWorld.open("res://worlds/plain.json", 3, ["caves.fill=0.3"]))
	)
	check(_cells(world) != _cells(SeedmapWorld.open(path, 3)), "the override counts")
	check_equal(_cells(SeedmapWorld.from_text(world.save_text(), path)), _cells(world))


func test_a_bad_file_is_one_error_and_an_empty_node() -> void:
	var lost_art := '{"format": 2, "catalog": [{"file": "no.tsx"}], "stages": [{"kind": "noise"}]}'
	for case: Array in [
		["res://nowhere.json", 1, "neither a file nor a preset"],
		["res://worlds", 1, "neither a file nor a preset"],
		["res://worlds/own.png", 1, "is art"],
		[file_in_user("empty.json", ""), 1, "empty.json"],
		[file_in_user("typo.json", '{"format": 2, "stages": [{"kind": "nois"}]}'), 1, "noise"],
		[file_in_user("art.json", lost_art), 1, "no.tsx"],
		["contnent", 1, 'did you mean "continent"'],
		[file_in_user("res.json", lost_art.replace("no.", "res://no.")), 1, "write it relative"],
	]:
		var map := map_at(case[0], case[1])
		await get_tree().process_frame
		await get_tree().process_frame
		check(map.world == null and map.get_child_count() == 0, case[0])
		check_reported(case[2])


func test_a_bad_call_is_an_error_and_changes_nothing() -> void:
	var map := map_at("dungeon", 1)
	var world := map.world
	var stream := world.stream("loot")
	var before := world.save_text()
	var unopened := SeedmapWorld.new()
	var object := world.window(Rect2i(0, 0, 64, 64)).objects[0]
	for case: Array in [
		[world.edit.bind("sky", Vector2i.ZERO, "none"), "sky"],
		[world.edit.bind("ground", Vector2i.ZERO, "lava"), "lava"],
		[world.edit.bind("ground", Vector2i.MAX, "none"), "outside"],
		[world.window.bind(Rect2i(0, 0, -1, 5)), "-1"],
		[world.window.bind(Rect2i(0, 0, 1 << 30, 1 << 30)), "1073741824"],
		[world.picture.bind(Rect2i(0, 0, 4, 4), 0), "scale"],
		[world.locate.bind("ground", Vector2i.ZERO), "no sites"],
		[world.set_property.bind(object, "hp", Vector2.ONE), "a property is an int"],
		[world.take.bind(SeedmapObject.new()), "layer"],
		[world.roll_loot.bind("treasure", "nothing", stream), "nothing"],
		[world.sprite.bind("ground", 1 << 40), "not between"],
		[world.set.bind("tick", -1), "tick: -1 is not between"],
		[world.set.bind("world_seed", 5), "world_seed cannot be changed"],
		[world.set.bind("parameters", "caves"), "parameters cannot be changed"],
		[world.set.bind("chunk_side", 5), "chunk_side cannot be changed"],
		[object.set.bind("cell", Vector2i.ONE), "cell cannot be changed"],
		[world.take.bind(null), "take() was given null"],
		[world.set_property.bind(null, "hp", 1), "set_property() was given null"],
		[world.roll_loot.bind("treasure", "wares", null), "roll_loot() was given null"],
		[SeedmapWorld.from_save.bind(file_in_user("p.json", "{}")), "user://p.json is no save"],
		[map.tile_map_layer.bind("grund"), 'did you mean "ground"'],
		[world.set.bind("floor_number", -1), "floor_number"],
		[world.save.bind("user://" + "long".repeat(99)), "cannot write"],
		[stream.integer.bind(2, 1), "no number"],
		[stream.roll.bind("d"), "3d6"],
		[stream.chance.bind(NAN), "between 0 and 1"],
		[stream.weighted_pick.bind([]), "zero"],
		[map.value_at.bind("sky", Vector2i.ZERO), "no layer"],
		[SeedmapWorld.from_text.bind(before.left(90)), "the save"],
		[SeedmapWorld.from_save.bind("user://none.json"), "cannot read"],
		[unopened.window.bind(Rect2i(0, 0, 1, 1)), "not open"],
	]:
		check(not case[0].call(), "%s gives nothing" % case[0])
		check_reported(case[1])
	check_equal(world.save_text(), before)


func _cells(world: SeedmapWorld) -> Dictionary:
	return world.window(Rect2i(0, 0, 32, 32)).cells
