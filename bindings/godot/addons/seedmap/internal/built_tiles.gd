@tool
extends RefCounted
## Builds a TileSet from the pictures that the library draws, for tiles that are in none of Godot's.

@warning_ignore_start("integer_division")

const AtlasTile := preload("atlas_tile.gd")
const _SHEET_SIDE := 2048

var tile_set := TileSet.new()


func _init(world: SeedmapWorld) -> void:
	tile_set.tile_size = world.cell_size
	if world.is_isometric:
		tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
		tile_set.tile_layout = TileSet.TILE_LAYOUT_DIAMOND_DOWN


## Takes what [method SeedmapWorld.sprite] gave, by value, and leaves out the empty ones.
func add(sprites: Dictionary[int, Dictionary]) -> Dictionary[int, AtlasTile]:
	var by_size: Dictionary[Vector2i, Array] = {}
	for value in sprites:
		var image: Image = sprites[value].image
		if image:
			# Godot centres a tile on its cell, which must not put it between two pixels.
			var size := image.get_size() + (image.get_size() + tile_set.tile_size) % 2
			by_size.get_or_add(size, []).append(value)
	var added: Dictionary[int, AtlasTile] = {}
	for size in by_size:
		var grid := (Vector2i.ONE * _SHEET_SIDE / size).maxi(1)
		var values := by_size[size]
		for first in range(0, values.size(), grid.x * grid.y):
			var part := values.slice(first, first + grid.x * grid.y)
			added.merge(_add_sheet(sprites, part, size, grid.x))
	return added


func _add_sheet(
	sprites: Dictionary[int, Dictionary], values: Array, size: Vector2i, most_columns: int
) -> Dictionary[int, AtlasTile]:
	var columns := mini(most_columns, values.size())
	var rows := (values.size() + columns - 1) / columns
	var sheet := Image.create_empty(columns * size.x, rows * size.y, false, Image.FORMAT_RGBA8)
	var places: Array[Vector2i] = []
	for index in values.size():
		var image: Image = sprites[values[index]].image
		places.append(Vector2i(index % columns, index / columns))
		sheet.blit_rect(image, Rect2i(Vector2i.ZERO, image.get_size()), places[index] * size)

	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(sheet)
	atlas.texture_region_size = size
	for index in values.size():
		atlas.create_tile(places[index])
		var origin: Vector2i = (tile_set.tile_size - size) / 2 - sprites[values[index]].offset
		if origin != Vector2i.ZERO:
			atlas.get_tile_data(places[index], 0).texture_origin = origin
	var source := tile_set.add_source(atlas)
	var added: Dictionary[int, AtlasTile] = {}
	for index in values.size():
		added[values[index]] = AtlasTile.new(tile_set, source, places[index])
	return added
