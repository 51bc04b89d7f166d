// Gathers tiles, and saves them as a sheet with its Tiled tileset.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "canvas.h"

namespace art {

/// Colour names clockwise from the top edge, as in Tiled; empty where the set does not look.
using WangLabels = std::array<std::string, 8>;

struct Tile {
  Canvas picture{};
  std::string name{};
  std::string tag{};
  WangLabels labels{};
  int weight = 1;
  Point footprint{1, 1};
};

/// For each label that belongs to a Wang set, the name of its colour there.
using WangColors = std::map<std::string, std::string>;

class Tileset {
 public:
  /// `wang_type` is "corner", "edge" or "mixed", or empty for loose props.
  explicit Tileset(std::string name, std::string wang_type = "");

  /// A tile that repeats an earlier one only adds to its weight.
  void add(const Tile& tile);
  /// A picture of several tiles stays in one piece on the sheet, and gets a footprint.
  void add_prop(const std::string& name, const Canvas& picture);
  /// One of several props that have no names, and share a tag.
  void add_variant(const std::string& tag, const Canvas& picture);
  /// A set of the tiles with these labels. Without any, the sheet is one set of all its tiles.
  void add_wang_set(const std::string& name, const WangColors& colors);
  void save(const std::filesystem::path& folder) const;

 private:
  [[nodiscard]] int first_gap(Point cells) const;

  std::string name_;
  std::string wang_type_;
  std::map<std::string, WangColors> wang_sets_;
  std::map<int, Tile> tiles_;  // by index on the sheet
};

}  // namespace art
