@tool
extends Node2D
## Run by opening editor_check.tscn in the editor: the preview shows, and is not saved.


func _ready() -> void:
	if "editor_check" not in OS.get_cmdline_user_args():
		return
	var map: Seedmap = $Seedmap
	await map.settled
	var ground := map.tile_map_layer("ground")
	var shows: bool = ground.get_used_cells() and ground.tile_set == $Seedmap/ground.tile_set
	var scene := PackedScene.new()
	scene.pack(self)
	ResourceSaver.save(scene, "user://saved.tscn")
	var text := FileAccess.get_file_as_string("user://saved.tscn")
	var is_clean := text.count("[node ") == 3 and not text.contains("tile_map_data")
	print("ok    " if shows else "FAILED", " the editor shows a preview")
	print("ok    " if is_clean else "FAILED", " the preview is not saved with the scene")
	get_tree().quit(0 if shows and is_clean else 1)
