@tool
extends EditorExportPlugin
## Adds each parameter file of the project to an exported game, with all that it reads.
##
## Godot itself leaves out the files that it does not know, and converts those that it does.

const Files := preload("../internal/files.gd")


func _get_name() -> String:
	return "seedmap"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	var wanted: Dictionary[String, bool] = {}
	for path in _files_under("res://"):
		if _is_excluded(path) or not _looks_like_parameters(path):
			continue
		var world := SeedmapWorld.open(path, 0)
		if not world:
			var problem := "%s does not open, so the game lacks the files that it reads." % path
			get_export_platform().add_message(
				EditorExportPlatform.EXPORT_MESSAGE_WARNING, "seedmap", problem
			)
			continue
		for file in world.files + _files_under(path.get_basename() + ".kept"):
			wanted[file] = true
	for file in wanted:
		add_file(Files.exported_copy(file), FileAccess.get_file_as_bytes(file), false)


func _is_excluded(path: String) -> bool:
	for filter in get_export_preset().get_exclude_filter().split(",", false):
		var pattern := filter.strip_edges()
		if path.matchn(pattern) or path.trim_prefix("res://").matchn(pattern):
			return true
	return false


## Opening just any JSON would report errors in files that are none of ours.
static func _looks_like_parameters(path: String) -> bool:
	if path.get_extension().to_lower() != "json" or path.get_base_dir().ends_with(".kept"):
		return false
	var text := FileAccess.get_file_as_bytes(path).get_string_from_ascii()
	return text.contains('"stages"') and text.contains('"kind"')


## Unlike the editor's own list, this has the folders that hold a .gdignore.
static func _files_under(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	if not DirAccess.dir_exists_absolute(folder):
		return found
	for file in DirAccess.get_files_at(folder):
		found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			found.append_array(_files_under(folder.path_join(inner)))
	return found
