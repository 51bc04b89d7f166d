extends SceneTree
## Plays the sample with its keys. Given a path after "--", it saves a screenshot there instead.


func _initialize() -> void:
	var game: Node2D = load("res://main.tscn").instantiate()
	root.add_child(game)
	await process_frame
	if OS.get_cmdline_user_args():
		await RenderingServer.frame_post_draw
		quit(root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0]))
		return
	var town: Vector2i = game.here()
	Input.action_press("ui_down")
	await create_timer(0.5).timeout
	Input.action_release("ui_down")
	await process_frame
	var garden: Vector2i = game.here()
	for key: Key in [KEY_SPACE, KEY_S, KEY_T]:
		_press(key)
	var has_travelled: bool = game.here() != garden
	_press(KEY_L)
	var is_restored: bool = game.here() == garden and game.map.world.stream("farming").position == 1
	var is_farmed: bool = game.map.value_at("decor", garden) in ["props/bush", "props/flock"]
	var works := garden.y > town.y and has_travelled and is_restored and is_farmed
	print("ok    " if works else "FAILED", " the sample walks, edits, travels, saves and loads")
	quit(0 if works else 1)


func _press(key: Key) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = true
	root.push_input(event)
