// Places tiles wherever the cells around a place match a pattern.
//
// The cell on which a pattern is centred is its anchor. At each anchor the rules are tried in
// order, and the tiles of an earlier rule lie on top of those of a later one.
#pragma once

#include <vector>

#include "core/grid.h"
#include "random/weights.h"

namespace seedmap::patterns {

/// For each value of a layer, whether a test lets it pass.
using Accepted = std::vector<std::uint16_t>;

struct Test {
  /// From the anchor.
  Cell offset;
  /// Indexes among the inputs, and in `RuleSet::accepted`.
  std::size_t input;
  std::size_t accepted;

  bool operator==(const Test&) const = default;
};

struct Part {
  /// From the anchor.
  Cell offset;
  std::uint16_t tile;
  /// Whether nothing beneath it can be seen.
  bool is_opaque;
};

/// What one match places.
struct Piece {
  std::vector<Part> parts;
  /// Whether later rules leave the anchor alone, even if this rule would let them go on.
  bool hides_anchor = false;
};

/// A rule as written, or one of its mirror images.
struct Form {
  std::vector<Test> tests;
  std::vector<Piece> pieces;
  Weights weights;
};

/// The cells that may be anchors: one in each rectangle of the size `every`.
struct Spacing {
  /// Every other row or column of anchors may be moved by one cell.
  enum class Stagger { None, Rows, Columns };

  Size every{1, 1};
  Cell first{};
  Stagger stagger = Stagger::None;

  bool includes(Cell cell) const;
};

struct Rule {
  /// Tells its draws from those of other rules, wherever it stands in the list.
  std::uint32_t id = 0;
  std::vector<Form> forms{};
  Probability chance = certain;
  Spacing spacing{};
  /// Whether a match ends the work at its anchor.
  bool stops = true;
};

struct RuleSet {
  std::vector<Rule> rules;
  std::vector<Accepted> accepted;

  /// How far from a cell the inputs decide its tiles.
  int reach() const;
  /// No cell gets more tiles than this.
  std::int64_t most_stacked() const;
};

/// The tiles of `area` in `depth` grids, with each cell's lowest tile in the first. Tiles beneath
/// an opaque one are left out. A cell with too many keeps its topmost, and in two grids or more its
/// lowest too. The inputs cover `area` and the rules' reach.
std::vector<Cells> place_tiles(const RuleSet& set, std::span<const Cells* const> inputs, Seed seed,
                               Rect area, int depth);

}  // namespace seedmap::patterns
