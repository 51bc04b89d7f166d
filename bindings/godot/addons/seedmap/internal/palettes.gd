@tool
extends RefCounted
## Chooses the tile that stands for each value of each layer: the game's own, or else a built one.

const AtlasTile := preload("atlas_tile.gd")
const BuiltTiles := preload("built_tiles.gd")
const OwnTiles := preload("own_tiles.gd")
## A field is drawn in 256 greys, so its lower bits are dropped.
const FIELD_MASK := 0xff00

var _world: SeedmapWorld
var _built: BuiltTiles
var _own: OwnTiles
## By id. All layers of tiles and objects share them.
var _sprites: Dictionary[int, Dictionary] = {}
var _tiles: Dictionary[int, AtlasTile] = {}
var _by_tile_set: Dictionary[TileSet, Dictionary] = {}


func _init(world: SeedmapWorld) -> void:
	_world = world
	_built = BuiltTiles.new(world)
	_own = OwnTiles.new(world)


## By value. [param preferred] may be null.
func of_layer(layer: String, preferred: TileSet) -> Dictionary[int, AtlasTile]:
	match _world.layers[layer].type:
		"classes":
			return _built.add(_sprites_of(layer, range(_world.layers[layer].classes.size())))
		"field":
			return _built.add(_sprites_of(layer, range(0, FIELD_MASK + 1, 256)))
	if _sprites.is_empty():
		_sprites = _sprites_of(layer, _world.tiles.keys())
		_tiles = _own.by_origin(_sprites)
		var others := _sprites.duplicate()
		for id in _tiles:
			others.erase(id)
		_tiles.merge(_built.add(others))
	if not preferred:
		return _tiles
	if not _by_tile_set.has(preferred):
		_by_tile_set[preferred] = _preferring(preferred)
	return _by_tile_set[preferred]


func _preferring(tile_set: TileSet) -> Dictionary[int, AtlasTile]:
	var is_in_it := func(tile: AtlasTile) -> bool: return tile and tile.tile_set == tile_set
	if _tiles.values().any(is_in_it) or not _own.fits(tile_set):
		return _tiles
	var found := _own.by_picture(tile_set, _sprites)
	if found.is_empty():
		push_warning(
			"the TileSet %s has the pixels of none of the world's tiles; is its texture compressed?"
			% tile_set.resource_path
		)
	found.merge(_tiles)
	return found


func _sprites_of(layer: String, values: Array) -> Dictionary[int, Dictionary]:
	var sprites: Dictionary[int, Dictionary] = {}
	for value: int in values:
		sprites[value] = _world.sprite(layer, value)
	return sprites
