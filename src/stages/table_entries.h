// Keys that the tables of several kinds have in common: dice, floors, properties and a weight.
#pragma once

#include "catalog/property.h"
#include "params/fields.h"
#include "params/floor_range.h"
#include "params/value.h"
#include "random/dice.h"

namespace seedmap {

Type dice_type();
Dice read_dice(const Value& text);

Field floors_field();
FloorRange read_floors(const Value& entry);

/// Of a text, a number, true or false.
Property read_property(const Value& written);

Field own_properties_field();
/// `taken` are those that the stage sets, besides the ones that all objects may have.
Properties read_own_properties(const Value& entry, const Names& taken);

/// The entry's "weight", or the entry itself if it is only that.
Weight read_entry_weight(const Value& entry);

}  // namespace seedmap
