#include "jobs/init/drawn/drawings.h"

#include <nlohmann/json.hpp>
#include <set>

#include "algorithms/boxes/islands.h"
#include "catalog/catalog_reader.h"
#include "catalog/tiled/map_reader.h"
#include "core/error.h"
#include "jobs/init/drawn/frames.h"
#include "stages/fabric/markers.h"
#include "stages/fabric/tile_looks.h"

namespace seedmap::init {
namespace {

constexpr int least_drawn_cells = 64;
/// An object of its own stays whole, so a larger one would hold too much together.
constexpr int largest_whole_object = 16;
constexpr int largest_mark = 32;
/// A layer with more plain rectangles than this is taken for collision.
constexpr int most_plain_marks = 40;

bool mentions(const std::string& name, const Names& words) {
  return std::ranges::any_of(words, [&](const std::string& word) {
    return lowercase(name).find(word) != std::string::npos;
  });
}

bool is_certain_mark(const DrawnObject& object) {
  return object.form == DrawnObject::Form::Box &&
         (object.has_class ? equal_ignoring_case(object.type, "piece")
                           : mentions(object.layer.name, {"piece", "prefab"}));
}

bool is_collision(const DrawnObject& object) {
  const Names words = {"colli", "block", "solid", "wall", "obstacle", "bound"};
  return object.tile == 0 && (mentions(object.layer.name, words) || mentions(object.type, words));
}

bool is_plain_box(const DrawnObject& object) {
  return object.form == DrawnObject::Form::Box && !object.has_class && object.properties.empty() &&
         object.cells.area() > 1 && !is_collision(object);
}

std::string name_of_mark(const DrawnObject& object) {
  if (!object.has_name) return "";
  return object.properties.contains("name") ? property_text(object.properties.at("name"))
                                            : object.type;
}

bool is_resized(const DrawnObject& object, const Catalog& catalog, Size cell) {
  if (object.tile == 0 || object.covered.empty() || object.covered[0].empty()) return false;
  return std::abs(object.covered[0].width * cell.width -
                  catalog.tile(object.tile).picture.size().width) >= cell.width;
}

void note_left_out(const std::map<std::string, Names>& things, const fs::path& file, Names& notes) {
  for (const auto& [what, all] : things) {
    const std::set<std::string> names(all.begin(), all.end());
    notes.push_back(fmt::format("left out of {}: {}: {}", file.filename().string(), what,
                                abridged({names.begin(), names.end()})));
  }
}

/// Takes out the marks, and what cannot travel.
std::vector<DrawnObject> sorted_objects(const std::vector<DrawnObject>& drawn, const fs::path& file,
                                        const DrawnLayer& lowest, int sheet, Drawings& drawings) {
  const Rect area = lowest.tiles.rect();
  std::map<std::string, int> plain_boxes;
  for (const DrawnObject& object : drawn) plain_boxes[object.layer.name] += is_plain_box(object);
  std::vector<DrawnObject> kept;
  std::size_t scaled = 0;
  std::map<std::string, Names> left_out;
  for (DrawnObject object : drawn) {
    const int side = std::max(object.cells.width, object.cells.height);
    const bool is_certain = is_certain_mark(object);
    if (side <= largest_mark &&
        (is_certain ||
         (is_plain_box(object) && plain_boxes[object.layer.name] <= most_plain_marks))) {
      const Rect cells = object.cells.overlap(area);
      drawings.marks.push_back({sheet,
                                {cells.x - area.x, cells.y - area.y, cells.width, cells.height},
                                name_of_mark(object),
                                is_certain});
    } else if (is_certain) {
      left_out[fmt::format("marks of more than {} cells a side", largest_mark)].push_back(
          object.type);
    }
    if (is_certain) continue;
    scaled += is_resized(object, drawings.catalog, lowest.look.cell.size);
    const bool is_outline = object.form == DrawnObject::Form::Outline;
    // A long wall that had to stay whole would leave few places to cut.
    if (side > (is_collision(object) ? 2 : largest_whole_object) || is_outline)
      object.has_name = false;
    if (is_outline && (object.covered.empty() || !is_area(object))) {
      left_out["lines, and polygons that have properties or enclose no cell"].push_back(
          object.type);
    } else if (side > largest_whole_object && !is_area(object)) {
      left_out[fmt::format("objects with properties and more than {} cells a side",
                           largest_whole_object)]
          .push_back(object.type);
    } else {
      kept.push_back(std::move(object));
    }
  }
  note_left_out(left_out, file, drawings.notes);
  if (scaled > 0)
    drawings.notes.push_back(fmt::format(
        "warning: {} has {}; each comes out at the size of its picture, so resize that instead",
        file.filename().string(), counted(scaled, "resized object")));
  return kept;
}

/// What the map and its layers have beyond their cells and objects.
void find_extras(const Element& group, std::map<std::string, Names>& extras) {
  const std::string name = group.name == "map" ? "the map" : group["name"];
  if (group.name == "imagelayer") extras["image layers"].push_back(name);
  if (group.child("properties")) extras["the properties of"].push_back(name);
  if (group.has("parallaxx") || group.has("parallaxy")) extras["the parallax of"].push_back(name);
  for (const Element& child : group.children) {
    if (child.name == "object" && child.has("rotation") && child["rotation"] != "0")
      extras["the rotation of the objects"].push_back(child["id"]);
    if (find_name({"group", "layer", "objectgroup", "imagelayer"}, child.name))
      find_extras(child, extras);
  }
}

/// By stack, whether it shows nothing. Some artists erase with a clear tile.
std::vector<bool> blank_stacks(const Stacks& stacks, const Catalog& catalog) {
  std::vector<bool> blank;
  blank.reserve(stacks.stacks.size());
  for (Stack stack : stacks.stacks) {
    std::ranges::replace_if(
        stack.tiles,
        [&](TileId tile) { return tile != 0 && catalog.tile(tile).picture.is_clear(); }, 0);
    blank.push_back(topmost_tile(stacks, stack) == 0);
  }
  return blank;
}

/// Empty cells at a drawing's border may be its background, as around a dungeon's walls. But where
/// its ground just stops at them, or all that is drawn makes one rectangle, they are only where the
/// artist stopped.
void drop_undrawn(const Stacks& stacks, const std::vector<bool>& blank, Grid<int>& sheet) {
  const Rect area = sheet.rect();
  Grid<bool> is_empty(area);
  for_each_in(area, [&](int x, int y) { is_empty(x, y) = blank[sheet(x, y)]; });
  Rect drawn;
  for_each_in(area, [&](int x, int y) {
    if (!is_empty(x, y)) drawn = drawn.joined({x, y, 1, 1});
  });
  const bool is_rectangle = 20 * std::ranges::count(is_empty.values(), false) >= 19 * drawn.area();
  const auto tile_at = [&](Cell cell) {
    return area.contains(cell) && sheet(cell.x, cell.y) != no_stack && !blank[sheet(cell.x, cell.y)]
               ? topmost_tile(stacks, stacks.stacks[sheet(cell.x, cell.y)])
               : 0;
  };
  for (const Island& island : islands_of(std::move(is_empty))) {
    if (area.padded(-1).overlap(island.box) == island.box) continue;
    int lines = 0;
    int abrupt = 0;
    for (const Cell cell : island.cells) {
      for (const Side side : all_sides) {
        const Cell first = neighbour_of(cell, side);
        lines += tile_at(first) != 0;
        abrupt += tile_at(first) != 0 && tile_at(first) == tile_at(neighbour_of(first, side));
      }
    }
    if (!is_rectangle && 5 * abrupt < 2 * lines) continue;
    for (const Cell cell : island.cells) sheet(cell.x, cell.y) = no_stack;
  }
}

}  // namespace

bool is_drawing(const fs::path& file) {
  if (!is_document(file)) return false;
  Assets assets(read_file, {});
  const Element root = assets.document(file);
  if (root.name != "map") return false;
  // Only the cells matter here, so no picture is read.
  const TiledMap map =
      read_tiled_map(root, file, assets, false, [](const std::string&) { return max_tiles; });
  return std::ranges::any_of(map.layers, [](const LaidLayer& layer) {
    return layer.tiles.rect().area() - std::ranges::count(layer.tiles.values(), no_laid_tile) >=
           least_drawn_cells;
  });
}

Drawings read_drawings(const std::vector<fs::path>& files, int symmetry) {
  const Json no_entries = Json::array();
  Json names = Json::array();
  for (const fs::path& file : files) names.push_back(file.generic_string());
  std::vector<DrawingRequest> requests;
  for (const Json& name : names)
    requests.push_back({.file = {name, {"--from"}},
                        .symmetry = symmetry,
                        .with_objects = true,
                        .object_symmetry = symmetry});
  Assets assets(read_file, {});
  Drawings drawings;
  drawings.catalog = read_catalog({no_entries, {"--from"}}, requests, assets);
  for (const std::string& warning : assets.warnings())
    drawings.notes.push_back("warning: " + warning);

  std::vector<std::vector<DrawnObject>> objects(files.size());
  std::vector<DrawnMap> maps;
  for (int sheet = 0; sheet < std::ssize(files); ++sheet) {
    const Drawing& layers = drawings.catalog.drawing(requests[sheet].file);
    objects[sheet] = sorted_objects(drawings.catalog.drawn_objects(requests[sheet].file),
                                    files[sheet], layers.front(), sheet, drawings);
    maps.push_back({&layers, &objects[sheet]});
    std::map<std::string, Names> extras;
    find_extras(assets.document(files[sheet]), extras);
    note_left_out(extras, files[sheet], drawings.notes);
  }
  drawings.stacks = stacks_of(maps);
  if (remove_fences(drawings.stacks))
    drawings.notes.emplace_back(
        "left out the collision and other areas that lie on open ground along the border");
  const std::vector<bool> blank = blank_stacks(drawings.stacks, drawings.catalog);
  for (std::size_t sheet = 0; sheet < files.size(); ++sheet) {
    Grid<int>& cells = drawings.stacks.sheets[sheet];
    drop_undrawn(drawings.stacks, blank, cells);
    if (const int thickness = remove_frame(cells))
      drawings.notes.push_back(fmt::format("left out of {}: the frame that runs round it, {} thick",
                                           files[sheet].filename().string(),
                                           counted(thickness, "cell")));
    if (cells.rect().area() - std::ranges::count(cells.values(), no_stack) < least_drawn_cells)
      refuse(
          "{} shows fewer than {} cells, which is too little to learn from; are its layers hidden?",
          files[sheet].string(), least_drawn_cells);
  }
  return drawings;
}

}  // namespace seedmap::init
