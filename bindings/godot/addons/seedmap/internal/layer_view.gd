@tool
extends RefCounted
## Shows one layer's cells. A TileMapLayer has one TileSet, so any further one gets a child.

const AtlasTile := preload("atlas_tile.gd")
const LayerView := preload("layer_view.gd")
## Cells along a side. The first is that of Godot's quadrants.
const _SLICE := 16
const _SMALL_SLICE := 8

var node: TileMapLayer

## Whether the node is ours, and not one that the game brought.
var _is_made: bool
var _brushes: Dictionary[TileSet, SeedmapNativeBrush] = {}
var _targets: Dictionary[TileSet, TileMapLayer] = {}
## It paints nothing, and only knows which tiles overhang.
var _overhanging := SeedmapNativeBrush.new()
var _had_tile_set: bool
## Whether its tiles keep their collision and navigation.
var _is_solid := true


func _init(of_node: TileMapLayer, is_made: bool, palette: Dictionary[int, AtlasTile]) -> void:
	node = of_node
	_is_made = is_made
	_had_tile_set = node.tile_set != null
	for value in palette:
		var tile := palette[value]
		if not tile:
			continue
		if not _brushes.has(tile.tile_set):
			_brushes[tile.tile_set] = SeedmapNativeBrush.new()
		_brushes[tile.tile_set].add_tile(value, tile.source, tile.place, tile.alternative)
		if tile.overhangs():
			_overhanging.add_tile(value, tile.source, tile.place, tile.alternative)


## A view beside this one, for the cells that lie under a walkway and so are only pictures.
func for_covered_cells(palette: Dictionary[int, AtlasTile]) -> LayerView:
	var view := LayerView.new(_add_child(), true, palette)
	view._is_solid = false
	return view


## The game may free a layer that it does not want.
func is_there() -> bool:
	return is_instance_valid(node)


## Gets ready to paint these values.
func prepare(values: PackedInt32Array) -> void:
	if not is_there():
		return
	for tile_set in _brushes:
		if not _targets.has(tile_set) and _brushes[tile_set].has_any(values):
			_add_target(tile_set)
	# Otherwise Godot draws column by column, and a wide tile may cover one that stands before it.
	if _is_made and not node.y_sort_enabled and _overhanging.has_any(values):
		node.y_sort_enabled = true
		for target: TileMapLayer in _targets.values():
			target.y_sort_enabled = true


## How many cells along each side to paint at a time.
func slice_side() -> int:
	for tile_set in _targets:
		if _has_shapes(tile_set) or is_there() and node.y_sort_enabled:
			return _SMALL_SLICE
	return _SLICE


## [param part] counts from the corner of [param area].
func paint(area: Rect2i, part: Rect2i, before: PackedInt32Array, after: PackedInt32Array) -> void:
	if not is_there():
		return
	for tile_set in _targets:
		var target := _targets[tile_set]
		if _brushes[tile_set].paint(target, area, part, before, after):
			# Left to the end of the frame, this would escape the frame's budget.
			target.update_internals()


func remove() -> void:
	if not is_there():
		return
	for target: TileMapLayer in _targets.values():
		if target != node:
			_discard(target)
	if _is_made:
		_discard(node)
		return
	node.clear()
	if not _had_tile_set:
		node.tile_set = null


## This may run in a callback of the physics, where no node may leave the tree.
static func _discard(target: TileMapLayer) -> void:
	target.name = "discarded"
	target.clear()
	target.queue_free()


func _add_child() -> TileMapLayer:
	var child := TileMapLayer.new()
	child.y_sort_enabled = node.y_sort_enabled
	child.self_modulate = node.self_modulate
	child.use_parent_material = true
	node.add_child(child)
	return child


func _add_target(tile_set: TileSet) -> void:
	var target := node
	if node.tile_set and node.tile_set != tile_set:
		target = _add_child()
	_targets[tile_set] = target
	target.tile_set = tile_set
	target.physics_quadrant_size = mini(target.physics_quadrant_size, _SMALL_SLICE)
	if _is_made or target != node:
		_enable_what_is_used(tile_set)
		tile_set.changed.connect(_enable_what_is_used.bind(tile_set))


## Godot goes through all cells for each of these, even if the TileSet has nothing of the kind.
func _enable_what_is_used(tile_set: TileSet) -> void:
	if not is_there():
		return
	var target := _targets[tile_set]
	target.collision_enabled = _is_solid and tile_set.get_physics_layers_count() > 0
	target.navigation_enabled = _is_solid and tile_set.get_navigation_layers_count() > 0
	target.occlusion_enabled = tile_set.get_occlusion_layers_count() > 0


static func _has_shapes(tile_set: TileSet) -> bool:
	return tile_set.get_physics_layers_count() + tile_set.get_navigation_layers_count() > 0
