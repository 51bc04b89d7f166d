@tool
extends RefCounted
## Keeps the wanted chunks in the scene: workers generate them, and the main thread places them.

const Chunk := preload("chunk.gd")
const Scenery := preload("scenery.gd")

var scenery: Scenery
var chunks: Dictionary[Vector2i, Chunk] = {}

var _map: Seedmap
var _world: SeedmapWorld
## Nearest first.
var _wanted: Array[Vector2i] = []
var _kept: Rect2i
## The chunks that a worker has, or has finished.
var _in_work: Array[Chunk] = []
## What is left to do for one chunk, last first.
var _steps: Array[Callable] = []
var _is_settled := false
var _is_closed := false


func _init(map: Seedmap) -> void:
	_map = map
	_world = map.world
	scenery = Scenery.new(map)


## Both rectangles count chunks. Those outside [param kept] are unloaded.
func want(wanted: Rect2i, kept: Rect2i) -> void:
	var middle := Vector2(wanted.position) + Vector2(wanted.size - Vector2i.ONE) / 2
	var ranked: Array[Vector3i] = []
	for y in range(wanted.position.y, wanted.end.y):
		for x in range(wanted.position.x, wanted.end.x):
			ranked.append(Vector3i(roundi(4 * middle.distance_squared_to(Vector2(x, y))), x, y))
	ranked.sort()
	_wanted.clear()
	for entry in ranked:
		_wanted.append(Vector2i(entry.y, entry.z))
	_kept = kept
	_is_settled = false


## Has the chunks that touch these cells made again.
func renew(cells: Rect2i) -> void:
	for chunk: Chunk in chunks.values():
		chunk.is_stale = chunk.is_stale or chunk.area.intersects(cells)
	_is_settled = false


## The window that holds a cell, if the scene has one that is up to date.
func fresh_window(at: Vector2i) -> SeedmapWindow:
	var chunk: Chunk = chunks.get(at)
	return chunk.shown if chunk and not chunk.is_stale and chunk.task < 0 else null


## Works until [param deadline], in microseconds. If [param waits], it goes on until all is done.
## Planning a chunk takes as long as a step, and so counts as one.
func work(deadline: int, waits: bool) -> void:
	while not _is_settled and not _is_closed:
		if _steps.is_empty():
			_start_workers()
			if not _plan(waits):
				_is_settled = _in_work.is_empty()
				if _is_settled:
					_map.settled.emit()
				return
		else:
			_steps.pop_back().call()
		if not waits and Time.get_ticks_usec() >= deadline:
			return


## No task may outlive the node.
func wait_for_workers() -> void:
	for chunk in _in_work:
		WorkerThreadPool.wait_for_task_completion(chunk.task)
		chunk.task = -1
		chunk.is_stale = true
	_in_work.clear()


func close() -> void:
	_is_closed = true
	_steps.clear()
	wait_for_workers()
	for chunk: Chunk in chunks.values():
		_announce_leaving(chunk)
	scenery.remove(chunks.values())


func _start_workers() -> void:
	while _in_work.size() < maxi(1, _map.threads):
		var chunk := _longest_waiting()
		if not chunk:
			return
		chunk.is_stale = false
		chunk.begun_at = Time.get_ticks_usec()
		var job := chunk.generate.bind(_world, scenery.drawn, _map.scenes.duplicate())
		chunk.task = WorkerThreadPool.add_task(job)
		_in_work.append(chunk)


## New chunks go first. The others take turns, or a running tick would renew only the nearest.
func _longest_waiting() -> Chunk:
	var oldest: Chunk = null
	for at in _wanted:
		if not chunks.has(at):
			chunks[at] = Chunk.new(at, _world.chunk_side)
			return chunks[at]
		var chunk := chunks[at]
		if chunk.is_stale and chunk.task < 0 and (not oldest or chunk.begun_at < oldest.begun_at):
			oldest = chunk
	return oldest


## Finds the next steps, if there are any. Unloading goes first, so that chunks cannot pile up.
func _plan(waits: bool) -> bool:
	var chunk := _first_unwanted()
	if chunk:
		_steps = [_announce_leaving.bind(chunk)]
		_steps.append_array(scenery.steps_for(chunk, null))
		_steps.append(_forget.bind(chunk))
	else:
		chunk = _take_finished(waits)
		if not chunk:
			return false
		# One that cannot be generated has said why, and is left empty.
		_steps = scenery.steps_for(chunk, chunk.made)
		chunk.shown = chunk.made
		_steps.append(_announce_arrival.bind(chunk))
	_steps.reverse()
	return true


## A stale chunk is not kept, since only the wanted ones are made again.
func _first_unwanted() -> Chunk:
	for chunk: Chunk in chunks.values():
		var is_kept := _kept.has_point(chunk.at) and (not chunk.is_stale or _wanted.has(chunk.at))
		if not is_kept and chunk.task < 0:
			return chunk
	return null


func _take_finished(waits: bool) -> Chunk:
	for chunk in _in_work:
		if waits or WorkerThreadPool.is_task_completed(chunk.task):
			WorkerThreadPool.wait_for_task_completion(chunk.task)
			chunk.task = -1
			_in_work.erase(chunk)
			return chunk
	return null


func _forget(chunk: Chunk) -> void:
	chunks.erase(chunk.at)


func _announce_arrival(chunk: Chunk) -> void:
	if chunk.shown and not chunk.is_loaded:
		chunk.is_loaded = true
		_map.chunk_loaded.emit(chunk.at, chunk.shown)


func _announce_leaving(chunk: Chunk) -> void:
	if chunk.is_loaded:
		chunk.is_loaded = false
		_map.chunk_unloading.emit(chunk.at)
