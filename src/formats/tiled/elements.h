// The parts of a Tiled map, for whatever writes one.
#pragma once

#include "catalog/catalog.h"
#include "core/files.h"
#include "stages/object.h"

namespace seedmap {

/// A <map> with nothing in it yet.
Element map_element(Size size, CellLayout cell);

/// Makes the paths within an element start from `folder`, not from the file `from`.
void redirect_paths(Element& element, const fs::path& from, const fs::path& folder,
                    bool with_images = true);

void add_properties(const Properties& properties, Element& owner);

void add_style(const LayerStyle& style, Element& layer);

/// `global_id` gives each value's number in the file.
void add_cells(const Cells& cells, const std::function<std::int64_t(int value)>& global_id,
               Element& layer);

/// Gives an <object> the place and the size of `object`, in a map that starts at `origin`.
/// `alignment` is that of the tileset which the map refers to for its tile.
void place_object(const Object& object, Cell origin, const Catalog& catalog, CellLayout cell,
                  const std::string& alignment, Element& element);

}  // namespace seedmap
