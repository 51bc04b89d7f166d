@tool
extends RefCounted
## Puts chunks into the scene and takes them out, in steps that each take a small part of a frame.

const Chunk := preload("chunk.gd")
const LayerView := preload("layer_view.gd")
const Names := preload("names.gd")
const Palettes := preload("palettes.gd")

var views: Dictionary[String, LayerView] = {}
## By each layer that is shown, the walkways above it.
var drawn: Dictionary[String, Array] = {}

var _map: Seedmap


func _init(map: Seedmap) -> void:
	_map = map
	var world := map.world
	var palettes := Palettes.new(world)
	var has_tiles := world.layers.values().any(
		func(about: Dictionary) -> bool: return about.type == "tiles"
	)
	var children := _children_by_layer()
	_check_scenes()
	var below: Node = null
	var walkways := _known_walkways()
	for layer in world.layers:
		walkways.erase(layer)
		var own: TileMapLayer = children.get(layer.validate_node_name())
		# The plain colours of classes and fields would hide the art, or lie beneath it for nothing.
		if has_tiles and not own and world.layers[layer].type in ["classes", "field"]:
			continue
		var node := _node_for(layer, own, below)
		var palette := palettes.of_layer(layer, node.tile_set)
		views[layer] = LayerView.new(node, node != own, palette)
		drawn[layer] = walkways.keys()
		if walkways:
			views[Chunk.covered(layer)] = views[layer].for_covered_cells(palette)
		below = own if own else node


## From what the chunk shows to [param window], which is null if the chunk is to go.
func steps_for(chunk: Chunk, window: SeedmapWindow) -> Array[Callable]:
	var steps: Array[Callable] = []
	for layer in views:
		var before: PackedInt32Array = chunk.painted.get(layer, chunk.blank())
		var after := chunk.to_paint[layer] if window else chunk.blank()
		if before != after:
			steps.append_array(_painting_steps(views[layer], chunk.area, before, after))
			chunk.painted[layer] = after
	var gone := chunk.nodes.duplicate()
	if window:
		for object in window.objects:
			if Chunk.scene_for(object, _map.scenes):
				gone.erase([object.layer, object.id])
				steps.append(_spawn.bind(chunk, object))
	for key: Array in gone:
		steps.push_front(_despawn.bind(chunk, key))
	return steps


## Takes the chunks out at once, with the nodes that were made for them.
func remove(chunks: Array[Chunk]) -> void:
	for chunk in chunks:
		for key: Array in chunk.nodes:
			if _is_ours(chunk, key):
				chunk.nodes[key].queue_free()
	for view: LayerView in views.values():
		view.remove()


## The game's own TileMapLayers, by the node names of their layers. It warns of near misses.
func _children_by_layer() -> Dictionary[String, TileMapLayer]:
	var found: Dictionary[String, TileMapLayer] = {}
	var known := _map.world.layers.keys().map(
		func(layer: String) -> String: return layer.validate_node_name()
	)
	for child in _map.get_children():
		if child.is_queued_for_deletion():
			continue
		var called := String(child.name)
		var layer := Names.find(called, known)
		var is_near := func(other: String) -> bool:
			return other.to_lower().similarity(called.to_lower()) >= 0.5
		if child is not TileMapLayer:
			if layer:
				push_warning('the child "%s" is no TileMapLayer, so it is not used' % called)
		elif layer:
			if called == layer or not found.has(layer):
				found[layer] = child
		elif child.get_used_cells().is_empty() and known.any(is_near):
			push_warning("a child stays empty: " + Names.unknown("layer", called, known))
	return found


func _known_walkways() -> Dictionary[String, bool]:
	var found: Dictionary[String, bool] = {}
	var layers := _map.world.layers
	for wanted in _map.walkways:
		var layer := Names.find(wanted, layers.keys())
		if not layer:
			push_error("walkways: " + Names.unknown("layer", wanted, layers.keys()))
		elif layers[layer].type == "field":
			push_error('walkways: "%s" is a field, which has no empty cells' % layer)
		else:
			found[layer] = true
	return found


## A released game is spared this, since listing the names reads the world's files again.
func _check_scenes() -> void:
	if _map.scenes.is_empty() or not OS.is_debug_build():
		return
	var known := Array(_map.world.object_names())
	for key in _map.scenes:
		if not Names.find(key, known):
			push_warning("scenes: " + Names.unknown("object", key, known))


func _node_for(layer: String, own: TileMapLayer, below: Node) -> TileMapLayer:
	if own and not Engine.is_editor_hint():
		return own
	var node := TileMapLayer.new()
	if own:
		# The editor would save the cells of the game's own node with the scene.
		node.tile_set = own.tile_set
		node.y_sort_enabled = own.y_sort_enabled
		node.use_parent_material = true
		own.add_child(node)
		return node
	var about := _map.world.layers[layer]
	# In the editor the name stays free, for a child that is yet to be added.
	if not Engine.is_editor_hint():
		node.name = layer.validate_node_name()
	node.position = Vector2(about.offset[0], about.offset[1])
	node.self_modulate = Color(about.tint)
	node.visible = not about.hidden
	node.use_parent_material = true
	_map.add_child(node)
	# The node's other children, such as a player, stay on top.
	_map.move_child(node, below.get_index() + 1 if below else 0)
	return node


static func _painting_steps(
	view: LayerView, area: Rect2i, before: PackedInt32Array, after: PackedInt32Array
) -> Array[Callable]:
	var steps: Array[Callable] = []
	view.prepare(after)
	var side := view.slice_side()
	var whole := Rect2i(Vector2i.ZERO, area.size)
	for y in range(0, area.size.y, side):
		for x in range(0, area.size.x, side):
			var part := Rect2i(x, y, side, side).intersection(whole)
			steps.append(view.paint.bind(area, part, before, after))
	return steps


func _spawn(chunk: Chunk, object: SeedmapObject) -> void:
	var key := [object.layer, object.id]
	if chunk.nodes.has(key):
		# What the game has freed stays away until the chunk is loaded anew.
		if is_instance_valid(chunk.nodes[key]):
			_refresh(chunk.nodes[key], object)
		return
	var scene := Chunk.scene_for(object, _map.scenes)
	if not scene or not views[object.layer].is_there():
		return
	var node := scene.instantiate()
	if not node:
		return
	chunk.nodes[key] = node
	if node is Node2D or node is Control:
		var last := object.area.end - Vector2i.ONE
		node.position = (_map.cell_to_local(object.cell) + _map.cell_to_local(last)) / 2
	_hand_over(node, object, object.properties.keys())
	views[object.layer].node.add_child(node)
	_map.object_spawned.emit(node, object)


func _despawn(chunk: Chunk, key: Array) -> void:
	if _is_ours(chunk, key):
		var node: Node = chunk.nodes[key]
		node.get_parent().remove_child(node)
		node.queue_free()
	chunk.nodes.erase(key)


## What the game has moved to another parent is the game's.
func _is_ours(chunk: Chunk, key: Array) -> bool:
	var node: Variant = chunk.nodes[key]
	var view := views[key[0]]
	return is_instance_valid(node) and view.is_there() and node.get_parent() == view.node


## What the game has since done to the node's other variables stays.
static func _refresh(node: Node, object: SeedmapObject) -> void:
	var known: Dictionary = node.get_meta(&"seedmap_properties")
	var is_new := func(key: String) -> bool:
		return not is_same(known.get(key), object.properties[key])
	_hand_over(node, object, object.properties.keys().filter(is_new))


## Only a script's own variables are set, so that a property called "name" or "scale" does no harm.
static func _hand_over(node: Node, object: SeedmapObject, keys: Array) -> void:
	node.set_meta(&"seedmap_object", object)
	node.set_meta(&"seedmap_properties", object.properties.duplicate())
	var script := node.get_script() as Script
	if not script:
		return
	for variable in script.get_script_property_list():
		if variable.name in keys:
			node.set(variable.name, object.properties[variable.name])
