// Plain ground: tiles that can cover an area without showing seams.
#pragma once

#include "catalog/detect/looks.h"

namespace seedmap::detect {

/// What a colour most likely shows. A world is best founded on the earlier ones.
enum class Material { Grass, Sand, Dirt, Snow, Stone, Water, Rock, Other, Lava };

Material material_of(const Tone& tone);
std::string name_of(Material material);

/// Whether the two would pass for one terrain, were they mixed.
bool is_same_ground(const Image& first, const Image& second);

/// Whether the two have the same colours in another pattern, as the frames of an animation do.
bool has_same_colors(const Image& first, const Image& second);

/// Whether the tile is opaque and even, and its opposite sides fit.
bool is_ground(const Look& look);

/// The ground that continues these outermost pixels, which are by Side. Of equals, the nearest.
std::optional<int> find_ground(const std::array<Strip, 4>& outer_sides, int near,
                               const SheetLooks& sheet);

/// Tiles that are the ground `plain` with something on it, the nearest to `near` first.
std::vector<int> find_variants(const Image& plain, int near, const SheetLooks& sheet,
                               const std::vector<bool>& taken);

/// Green things that stand free within a tile, such as bushes and small trees. The tileset is a
/// catalog's.
std::vector<int> find_plants(const Tileset& numbered);

}  // namespace seedmap::detect
