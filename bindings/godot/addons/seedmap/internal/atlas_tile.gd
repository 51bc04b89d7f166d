@tool
extends RefCounted
## A tile of a TileSet, as [method TileMapLayer.set_cell] takes it.

const AtlasTile := preload("atlas_tile.gd")
const _H := TileSetAtlasSource.TRANSFORM_FLIP_H
const _V := TileSetAtlasSource.TRANSFORM_FLIP_V
const _T := TileSetAtlasSource.TRANSFORM_TRANSPOSE
## By the quarter turns anticlockwise, plus 4 if the tile is then mirrored.
const _FLAGS: Array[int] = [0, _T | _V, _H | _V, _T | _H, _H, _T | _V | _H, _V, _T]

var tile_set: TileSet
var source: int
var place: Vector2i
var alternative: int


func _init(of_set: TileSet, of_source: int, at: Vector2i, of_alternative := 0) -> void:
	tile_set = of_set
	source = of_source
	place = at
	alternative = of_alternative


func turned(orientation: int) -> AtlasTile:
	return AtlasTile.new(tile_set, source, place, alternative | _FLAGS[orientation])


func atlas() -> TileSetAtlasSource:
	if not tile_set.has_source(source):
		return null
	return tile_set.get_source(source) as TileSetAtlasSource


func exists() -> bool:
	var own := atlas()
	return own and own.has_tile(place) and own.has_alternative_tile(place, alternative)


func data() -> TileData:
	return atlas().get_tile_data(place, alternative & ~(_H | _V | _T))


## Whether its picture reaches past its cell, so that the order of drawing matters.
func overhangs() -> bool:
	var size := atlas().get_tile_texture_region(place).size
	var room := tile_set.tile_size
	return size.x > room.x or size.y > room.y or data().texture_origin != Vector2i.ZERO
