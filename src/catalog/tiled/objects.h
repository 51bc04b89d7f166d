// Spells out what the objects of a Tiled map take from their templates and their tiles.
#pragma once

#include "catalog/assets.h"
#include "catalog/drawn_object.h"
#include "catalog/tileset.h"

namespace seedmap {

/// Afterwards each <object> of the map, in any group, has what its template gives it, and its class
/// as "type". One with a tile has that tile's class if it has none, or failing that its name, and
/// the place that it would have if its tileset set no alignment. The offsets of its groups are
/// added to its place. `map` is the file at `path`.
void complete_objects(Element& map, const fs::path& path, Assets& assets);

/// Of an <object> that was completed, without its tile.
DrawnObject drawn_object(const Element& object, CellLayout cell);

/// Gives a tile's <object> the place that shows it where it was, when its tileset's object
/// alignment changes. An empty one is Tiled's default: bottom left, or bottom in an isometric map.
void realign_object(const std::string& from, const std::string& to, CellLayout cell,
                    Element& object);

}  // namespace seedmap
