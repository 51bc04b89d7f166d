extends Node
## Runs each method test_* of the scripts that are named after "--", such as cells_test.

const Suite := preload("suite.gd")


func _ready() -> void:
	var reports := Suite.Reports.new()
	OS.add_logger(reports)
	var failed := 0
	var passed := 0
	for file in OS.get_cmdline_user_args():
		var script: GDScript = load("res://%s.gd" % file)
		if not script or not script.can_instantiate():
			failed += 1
			continue
		for method in script.get_script_method_list():
			if not method.name.begins_with("test_"):
				continue
			var suite: Suite = script.new()
			suite.reports = reports
			add_child(suite)
			await suite.call(method.name)
			# The test may have ended within a signal of one of its nodes.
			await get_tree().process_frame
			var problems := suite.problems()
			suite.free()
			problems.append_array(reports.take())
			print(
				"FAILED " if problems else "ok     ",
				method.name.trim_prefix("test_").replace("_", " ")
			)
			for problem in problems.slice(0, 10):
				print("       ", problem)
			failed += 1 if problems else 0
			passed += 0 if problems else 1
	OS.remove_logger(reports)
	print("%d passed, %d failed" % [passed, failed])
	get_tree().quit(0 if passed and not failed else 1)
