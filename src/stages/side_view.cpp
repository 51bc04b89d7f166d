#include "stages/side_view.h"

#include <set>

namespace seedmap {
namespace {

/// Those that have one of the words, such as "Ground 2" but not "background".
Names with_a_word(Names labels, const Names& words) {
  std::erase_if(labels, [&](const std::string& label) {
    return std::ranges::none_of(split(label, " _-"), [&](const std::string& word) {
      return find_name(words, word.substr(0, word.size() - lowercase(word).ends_with('s')))
          .has_value();
    });
  });
  return labels;
}

Matter matter_called(const Names& labels, const Parts& parts) {
  constexpr std::array matters = {Matter::Hazard, Matter::Ladder, Matter::Platform, Matter::Solid};
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (const std::string& label : labels) {
      if (find_name(parts[part], label)) return matters[part];
    }
  }
  return Matter::Air;
}

Names without_repeats(const Names& names) {
  NameIndex known;
  Names kept;
  for (const std::string& name : names) {
    if (!known.find(name)) known.add(kept.emplace_back(name));
  }
  return kept;
}

}  // namespace

bool has_tiles(const DrawnLayer& layer) {
  return std::ranges::any_of(layer.tiles.values(), [](TileId tile) { return tile != 0; });
}

SideView::SideView(const Value& file, const Catalog& catalog)
    : catalog_(catalog), layers_(catalog.drawing(file)), objects_(catalog.drawn_objects(file)) {
  if (rect().width > max_side_view.width || rect().height > max_side_view.height) {
    file.fail("this map is {} x {} cells, past a side view's limit of {} x {}", rect().width,
              rect().height, max_side_view.width, max_side_view.height);
  }
  if (layers_[0].look.cell.isometric) file.fail("this map is isometric, and so not a side view");
  std::set<TileId> used;
  for (const DrawnLayer& layer : layers_)
    used.insert(layer.tiles.values().begin(), layer.tiles.values().end());
  used.erase(0);
  tiles_.assign(used.begin(), used.end());
}

int SideView::width_of(const DrawnObject& object) const {
  if (object.tile == 0) return object.cells.width;
  const int cell = layers_[0].look.cell.size.width;
  return std::max(1, (catalog_.tile(object.tile).picture.size().width + cell / 2) / cell);
}

/// A tile with a collision shape counts as tagged "solid".
Names SideView::labels_of(TileId id) const {
  const Tile& tile = catalog_.original(id);
  Names labels = Names{tile.name} + tile.tags + tile.terrains;
  if (tile.details.child("objectgroup").child("object")) labels.emplace_back("solid");
  return labels;
}

Names SideView::labels() const {
  Names all;
  for (const DrawnLayer& layer : layers_) all.push_back(layer.name);
  for (const DrawnObject& object : objects_)
    all.insert(all.end(), {object.type, object.layer.name});
  for (const TileId tile : tiles_) all = std::move(all) + labels_of(tile);
  return without_repeats(all);
}

Parts SideView::usual_parts() const {
  Names drawn;
  for (const DrawnLayer& layer : layers_) {
    if (has_tiles(layer)) drawn.push_back(layer.name);
  }
  // An object called "platform 3" is more likely the path of a lift than something to stand on.
  Names of_cells = drawn;
  for (const TileId tile : tiles_) of_cells = std::move(of_cells) + labels_of(tile);
  for (const DrawnObject& object : objects_) {
    if (split(object.type, " _-").size() == 1) of_cells.push_back(object.type);
    if (object.form != DrawnObject::Form::Point) of_cells.push_back(object.layer.name);
  }
  of_cells = without_repeats(of_cells);
  Names platforms = with_a_word(of_cells, {"platform", "oneway"});
  // What a game collides with is a better witness than what a layer is called.
  Names ground = with_a_word(of_cells, {"collision", "collide", "collidable", "solid"});
  if (ground.empty())
    ground = with_a_word(of_cells, {"ground", "terrain", "floor", "wall", "block", "main"});
  if (ground.empty()) std::swap(ground, platforms);
  if (ground.empty() && drawn.size() == 1) ground = drawn;
  return {with_a_word(labels(), {"hazard", "spike", "lava"}),
          with_a_word(labels(), {"ladder", "climbable"}), platforms, ground};
}

Scene SideView::scene(const Parts& parts) const {
  const Rect area = rect();
  Scene scene({0, area.y, area.width, area.height}, Matter::Air);
  const auto put = [&](int x, int y, Matter matter) {
    scene(x - area.x, y) = std::max(scene(x - area.x, y), matter);
  };
  std::vector<Matter> by_tile(catalog_.tile_count() + 1);
  std::vector<bool> is_clear(by_tile.size(), true);
  for (const TileId tile : tiles_) {
    by_tile[tile] = matter_called(labels_of(tile), parts);
    is_clear[tile] = catalog_.tile(tile).picture.is_clear();
  }
  for (const DrawnLayer& layer : layers_) {
    const Matter by_layer = matter_called({layer.name}, parts);
    for_each_in(area, [&](int x, int y) {
      const TileId tile = layer.tiles(x, y);
      // A terrain set may fill the open air with clear tiles.
      if (tile == 0 || (is_clear[tile] && by_tile[tile] == Matter::Air && !layer.look.is_hidden))
        return;
      // Spikes in the layer of ground are spikes, and a solid tile among the platforms is one.
      const bool follows_layer = by_tile[tile] == Matter::Air ||
                                 (by_tile[tile] == Matter::Solid && by_layer != Matter::Air);
      put(x, y, follows_layer ? by_layer : by_tile[tile]);
    });
  }
  for (const DrawnObject& object : objects_) {
    const Matter matter = matter_called({object.type, object.layer.name}, parts);
    if (matter == Matter::Air) continue;
    const bool is_outline = object.form == DrawnObject::Form::Outline;
    for (const Rect cells : is_outline ? object.covered : std::vector{object.cells})
      for_each_in(cells.overlap(area), [&](int x, int y) { put(x, y, matter); });
  }
  return scene;
}

}  // namespace seedmap
