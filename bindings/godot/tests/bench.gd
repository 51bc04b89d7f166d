extends "suite.gd"
## Prints the tables of docs/performance.md.

const Chunk := preload("res://addons/seedmap/internal/chunk.gd")
const Scenery := preload("res://addons/seedmap/internal/scenery.gd")
const TERRAINS := "res://terrain_modes/topdown_example/topdown_example.tscn"
## Neighbours, as a game asks for them.
const CHUNKS := Vector2i(8, 4)
## So many chunks apart, they share no work.
const FAR := 10
const FRAMES := 900
## In pixels a frame, at 60 frames a second.
const STEP := Vector2(8, 4)


class TimedMap:
	extends Seedmap

	var times: Array[float] = []
	## Without the time in which the system ran something else in this thread's place.
	var own_times: Array[float] = []

	func _process(delta: float) -> void:
		var used := processor_time()
		var start := Time.get_ticks_usec()
		super(delta)
		# This comes after whatever the engine has put off until the end of the frame's scripts.
		_note.call_deferred(start, used)

	func _note(start: int, used: float) -> void:
		times.append((Time.get_ticks_usec() - start) / 1000.0)
		own_times.append(minf(times.back(), processor_time() - used))

	## Of this thread, in milliseconds. Linux brings the figure up to date when the thread sleeps.
	static func processor_time() -> float:
		OS.delay_usec(1)
		var figures := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
		return figures.get_slice(" ", 0).to_int() / 1e6


func _ready() -> void:
	if ResourceLoader.exists(TERRAINS):
		print("| terrain set | apart | Godot, ms | seedmap, ms | of which generating | lead |")
		print("|---|--:|--:|--:|--:|--:|")
		for mode: String in ["Corners", "Sides", "CornersAndSides"]:
			_compare_terrains(mode + "TileMap", 1)
			_compare_terrains(mode + "TileMap", FAR)
		print()
	print("| world | chunks | median, ms | 99th percentile | slowest | by the clock | gaps |")
	print("|---|--:|--:|--:|--:|--:|--:|")
	Engine.max_fps = 60
	for parameters: String in ["overworld", "continent", "res://worlds/own.json"]:
		await _stream(parameters)
	get_tree().quit()


## Both fill the same chunks with the same layout, on this thread, until the layer is ready to draw.
func _compare_terrains(tileset: String, apart: int) -> void:
	var map := Seedmap.new()
	map.parameters = "res://terrains.json"
	map.overrides = ["ground.tileset=" + tileset]
	map.process_mode = Node.PROCESS_MODE_DISABLED
	add_child(map)
	var layouts := SeedmapWorld.open(map.parameters, 0, ["layers=layout"])
	var scenery := Scenery.new(map)
	var solved := TileMapLayer.new()
	add_child(solved)
	var theirs: Array[float] = []
	var ours: Array[float] = []
	var making: Array[float] = []
	for at in cells_of(Rect2i(Vector2i.ZERO, CHUNKS)):
		var chunk := Chunk.new(at * apart, 32)
		var start := TimedMap.processor_time()
		chunk.generate(map.world, scenery.drawn, {})
		making.append(_since(start))
		for step in scenery.steps_for(chunk, chunk.made):
			step.call()
		ours.append(_since(start))

		solved.tile_set = scenery.views["ground"].node.tile_set
		var wanted := _cells_by_terrain(layouts, chunk.area, solved.tile_set)
		start = TimedMap.processor_time()
		for terrain in wanted:
			solved.set_cells_terrain_connect(wanted[terrain], 0, terrain)
		solved.update_internals()
		theirs.append(_since(start))
	var placed := scenery.views["ground"].node.get_used_cells().size()
	assert(placed == ours.size() * 1024, "only %d cells were placed" % placed)
	var figures := [_mean(theirs), _mean(ours), _mean(making), _mean(theirs) / _mean(ours)]
	print("| %s | %d | %.1f | %.2f | %.2f | %.0f× |" % ([tileset, apart] + figures))
	map.free()
	solved.free()


func _cells_by_terrain(
	layouts: SeedmapWorld, area: Rect2i, tile_set: TileSet
) -> Dictionary[int, Array]:
	var terrains := {}
	for terrain in tile_set.get_terrains_count(0):
		terrains[tile_set.get_terrain_name(0, terrain)] = terrain
	var window := layouts.window(area)
	var cells: Dictionary[int, Array] = {}
	for cell in cells_of(area):
		var called := layouts.value_name("layout", window.cells["layout"][window.index_of(cell)])
		cells.get_or_add(terrains[called], [] as Array[Vector2i]).append(cell)
	return cells


func _stream(parameters: String) -> void:
	var map := TimedMap.new()
	map.parameters = parameters
	map.world_seed = 12345
	map.follow = Marker2D.new()
	map.add_child(map.follow)
	add_child(map)
	map.finish()
	var loaded: Array[Vector2i] = []
	map.chunk_loaded.connect(
		func(chunk: Vector2i, _window: SeedmapWindow) -> void: loaded.append(chunk)
	)
	var gaps := 0
	var reach := get_viewport_rect().size / 2
	for frame in FRAMES:
		map.follow.position += STEP
		await get_tree().process_frame
		var is_shown := func(corner: Vector2) -> bool:
			var cell := map.local_to_cell(map.follow.position + corner * reach)
			return map.is_loaded(map.chunk_of(cell))
		gaps += int(not [Vector2(1, 1), Vector2(1, -1), Vector2(-1, 1)].all(is_shown))
	var own := map.own_times
	var figures := [_rank(own, 0.5), _rank(own, 0.99), own.max(), map.times.max(), gaps]
	print("| %s | %d | %.2f | %.2f | %.2f | %.2f | %d |" % ([parameters, loaded.size()] + figures))
	map.queue_free()


static func _since(start: float) -> float:
	return TimedMap.processor_time() - start


static func _mean(times: Array[float]) -> float:
	return times.reduce(func(sum: float, time: float) -> float: return sum + time) / times.size()


static func _rank(times: Array[float], share: float) -> float:
	times.sort()
	return times[int(times.size() * share)]
