extends "suite.gd"
## Only for the exported game, which runs the other tests too.


func test_the_game_has_neither_the_plain_files_nor_what_was_excluded() -> void:
	for file: String in ["own.png", "own.tres", "ignored/island.json"]:
		check(not FileAccess.file_exists("res://worlds/" + file), file)
	check(SeedmapWorld.Files.has_exported_copies(), "it has the copies")
	check(SeedmapWorld.open("res://worlds/unreleased.json", 1) == null, "it is left out")
	check_reported("neither a file nor a preset")
