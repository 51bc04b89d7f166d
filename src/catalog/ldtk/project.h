// What an LDtk project defines: its sheets, its layers and their rules.
//
// An IntGrid layer holds a small number in each cell, such as 1 for a wall. An auto-layer has rules
// that place tiles by the numbers of an IntGrid layer, which may be itself.
#pragma once

#include <map>

#include "catalog/assets.h"
#include "random/stream.h"

namespace seedmap::ldtk {

constexpr int opaque = 255;

/// What LDtk calls a tileset.
struct Sheet {
  int uid;
  std::string name;
  /// Empty for LDtk's own icons.
  fs::path image;
  /// In pixels.
  Size size;
  int tile_side;
  int spacing;
  int padding;
  /// By tile.
  std::map<int, Names> tags{};

  /// A tile that the image's edge cuts counts too.
  Size tile_counts() const;
};

struct GridValue {
  int value;
  /// Its number as text, unless it was given a name.
  std::string name;
  Rgba color;
  int group;
};

/// Limits a rule to the half of the world where a noise is high.
struct Patches {
  /// In cells.
  int period;
  int octaves;
  int seed;
};

struct Rule {
  int uid = 0;
  /// Index in `Layer::groups`.
  int group = 0;
  /// `side` rows of `side` conditions, for `Layer::accepts`. 0 is none.
  std::vector<int> pattern{};
  int side = 1;
  /// What cells past a level's edge count as. Without it no pattern may reach there.
  std::optional<int> outside{};
  /// It places one of these. A stamp's tiles keep the places that they have in the sheet.
  std::vector<std::vector<int>> stamps{};
  /// Whether the stamps are of several tiles, and the point in them that goes on the matched cell,
  /// in hundredths of the way across and down.
  bool has_pivot = false;
  Cell pivot{};
  Probability chance = certain;
  std::optional<Patches> patches{};
  bool stops = false;
  bool flips_x = false;
  bool flips_y = false;
  Size modulo{};
  Cell modulo_offset{};
  /// "Horizontal" or "Vertical" to move every other row or column.
  std::string checker{};
  /// The tiles are moved by so many pixels, and by a random number in these ranges.
  Pixel shift{};
  Pixel least_jitter{};
  Pixel most_jitter{};
  int alpha = opaque;
};

struct RuleGroup {
  int uid;
  std::string name;
  /// Whether it applies only in the levels that switch it on, or that have its biomes.
  bool is_optional;
  Names biomes;
  bool needs_all_biomes;
};

struct Layer {
  int uid = 0;
  std::string name{};
  /// The side of its cells in pixels.
  int grid = 0;
  bool is_painted_by_hand = false;
  /// Of an IntGrid layer.
  std::vector<GridValue> values{};
  /// The uids of the IntGrid layer that its rules read, of its sheet, and of the levels' field that
  /// names their biomes.
  int source = -1;
  int sheet = -1;
  int biome_field = -1;
  int alpha = opaque;
  Pixel shift{};
  /// Moves its tiles too, by hundredths of a cell.
  Cell pivot{};
  std::vector<RuleGroup> groups{};
  /// In the order in which they are tried, without those that are switched off.
  std::vector<Rule> rules{};

  /// Whether a cell of this IntGrid layer that holds `value` meets a pattern's condition.
  bool accepts(int condition, int value) const;
};

struct Project {
  fs::path path;
  std::vector<Sheet> sheets;
  /// Bottom first.
  std::vector<Layer> layers;

  /// Null if there is none.
  const Sheet* sheet(int uid) const;
  const Layer* layer(int uid) const;

  /// The layers that have rules, a sheet and a source; bottom first.
  std::vector<const Layer*> auto_layers() const;
};

bool is_project(const fs::path& path);

/// `root` is the content of the file at `path`.
Project read_project(const Json& root, const fs::path& path);

}  // namespace seedmap::ldtk
