extends "suite.gd"
## What Godot draws is map.png. These need a display.

const ODD_WORLDS := "res://worlds/ignored/tests/engines/worlds/"
const AREA := Rect2i(-20, -20, 40, 40)


func test_continent_looks_as_its_picture() -> void:
	await _compare("continent", 12345, Rect2i(90, 50, 56, 44))


func test_a_floor_with_objects_looks_as_its_picture() -> void:
	await _compare("dungeon", 1, Rect2i(0, 0, 80, 50))


func test_turned_and_large_tiles_of_a_tile_set_look_as_their_picture() -> void:
	await _compare("res://worlds/own.json", 1, Rect2i(-30, -30, 60, 60))


func test_classes_and_fields_look_as_their_picture() -> void:
	await _compare("res://worlds/plain.json", 1, AREA)


func test_tiles_that_overhang_look_as_their_picture() -> void:
	await _compare(ODD_WORLDS + "orthogonal.json", 1, AREA, "layers=ground,patches,tall,things")


func test_an_isometric_world_looks_as_its_picture() -> void:
	await _compare(ODD_WORLDS + "isometric.json", 1, AREA, "layers=ground,tall,things")


func _compare(parameters: String, world_seed: int, area: Rect2i, assignment := "name=test") -> void:
	var map := map_at(parameters, world_seed, area.get_center())
	map.overrides = [assignment]
	var cell := map.world.cell_size
	var folder := ProjectSettings.globalize_path("user://picture")
	var options := " --set %s --scale %d --format png -o '%s'" % [assignment, cell.x, folder]
	command(generating(parameters, world_seed, area) + options)
	var expected := Image.load_from_file(folder + "/map.png")
	var screen := SubViewport.new()
	screen.size = expected.get_size()
	screen.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	add_child(screen)
	map.reparent(screen)
	map.follow = null
	var last := area.end - Vector2i.ONE
	var middle := (map.cell_to_local(area.position) + map.cell_to_local(last)) / 2
	map.position = Vector2(screen.size) / 2 - middle
	map.finish()
	await RenderingServer.frame_post_draw
	var found := screen.get_texture().get_image()

	# Tiles from outside the window hang into it, and map.png lacks those.
	var inner := area.grow(-5)
	var wrong := 0
	var compared := 0
	for pixel in cells_of(Rect2i(Vector2i.ZERO, screen.size)):
		var want := expected.get_pixelv(pixel)
		if want.a == 1 and inner.has_point(map.local_to_cell(Vector2(pixel) - map.position)):
			var off := found.get_pixelv(pixel) - want
			compared += 1
			wrong += int(maxf(absf(off.r), maxf(absf(off.g), absf(off.b))) > 2.5 / 255)
	check(compared > inner.get_area() * cell.x * cell.y / 4.0, "only %d pixels count" % compared)
	check_equal(wrong, 0, "pixels that differ")
