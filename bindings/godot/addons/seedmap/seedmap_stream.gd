@tool
class_name SeedmapStream
extends RefCounted
## Random numbers for gameplay, equal to those of [code]seedmap rng[/code].
##
## A draw with bad arguments reports an error, gives 0 or false, and does not move the stream on.

var stream_seed: int:
	get:
		return _native.get_seed()
## How many draws have been spent.
var position: int:
	get:
		return _native.get_position()
	set(value):
		_native.set_position(value)

var _native := SeedmapNativeStream.new()


func _init(from_seed := 0, at_position := 0) -> void:
	_native.set_seed(from_seed)
	position = at_position


## A stream of its own for one purpose.
func labelled(label: String) -> SeedmapStream:
	return SeedmapStream.new(_native.labelled_seed(label))


## 32 random bits.
func next() -> int:
	return _native.next()


## Both ends are included.
func integer(low: int, high: int) -> int:
	return _or_zero(_native.integer(low, high))


func chance(probability: float) -> bool:
	return _native.chance(probability) == true


## An index below [param count].
func pick(count: int) -> int:
	return _or_zero(_native.pick(count))


## An index into [param weights].
func weighted_pick(weights: PackedFloat64Array) -> int:
	return _or_zero(_native.weighted_pick(weights))


## Such as [code]"2d6+1"[/code].
func roll(dice: String) -> int:
	return _or_zero(_native.roll(dice))


func shuffle(items: Array) -> void:
	for left in range(items.size(), 1, -1):
		var other := pick(left)
		var last: Variant = items[left - 1]
		items[left - 1] = items[other]
		items[other] = last


static func _or_zero(result: Variant) -> int:
	return 0 if result == null else result
