// The arrangements in which artists lay out an autotile.
#pragma once

#include "catalog/autotiles/autotile.h"

namespace seedmap::autotiles {

/// Which places of two tiles must agree for them to touch. A blob has both corners and edges.
enum class Joins { Corners, Edges, Blob };

struct Layout {
  enum class Form { Plain, Box, Table, Minitiles, A1, A2, A4 };

  std::string name;
  Form form;
  Joins joins;
  /// In tiles. Zero where the tiles simply follow each other, from one row into the next.
  Size size;
  /// Of a table, row by row.
  std::vector<Mask> masks{};
};

/// A place in a table that holds no tile of the autotile.
constexpr Mask unused_place = -1;

const std::vector<Layout>& layouts();
Names layout_names();
const Layout& layout_of(const Autotile& autotile);

/// The 47 masks in which a corner is inside only between two edges that are, in rising order.
std::vector<Mask> blob_masks();

struct Place {
  int index;
  Mask mask;
};

/// The tiles that are used as they are drawn, in a sheet with so many columns.
std::vector<Place> drawn_places(const Autotile& autotile, int columns);

/// The block that it takes in the sheet; zero where its tiles lie in no block.
Size block_size(const Autotile& autotile);

/// Every tile of the sheet that belongs to it.
std::vector<int> indexes_of(const Autotile& autotile, int columns);

}  // namespace seedmap::autotiles
