// Writes Tiled's files and checks maps against them, sharing no code with the catalog.
#pragma once

#include <set>

#include "support/scratch.h"

namespace seedmap::test {

/// The terrains at a tile's top, top right and so on clockwise; 0 is unset.
using Wang = std::array<int, 8>;
using WangTiles = std::vector<Wang>;

/// Every tile with one of two terrains at each corner (`first` is 1) or each edge (`first` is 0).
WangTiles all_wang_tiles(int first, int one, int other);

/// Writes set.png and returns a .tsx for it, with the terrains a, b and c. The tiles have 3 x 3
/// pixels. The red of the outer ones is the terrain there, and the green of all is the index.
std::string draw_wang_set(const Scratch& folder, const std::string& type, const WangTiles& tiles);

/// The terrains that the tiles of such a set show in a layer. An empty cell has none.
Grid<Wang> shown_terrains(const Map& map, std::size_t layer);

/// The terrains that a .tsx or .tmx gives a layer's tiles, in the named set or else the first.
Grid<Wang> listed_terrains(const Map& map, std::size_t layer, const fs::path& file,
                           const std::string& set = "");

int mismatched_sides(const Grid<Wang>& cells);

/// A map of one layer, called Ground.
std::string tmx_text(const std::string& tileset, int width, const std::vector<std::uint32_t>& ids);

/// A layer's tiles side by side. They must be squares of `side` pixels.
Image picture_of(const Map& map, std::size_t layer, int side);

/// The windows of `size` cells in a picture with `side` pixels to a cell, and in its mirror images
/// and turns as far as `symmetry` has them.
std::set<std::string> windows_of(const Image& picture, Size size, int side = 1, int symmetry = 1,
                                 bool wraps = false);

}  // namespace seedmap::test
