extends Node2D
## Stands at each place, and gives it a name that is the same on every visit.

const STARTS: Array[String] = ["Ash", "Brack", "Cold", "Dun", "Elder", "Fen", "Harrow", "Oak"]
const ENDS: Array[String] = ["bury", "combe", "ford", "ham", "mere", "stead", "wick"]


func _ready() -> void:
	var place := Seedmap.object_of(self)
	var dice := SeedmapStream.new().labelled(place.id)
	var called := STARTS[dice.pick(STARTS.size())] + ENDS[dice.pick(ENDS.size())]
	$Label.text = "%s %s" % [called, place.type]
