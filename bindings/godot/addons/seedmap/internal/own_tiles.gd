@tool
extends RefCounted
## Finds a world's tiles in the game's own TileSets, which have its collision and navigation.
##
## Results are by the tile's id. Null stands for a cell that a large tile covers from another cell.

const AtlasTile := preload("atlas_tile.gd")
const Files := preload("files.gd")
const PiecedTiles := preload("pieced_tiles.gd")

var _world: SeedmapWorld
## Null for those that cannot be used.
var _loaded: Dictionary[String, TileSet] = {}
var _origin := RegEx.create_from_string(
	r"^(?<tile>(?<set>.*)#(?<source>\d+):(?<x>\d+),(?<y>\d+):(?<alternative>\d+))"
	+ r"\+(?<across>\d+),(?<down>\d+)$"
)


func _init(world: SeedmapWorld) -> void:
	_world = world


## The tiles that the parameter file took from a TileSet. [param sprites] has all pictures.
func by_origin(sprites: Dictionary[int, Dictionary]) -> Dictionary[int, AtlasTile]:
	var found: Dictionary[int, AtlasTile] = {}
	var lacking := PackedStringArray()
	var cut_up := _cut_up_tiles()
	for id in _world.tiles:
		var parts := _origin.search(_world.tiles[id].origin)
		var tile_set := _tile_set_at(Files.godot_path(parts.get_string("set"))) if parts else null
		if not tile_set:
			continue
		var number := func(group: String) -> int: return int(parts.get_string(group))
		var place := Vector2i(number.call("x"), number.call("y"))
		var piece := Vector2i(number.call("across"), number.call("down"))
		var tile := AtlasTile.new(
			tile_set, number.call("source"), place, number.call("alternative")
		)
		if not tile.exists():
			lacking.append(_world.tiles[id].name)
		elif cut_up.has(parts.get_string("tile")) and piece != _home_of(tile):
			found[id] = null
		else:
			found[id] = tile
	if lacking:
		push_warning("the TileSet no longer has these tiles, so they lack collision: %s" % lacking)
	PiecedTiles.add_to(found, _world, sprites)
	return _with_turned_copies(found)


## The tiles whose pixels the TileSet has too. Of several alike, one at the same place in its sheet
## is taken, and of those the one whose sheet has most of the tileset's tiles in place.
func by_picture(
	tile_set: TileSet, sprites: Dictionary[int, Dictionary]
) -> Dictionary[int, AtlasTile]:
	var known := _pictures_in(tile_set)
	var found: Dictionary[int, AtlasTile] = {}
	var in_place: Dictionary[int, Array] = {}
	var votes: Dictionary[Array, int] = {}
	for id in sprites:
		var image: Image = sprites[id].image
		var pixels := _pixels_of(image) if image else []
		if not known.has(pixels):
			continue
		found[id] = known[pixels].values()[0][0]
		in_place[id] = known[pixels].get(_world.tiles[id].index, [])
		for tile: AtlasTile in in_place[id]:
			var pair := [_world.tiles[id].tileset, tile.source]
			votes[pair] = votes.get(pair, 0) + 1
	for id in in_place:
		var most := 0
		for tile: AtlasTile in in_place[id]:
			var count := votes[[_world.tiles[id].tileset, tile.source]]
			if count > most:
				most = count
				found[id] = tile
	PiecedTiles.add_to(found, _world, sprites)
	return _with_turned_copies(found)


## Whether its cells lie as the world's do. If not, it says so.
func fits(tile_set: TileSet) -> bool:
	var problem := ""
	if tile_set.tile_size != _world.cell_size:
		problem = "Tile Size must be %s" % _world.cell_size
	elif not _world.is_isometric and tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		problem = "Tile Shape must be Square"
	elif _world.is_isometric and (
		tile_set.tile_shape != TileSet.TILE_SHAPE_ISOMETRIC
		or tile_set.tile_layout != TileSet.TILE_LAYOUT_DIAMOND_DOWN
	):
		problem = "Tile Shape must be Isometric, and its Tile Layout Diamond Down"
	if problem:
		push_error("the TileSet %s is not used: its %s" % [tile_set.resource_path, problem])
	return problem.is_empty()


func _tile_set_at(address: String) -> TileSet:
	if not _loaded.has(address):
		var file := address.get_slice("::", 0)
		# While a file is loaded, the resources within it are known by their addresses.
		var whole := load(file) if ResourceLoader.exists(file) else null
		var found := whole if address == file else ResourceLoader.get_cached_ref(address)
		var tile_set := found as TileSet
		if not tile_set:
			push_error("cannot load the TileSet %s, so its tiles lack collision" % address)
		_loaded[address] = tile_set if tile_set and fits(tile_set) else null
	return _loaded[address]


## The large tiles that the library holds as one piece for each of their cells.
func _cut_up_tiles() -> Dictionary[String, bool]:
	var cut_up: Dictionary[String, bool] = {}
	for tile: Dictionary in _world.tiles.values():
		if tile.origin and not tile.origin.ends_with("+0,0"):
			cut_up[_origin.search(tile.origin).get_string("tile")] = true
	return cut_up


## The cell of a large tile from which Godot draws it over the same cells, or most nearly so.
static func _home_of(tile: AtlasTile) -> Vector2i:
	var cells := tile.atlas().get_tile_size_in_atlas(tile.place)
	var shift := Vector2(tile.data().texture_origin) / Vector2(tile.tile_set.tile_size)
	var home := Vector2i((Vector2(cells - Vector2i.ONE) / 2 + shift).round())
	return home.clamp(Vector2i.ZERO, cells - Vector2i.ONE)


## A turned copy has the tileset and the index of its original, and comes after it.
func _with_turned_copies(found: Dictionary[int, AtlasTile]) -> Dictionary[int, AtlasTile]:
	var originals: Dictionary[Array, int] = {}
	for id in _world.tiles:
		var tile := _world.tiles[id]
		var original: int = originals.get_or_add([tile.tileset, tile.index], id)
		if original != id and found.has(original):
			found[id] = found[original].turned(tile.orientation) if found[original] else null
	return found


## Lists of its tiles, by their pixels and then by their index in their sheet.
static func _pictures_in(tile_set: TileSet) -> Dictionary[Array, Dictionary]:
	var pictures: Dictionary[Array, Dictionary] = {}
	for index in tile_set.get_source_count():
		var source := tile_set.get_source_id(index)
		var atlas := tile_set.get_source(source) as TileSetAtlasSource
		var sheet := atlas.texture.get_image() if atlas and atlas.texture else null
		if not sheet or sheet.is_compressed():
			continue
		for number in atlas.get_tiles_count():
			var place := atlas.get_tile_id(number)
			var pixels := _pixels_of(sheet.get_region(atlas.get_tile_texture_region(place)))
			var alike: Dictionary = pictures.get_or_add(pixels, {})
			var slot := place.y * atlas.get_atlas_grid_size().x + place.x
			alike.get_or_add(slot, []).append(AtlasTile.new(tile_set, source, place))
	return pictures


## Godot's importer changes the colour of pixels that are nearly clear, so those must not count.
static func _pixels_of(image: Image) -> Array:
	var plain := image.duplicate() as Image
	plain.convert(Image.FORMAT_RGBA8)
	var pixels := plain.get_data()
	for at in range(0, pixels.size(), 4):
		if pixels[at + 3] < 20:
			pixels.encode_u32(at, pixels[at + 3] << 24)
	return [plain.get_size(), pixels]
