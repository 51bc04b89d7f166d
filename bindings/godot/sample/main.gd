extends Node2D
## Walks the continent. It edits the world, saves and loads it, and finds the nearest town.

const SPEED := 240.0
const SLOT := "user://slot.json"
const HELP := "Arrows: walk    Space: farm    T: travel to a town    S: save    L: load"

@onready var map: Seedmap = $Seedmap
@onready var player: Node2D = $Player


func _ready() -> void:
	travel_to_town()


func _process(delta: float) -> void:
	var step := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * SPEED * delta
	for part: Vector2 in [Vector2(step.x, 0), Vector2(0, step.y)]:
		if can_stand_on(map.local_to_cell(player.position + part)):
			player.position += part
	$Hud/Status.text = "%s\n%s" % [HELP, here()]


func _unhandled_key_input(event: InputEvent) -> void:
	match (event as InputEventKey).keycode if event.is_pressed() else KEY_NONE:
		KEY_SPACE:
			var is_sheep := map.world.stream("farming").chance(0.3)
			map.world.edit("decor", here(), "flock" if is_sheep else "bush")
		KEY_T:
			travel_to_town()
		KEY_S:
			map.world.game = {"x": here().x, "y": here().y}
			map.world.save(SLOT)
		KEY_L:
			var saved := SeedmapWorld.from_save(SLOT)
			if saved:
				map.world = saved
				go_to(Vector2i(saved.game.x, saved.game.y))


func here() -> Vector2i:
	return map.local_to_cell(player.position)


func can_stand_on(cell: Vector2i) -> bool:
	return map.value_at("water", cell) == "none" or map.value_at("roads", cell) == "bridge"


func travel_to_town() -> void:
	for town in map.world.locate("places", here(), "town", 2):
		if town.cell != here():
			go_to(town.cell)
			return


func go_to(cell: Vector2i) -> void:
	player.position = map.cell_to_local(cell)
	map.finish()
