# Opens each scene that jobs.json lists, and writes what Godot holds and draws beside it.
extends SceneTree


func _initialize() -> void:
	for job: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		var folder: String = job.folder
		var scene: PackedScene = load(folder.path_join("map.tscn"))
		var map: Node2D = scene.instantiate()
		var report := FileAccess.open(folder.path_join("godot.json"), FileAccess.WRITE)
		report.store_string(JSON.stringify(describe(map)))
		report.close()
		map.position.x = job.left
		var picture := await picture_of(map, Vector2i(job.width, job.height))
		picture.save_png(folder.path_join("godot.png"))
	quit()


func picture_of(map: Node2D, size: Vector2i) -> Image:
	var viewport := SubViewport.new()
	viewport.size = size
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.add_child(map)
	root.add_child(viewport)
	RenderingServer.set_default_clear_color(Color.BLACK)
	await process_frame
	await RenderingServer.frame_post_draw
	var picture := viewport.get_texture().get_image()
	viewport.free()
	return picture


func describe(node: Node2D) -> Dictionary:
	var meta := {}
	for key in node.get_meta_list():
		var value: Variant = node.get_meta(key)
		if value is Rect2i:
			value = [value.position.x, value.position.y, value.size.x, value.size.y]
		meta[key] = value
	return {
		"name": node.name,
		"kind": node.get_class(),
		"visible": node.visible,
		"groups": node.get_groups(),
		"meta": meta,
		"cells": cells_of(node) if node is TileMapLayer else [],
		"children": node.get_children().map(describe),
	}


func cells_of(layer: TileMapLayer) -> Array[Dictionary]:
	var cells: Array[Dictionary] = []
	for at in layer.get_used_cells():
		var tile := layer.get_cell_tile_data(at)
		var cell := {
			"x": at.x,
			"y": at.y,
			"tileset": layer.tile_set.get_source(layer.get_cell_source_id(at)).resource_name,
			"name": tile.get_custom_data("name"),
			"tags": tile.get_custom_data("tags"),
			"flips": flips_of(layer, at),
			"polygons": polygons_of(tile, layer.tile_set),
		}
		cells.append(cell)
	return cells


func flips_of(layer: TileMapLayer, at: Vector2i) -> String:
	return (
		("H" if layer.is_cell_flipped_h(at) else "")
		+ ("V" if layer.is_cell_flipped_v(at) else "")
		+ ("D" if layer.is_cell_transposed(at) else "")
	)


func polygons_of(tile: TileData, tile_set: TileSet) -> Array[PackedFloat32Array]:
	var polygons: Array[PackedFloat32Array] = []
	if tile_set.get_physics_layers_count() > 0:
		for index in tile.get_collision_polygons_count(0):
			var points := tile.get_collision_polygon_points(0, index)
			polygons.append(points.to_byte_array().to_float32_array())
	return polygons
