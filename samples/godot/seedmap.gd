# Builds a child for each layer of a map.tmj of seedmap's. The arrow keys scroll.
extends Node2D

const FLIP_X = 0x80000000
const FLIP_Y = 0x40000000
const TRANSPOSE = 0x20000000
const ID_BITS = 0x0FFFFFFF
const SCROLL_SPEED = 600

export(String, FILE, "*.tmj") var path = "res://out/map.tmj"

# Its ids are Tiled's global ids.
var tile_set = TileSet.new()
var copies = {}
var cell_size: Vector2


func _ready():
	var file = File.new()
	if file.open(path, File.READ) != OK:
		push_error("There is no %s yet; see README.md." % path)
		return
	var map = parse_json(file.get_as_text())
	if map.orientation != "orthogonal":
		push_error("This sample does not draw %s maps." % map.orientation)
		return
	cell_size = Vector2(map.tilewidth, map.tileheight)
	for tileset in map.tilesets:
		add_tileset(tileset)
	for layer in map.layers:
		var node = object_layer(layer) if layer.type == "objectgroup" else tile_layer(layer)
		node.name = layer.name
		add_child(node)


func _process(delta):
	position += SCROLL_SPEED * delta * Vector2(
		Input.get_action_strength("ui_left") - Input.get_action_strength("ui_right"),
		Input.get_action_strength("ui_up") - Input.get_action_strength("ui_down"))


func add_tileset(tileset):
	var shift = tileset.get("tileoffset", {"x": 0, "y": 0})
	var offset = Vector2(shift.x, shift.y)
	if not tileset.has("image"):
		for tile in tileset.tiles:
			var own = load_texture(tile.image)
			add_tile(tileset.firstgid + tile.id, own, Rect2(Vector2.ZERO, own.get_size()), offset)
		return
	var sheet = load_texture(tileset.image)
	var size = Vector2(tileset.tilewidth, tileset.tileheight)
	var columns = int(tileset.columns)
	for index in int(tileset.tilecount):
		var slot = Vector2(index % columns, index / columns)
		var corner = Vector2.ONE * tileset.margin + slot * (size + Vector2.ONE * tileset.spacing)
		add_tile(tileset.firstgid + index, sheet, Rect2(corner, size), offset)


func add_tile(id: int, texture: Texture, region: Rect2, offset: Vector2):
	tile_set.create_tile(id)
	tile_set.tile_set_texture(id, texture)
	tile_set.tile_set_region(id, region)
	# Tiled stands a tile on the bottom of its cell, and Godot hangs it from the top.
	tile_set.tile_set_texture_offset(id, offset + Vector2(0, cell_size.y - region.size.y))


# Godot flips a tile's offset with its picture, and Tiled does not. So a flipped tile that has an
# offset gets a copy, whose offset those flips put right.
func tile_id(gid: int) -> int:
	var id = gid & ID_BITS
	var size = tile_set.tile_get_region(id).size
	var offset = tile_set.tile_get_texture_offset(id)
	if gid & TRANSPOSE:
		offset.y += size.y - size.x
	offset *= Vector2(-1 if gid & FLIP_X else 1, -1 if gid & FLIP_Y else 1)
	if gid & TRANSPOSE:
		offset = Vector2(offset.y, offset.x)
	if offset == tile_set.tile_get_texture_offset(id):
		return id
	if not copies.has(gid):
		copies[gid] = tile_set.get_last_unused_tile_id()
		add_tile(copies[gid], tile_set.tile_get_texture(id), tile_set.tile_get_region(id), offset)
		tile_set.tile_set_texture_offset(copies[gid], offset)
	return copies[gid]


# Reads the file itself, so a new map needs no import in the editor.
func load_texture(image_path: String) -> Texture:
	var image = Image.new()
	image.load(ProjectSettings.globalize_path(path.get_base_dir().plus_file(image_path)))
	var texture = ImageTexture.new()
	texture.create_from_image(image, 0)
	return texture


func tile_layer(layer) -> TileMap:
	var tiles = TileMap.new()
	tiles.tile_set = tile_set
	tiles.cell_size = cell_size
	# Keeps large tiles in row order across Godot's quadrants.
	tiles.cell_y_sort = true
	var width = int(layer.width)
	for at in layer.data.size():
		var gid = int(layer.data[at])
		if gid != 0:
			tiles.set_cell(at % width, at / width, tile_id(gid),
				gid & FLIP_X != 0, gid & FLIP_Y != 0, gid & TRANSPOSE != 0)
	return tiles


func object_layer(layer) -> Node2D:
	var group = Node2D.new()
	for object in layer.objects:
		var node = Position2D.new()
		node.position = Vector2(object.x, object.y)
		node.add_to_group(object.type)
		for property in object.get("properties", []):
			node.set_meta(property.name, property.value)
		if object.has("gid"):
			# A map of one cell draws flips and offsets just as a layer does.
			var picture = tile_layer({"width": 1, "data": [object.gid]})
			picture.position.y = -cell_size.y
			node.add_child(picture)
		group.add_child(node)
	return group
