#include "stages/wfc/bounded/constraints.h"

#include "params/decimal.h"

namespace seedmap::wfc {
namespace {

constexpr int max_bounded_side = 4096;
constexpr int max_path_cells = 1 << 16;
constexpr int least_wrapping_side = 4;

Rect row_along(Side side, Size size) {
  const Rect whole{0, 0, size.width, size.height};
  const Cell step = neighbour_of({}, side);
  return whole.overlap(
      {step.x * (size.width - 1), step.y * (size.height - 1), size.width, size.height});
}

Selection selected(const Value& names, const Catalog& catalog) {
  return selected_tiles(names.names(), names.path(), catalog);
}

void read_border(const Value& border, const Catalog& catalog, Constraints& read) {
  for (const Side side : all_sides) {
    if (border.is_object() && !border.has(side_names[side])) continue;
    const Value names = border.is_object() ? border[side_names[side]] : border;
    read.areas.push_back(
        {row_along(side, read.size), selected(names, catalog), true, names.path()});
  }
}

void read_ground(const Value& settings, const Catalog& catalog, Constraints& read) {
  const Value ground = settings["ground"];
  if (ground.is_boolean()) {
    if (!ground.boolean()) return;
    if (!settings.has("example")) ground.fail("without an \"example\", name the ground's tiles");
    read.example_ground = ground.path();
    return;
  }
  const Selection tiles = selected(ground, catalog);
  read.areas.push_back({row_along(Bottom, read.size), tiles, true, ground.path()});
  read.areas.push_back(
      {{0, 0, read.size.width, read.size.height - 1}, tiles, false, ground.path()});
}

void read_wrap(const Value& wrap, Constraints& read) {
  read.wraps_x = wrap.is_boolean() ? wrap.boolean() : wrap.text() == "x";
  read.wraps_y = wrap.is_boolean() ? wrap.boolean() : wrap.text() == "y";
  if (read.wraps_x || read.wraps_y) read.shape_rule = wrap.path();
  if ((read.wraps_x && read.size.width < least_wrapping_side) ||
      (read.wraps_y && read.size.height < least_wrapping_side)) {
    wrap.fail("a map needs at least {} cells along an axis that wraps", least_wrapping_side);
  }
}

CountRule read_count(const std::string& name, const Value& count, Size size,
                     const Catalog& catalog) {
  const auto cells = static_cast<int>(size.area());
  const auto bound = [&](const char* key, int fallback) {
    return !count.is_object() ? count.integer() : count.has(key) ? count[key].integer() : fallback;
  };
  CountRule rule{selected_tiles({name}, count.path(), catalog), bound("least", 0),
                 bound("most", cells), count.path()};
  if (rule.least > cells) count.fail("the map has only {} cells", cells);
  if (rule.least > rule.most) count.fail("\"least\" is more than \"most\"");
  return rule;
}

/// A terrain that lies on edges links two tiles only across an edge that has it.
Selection path_links(const Value& names, const Adjacency& rules, const Catalog& catalog) {
  Names others;
  std::vector<int> terrains;
  for (const std::string& name : names.names()) {
    const std::optional<int> terrain =
        rules.on_edges ? find_name(rules.terrains, name) : std::nullopt;
    terrain ? terrains.push_back(*terrain + 1) : others.push_back(name);
  }
  Selection links = selected_tiles(others, names.path(), catalog);
  for (auto& sides : links) sides = sides ? 0b1111 : 0;
  for (const Shape& shape : rules.shapes) {
    for (const Side side : all_sides) {
      if (std::ranges::count(terrains, shape.terrains[2 * side]) == 0) continue;
      for (const int tile : shape.tiles) links[tile] |= static_cast<std::uint16_t>(1 << side);
    }
  }
  return links;
}

void read_path(const Value& path, const Adjacency& rules, const Catalog& catalog,
               Constraints& read) {
  if (read.size.area() > max_path_cells)
    path.fail("this takes maps of up to {} cells", max_path_cells);
  read.path = {
      path_links(path.is_object() ? path["tiles"] : path, rules, catalog), {}, path.path()};
  if (!path.is_object()) return;
  for (const Value& item : path["through"].items()) {
    const Cell cell = read.path->through.emplace_back(item.cell());
    if (!read.bounds().contains(cell)) item.fail("cell {},{} lies outside the map", cell.x, cell.y);
    read.areas.push_back({{cell.x, cell.y, 1, 1}, read.path->links, true, item.path()});
  }
}

void split_by(const Selection& selection, Adjacency& rules, const Catalog& catalog) {
  const auto weight_of = [&](const std::vector<int>& tiles) {
    Weight sum = 0;
    for (const int tile : tiles) sum += catalog.weight(static_cast<TileId>(tile));
    return sum;
  };
  std::vector<Shape> parts;
  for (const Shape& shape : rules.shapes) {
    std::map<int, std::vector<int>> groups;
    for (const int tile : shape.tiles) groups[selection[tile]].push_back(tile);
    for (const auto& [mark, tiles] : groups) {
      Shape& part = parts.emplace_back(shape);
      part.tiles = tiles;
      if (groups.size() > 1)
        part.weight = share_of(shape.weight, weight_of(tiles), weight_of(shape.tiles));
    }
  }
  rules.shapes = std::move(parts);
}

}  // namespace

Fields constraint_fields() {
  using namespace type;
  const Type names = names_type();
  Fields sides;
  for (const char* side : side_names)
    sides.push_back({side, names, optional, "The tiles along it."});
  const Type amount = integer(0, std::int64_t{max_bounded_side} * max_bounded_side);
  const Type range = record({{"least", amount, optional, "At least so many."},
                             {"most", amount, optional, "At most so many."}});
  const Type path = record({
      {"tiles", names, required, "What the path is made of."},
      {"through", list(pair(0, max_bounded_side), 0, 64), "[]", "Cells that it must reach."},
  });
  return {
      {"size", pair(1, max_bounded_side), optional,
       "Gives the layer an edge: it has these cells from 0,0 and is empty elsewhere. The keys "
       "below need an edge, and otherwise take the file's `size`."},
      {"border", either(names, record(sides)), optional,
       "The tiles, tags or terrains of the outermost cells."},
      {"ground", either(boolean(), names), optional,
       "The tiles that fill the bottom row and occur nowhere else; `true` for the example's bottom "
       "row."},
      {"wrap", either(boolean(), choice({"x", "y"})), optional,
       "Makes opposite edges fit each other."},
      {"counts", table("name", either(amount, range), 0, 64), optional,
       "How many cells have a tile, tag or terrain."},
      {"path", either(names, path), optional,
       "Tiles, tags or terrains whose cells must all be connected."},
  };
}

bool is_bounded(const Value& settings) {
  return std::ranges::any_of(constraint_fields(), [&](const Field& field) {
    if (!settings.has(field.name)) return false;
    return !settings[field.name].is_boolean() || settings[field.name].boolean();
  });
}

Constraints read_constraints(const Value& settings, const Adjacency& rules, StageBuilder& builder) {
  const Catalog& catalog = builder.catalog();
  Constraints read{.size = settings.has("size") ? settings["size"].size() : builder.usual_size(),
                   .shape_rule = settings.path()};
  if (std::max(read.size.width, read.size.height) > max_bounded_side) {
    settings.fail("a map with an edge has at most {} cells a side", max_bounded_side);
  }
  if (settings.has("wrap")) read_wrap(settings["wrap"], read);
  if (settings.has("ground")) read_ground(settings, catalog, read);
  if (settings.has("border")) read_border(settings["border"], catalog, read);
  if (settings.has("path")) read_path(settings["path"], rules, catalog, read);
  if (settings.has("counts")) {
    for (const auto& [name, count] : settings["counts"].entries()) {
      read.counts.push_back(read_count(name, count, read.size, catalog));
    }
  }
  return read;
}

void Constraints::split_shapes(Adjacency& rules, const Catalog& catalog) const {
  for (const AreaRule& rule : areas) split_by(rule.tiles, rules, catalog);
  for (const CountRule& rule : counts) split_by(rule.tiles, rules, catalog);
  if (path) split_by(path->links, rules, catalog);
}

Limits Constraints::limits(const Model& model) const {
  Limits all;
  if (example_ground) {
    all.push_back({row_along(Bottom, size), model.shapes_where(std::mem_fn(&Shape::on_ground)),
                   *example_ground});
    all.push_back({{0, 0, size.width, size.height - 1},
                   model.shapes_where(std::mem_fn(&Shape::above_ground)),
                   *example_ground});
  }
  for (const AreaRule& rule : areas) {
    const auto obeys = [&](const Shape& shape) {
      return (rule.tiles[shape.tiles[0]] != 0) == rule.wanted;
    };
    all.push_back({rule.area, model.shapes_where(obeys), rule.rule});
  }
  return all;
}

}  // namespace seedmap::wfc
