@tool
extends RefCounted
## Gives the tiles that seedmap pieced together the collision and navigation of their parts.
##
## They get a TileSet of their own, so that the game's stays as it is.

const AtlasTile := preload("atlas_tile.gd")
const BuiltTiles := preload("built_tiles.gd")


## Adds them to [param found], which has the game's own tiles by id.
static func add_to(
	found: Dictionary[int, AtlasTile], world: SeedmapWorld, sprites: Dictionary[int, Dictionary]
) -> void:
	var ids_by_model := _ids_by_model(found, world)
	for model in ids_by_model:
		var pictures: Dictionary[int, Dictionary] = {}
		for id: int in ids_by_model[model]:
			pictures[id] = sprites[id]
		var built := BuiltTiles.new(world)
		_copy_layers(model, built.tile_set)
		var added := built.add(pictures)
		found.merge(added)
		# A part may be pieced itself, and then has a lower id.
		for id in pictures:
			if not added.has(id):
				continue
			var corner := Vector2(sprites[id].offset) - Vector2(world.cell_size) / 2
			var parts: Array[Part] = []
			for about: Dictionary in world.tiles[id].parts:
				var source: AtlasTile = found.get(int(about.tile))
				if source and source.tile_set in [model, built.tile_set]:
					parts.append(Part.new(source.data(), about, corner))
			_piece_collision(parts, added[id])
			_piece_navigation(parts, added[id])


## By the game's TileSet that has a tile's first part.
static func _ids_by_model(
	found: Dictionary[int, AtlasTile], world: SeedmapWorld
) -> Dictionary[TileSet, Array]:
	var models: Dictionary[int, TileSet] = {}
	var ids: Dictionary[TileSet, Array] = {}
	for id in world.tiles:
		if found.has(id):
			models[id] = found[id].tile_set if found[id] else null
			continue
		for part: Dictionary in world.tiles[id].parts:
			if models.get(int(part.tile)):
				models[id] = models[int(part.tile)]
				ids.get_or_add(models[id], []).append(id)
				break
	return ids


static func _copy_layers(from: TileSet, to: TileSet) -> void:
	for property in from.get_property_list():
		if property.name.get_slice("_layer_", 0) in ["physics", "navigation"]:
			to.set(property.name, from.get(property.name))


static func _piece_collision(parts: Array[Part], tile: AtlasTile) -> void:
	var data := tile.data()
	for layer in tile.tile_set.get_physics_layers_count():
		for part in parts:
			for number in part.data.get_collision_polygons_count(layer):
				for points in part.cut(part.data.get_collision_polygon_points(layer, number)):
					var last := data.get_collision_polygons_count(layer)
					data.add_collision_polygon(layer)
					data.set_collision_polygon_points(layer, last, points)
					data.set_collision_polygon_one_way(
						layer, last, part.data.is_collision_polygon_one_way(layer, number)
					)


static func _piece_navigation(parts: Array[Part], tile: AtlasTile) -> void:
	for layer in tile.tile_set.get_navigation_layers_count():
		var ground := NavigationMeshSourceGeometryData2D.new()
		for part in parts:
			var mesh := part.data.get_navigation_polygon(layer)
			for number in mesh.get_polygon_count() if mesh else 0:
				var points := PackedVector2Array()
				for vertex in mesh.get_polygon(number):
					points.append(mesh.vertices[vertex])
				for outline in part.cut(points):
					ground.add_traversable_outline(outline)
		if not ground.has_data():
			continue
		var joined := NavigationPolygon.new()
		joined.agent_radius = 0
		NavigationServer2D.bake_from_source_geometry_data(joined, ground)
		tile.data().set_navigation_polygon(layer, joined)


class Part:
	var data: TileData
	var _shift: Transform2D
	var _outline := PackedVector2Array()

	## [param corner] is where the picture starts, from the middle of its cell.
	func _init(of_data: TileData, about: Dictionary, corner: Vector2) -> void:
		data = of_data
		_shift = Transform2D(0, Vector2(about.shift[0], about.shift[1]))
		for point: Array in about.outline:
			_outline.append(corner + Vector2(point[0], point[1]))

	## What the pieced tile gets of a shape of this part's tile.
	func cut(points: PackedVector2Array) -> Array[PackedVector2Array]:
		return Geometry2D.intersect_polygons(_shift * points, _outline)
