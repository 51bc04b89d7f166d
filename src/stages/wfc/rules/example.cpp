#include "stages/wfc/rules/example.h"

#include <set>

#include "algorithms/wfc/model/model.h"
#include "stages/drawn_layer.h"

namespace seedmap::wfc {
namespace {

constexpr std::int64_t max_example_cells = 1 << 20;

/// Stands in a pattern for what lies past the edge of an example that does not wrap. Nothing
/// continues such a pattern, so it can occur only at the edge of a bounded map.
constexpr int past_edge = -1;

struct Settings {
  int side;
  int symmetry;
  bool wraps;

  explicit Settings(const Value& stage) {
    const Value example = stage["example"];
    const Value file = drawing_file(example);
    const bool is_picture = !is_document(path_beside({}, file.text()));
    side = example.has("n") ? example["n"].integer() : is_picture ? 3 : 1;
    const bool has_ground =
        stage.has("ground") && (!stage["ground"].is_boolean() || stage["ground"].boolean());
    // What stands on a ground must not be learned on its side.
    const int usual_symmetry = !is_picture ? 1 : has_ground ? 2 : 8;
    symmetry = example.has("symmetry") ? read_symmetry(example["symmetry"]) : usual_symmetry;
    wraps = example.has("wrap") ? example["wrap"].boolean() : is_picture;
  }
};

/// The tile turned, but by the first orientation that gives the same pixels.
TileId turned_tile(TileId id, Orientation orientation, int symmetry, const Catalog& catalog) {
  if (id == 0) return 0;
  const Image& picture = catalog.tile(catalog.oriented(id, orientation)).picture;
  for (Orientation first = 0;; first += orientation_count / symmetry) {
    const TileId candidate = catalog.oriented(id, first);
    if (catalog.tile(candidate).picture == picture) return candidate;
  }
}

/// The example turned and mirrored, with each tile turned too.
Grid<int> laid_down(const Cells& drawn, Orientation orientation, int symmetry,
                    const Catalog& catalog) {
  const Rect from = drawn.rect();
  // Plain ground stays as it is, or the turned example would share no tile with the drawn one.
  std::map<TileId, TileId> turned;
  for_each_in({from.x, from.y, from.width - 1, from.height - 1}, [&](int x, int y) {
    const TileId tile = drawn(x, y);
    if (tile == drawn(x + 1, y) && tile == drawn(x, y + 1) && tile == drawn(x + 1, y + 1))
      turned[tile] = tile;
  });
  const bool sideways = orientation % 2 == 1;
  Grid<int> laid({0, 0, sideways ? from.height : from.width, sideways ? from.width : from.height});
  for_each_in(from, [&](int x, int y) {
    const Cell cell = oriented_cell({x - from.x, y - from.y}, from.size(), orientation);
    const auto [entry, is_new] = turned.try_emplace(drawn(x, y));
    if (is_new) entry->second = turned_tile(entry->first, orientation, symmetry, catalog);
    laid(cell.x, cell.y) = entry->second;
  });
  return laid;
}

class PatternCounter {
 public:
  PatternCounter(const Value& place, Settings settings) : place_(place), settings_(settings) {
    rules_.pattern_side = settings.side;
  }

  /// Returns the shape in each cell.
  Cells count(const Grid<int>& tiles, bool upright) {
    const Rect area = tiles.rect();
    Cells shapes(area);
    for_each_in(area, [&](int x, int y) {
      Shape& shape = rules_.shapes[shapes(x, y) = shape_of(pattern_at(tiles, {x, y}))];
      shape.weight += unit_weight;
      (upright && y == area.height - 1 ? shape.on_ground : shape.above_ground) = true;
    });
    if (settings_.side == 1) note_pairs(shapes);
    return shapes;
  }

  Adjacency finish() {
    if (settings_.side > 1) {
      rules_.join_equal_sockets(static_cast<int>(sockets_.size()));
    } else {
      rules_.socket_count = static_cast<int>(rules_.shapes.size());
      rules_.across.assign(across_.begin(), across_.end());
      rules_.down.assign(down_.begin(), down_.end());
    }
    return std::move(rules_);
  }

 private:
  using Pattern = std::vector<int>;

  Pattern pattern_at(const Grid<int>& tiles, Cell corner) const {
    const int width = tiles.rect().width;
    const int height = tiles.rect().height;
    Pattern pattern;
    for_each_in({corner.x, corner.y, settings_.side, settings_.side}, [&](int x, int y) {
      const bool known = settings_.wraps || (x < width && y < height);
      pattern.push_back(known ? tiles(x % width, y % height) : past_edge);
    });
    return pattern;
  }

  ShapeId shape_of(const Pattern& pattern) {
    const auto [entry, is_new] = shapes_.emplace(pattern, shapes_.size());
    if (!is_new) return entry->second;
    // Some of them will turn out to be dead ends, so the real limit is checked later.
    if (shapes_.size() > std::size_t{4} * max_shapes) {
      place_.fail("this has more than the limit of {} patterns; lower \"n\" or \"symmetry\"",
                  max_shapes);
    }
    Shape& shape = rules_.shapes.emplace_back(Shape{{pattern[0]}});
    for (const Side side : all_sides) {
      shape.sockets[side] = settings_.side == 1 ? entry->second : socket_of(pattern, side);
    }
    return entry->second;
  }

  /// The part of the pattern that a neighbour on `side` overlaps.
  int socket_of(const Pattern& pattern, Side side) {
    const Cell step = neighbour_of({}, side);
    const int n = settings_.side;
    Pattern shared;
    for_each_in(Rect{0, 0, n, n}.overlap({step.x, step.y, n, n}),
                [&](int x, int y) { shared.push_back(pattern[y * n + x]); });
    return sockets_.emplace(shared, sockets_.size()).first->second;
  }

  void note_pairs(const Cells& shapes) {
    const Rect area = shapes.rect();
    for_each_in(area, [&](int x, int y) {
      if (settings_.wraps || x + 1 < area.width) {
        across_.emplace(shapes(x, y), shapes((x + 1) % area.width, y));
      }
      if (settings_.wraps || y + 1 < area.height) {
        down_.emplace(shapes(x, y), shapes(x, (y + 1) % area.height));
      }
    });
  }

  const Value& place_;
  Settings settings_;
  Adjacency rules_;
  std::map<Pattern, ShapeId> shapes_;
  std::map<Pattern, int> sockets_;
  std::set<std::pair<int, int>> across_;
  std::set<std::pair<int, int>> down_;
};

}  // namespace

Field example_field() {
  using namespace type;
  const Type example = record({
      {"file", text("path"), required, "A Tiled map, or a PNG with one pixel a cell."},
      {"layer", text("name"), optional, "The map's layer. Otherwise its first of tiles."},
      {"n", integer(1, 4), optional,
       "1 learns which tiles touch. From 2 on, every n × n window of the output occurs in the "
       "example. Otherwise 1 for a map and 3 for a PNG."},
      {"symmetry", integer(1, 8), optional,
       "1 takes the example as drawn, 2 mirrors left and right, 4 top and bottom too, and 8 also "
       "turns it. Otherwise 1 for a map, and 8 for a PNG, or 2 with `ground`."},
      {"wrap", boolean(), optional,
       "Whether the example's opposite edges join. Otherwise a PNG's do and a map's do not."},
  });
  return {"example", either(text("path"), example), optional,
          "Takes the rules and weights from a drawing, in place of a tileset's."};
}

DrawingRequest example_drawing(const Value& stage) {
  const Value example = stage["example"];
  return {drawing_file(example), Settings(stage).symmetry};
}

Example read_example(const Value& stage, StageBuilder& builder) {
  const Catalog& catalog = builder.catalog();
  const Value example = stage["example"];
  const Settings settings(stage);
  const DrawnLayer& layer = chosen_layer(example, stage, builder);
  const Cells& drawn = layer.tiles;
  if (drawn.rect().area() > max_example_cells) {
    example.fail("this has more than an example's limit of {} cells", max_example_cells);
  }
  if (!settings.wraps && std::min(drawn.rect().width, drawn.rect().height) < settings.side) {
    example.fail("this is too small for one pattern of {0} x {0} cells", settings.side);
  }
  if (const Names others = other_shown_layers(layer, example, catalog); !others.empty()) {
    builder.warn(
        example.path(),
        fmt::format(
            R"(this learns the layer "{}" alone, and nothing of {}; to learn them together, run: seedmap init --from {})",
            layer.name, abridged(others), drawing_file(example).text()));
  }
  PatternCounter counter(example, settings);
  Example read;
  read.style = honoured_style(layer, example, stage, builder);
  for (Orientation orientation = 0; orientation < orientation_count; ++orientation) {
    if (!within_symmetry(orientation, settings.symmetry)) continue;
    const Cells shapes = counter.count(laid_down(drawn, orientation, settings.symmetry, catalog),
                                       orientation % mirror == 0);
    if (orientation != 0 || !settings.wraps) continue;
    read.period = shapes.rect().size();
    read.shapes.assign(shapes.values().begin(), shapes.values().end());
  }
  read.rules = counter.finish();
  return read;
}

}  // namespace seedmap::wfc
