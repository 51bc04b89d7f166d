#include "stages/wfc/layout/layout.h"

#include "stages/tile_table.h"
#include "stages/wfc/layout/boxing.h"
#include "stages/wfc/layout/easing.h"
#include "stages/wfc/layout/gap_text.h"
#include "stages/wfc/rules/choose.h"

namespace seedmap::wfc {
namespace {

/// Keeps the margin that a block needs, which grows with the depth, within reason.
constexpr int max_depth = 24;

std::vector<int> terrains_of_classes(const Value& settings, const Names& classes,
                                     const Names& terrains) {
  std::vector<int> found(classes.size());
  for (const auto& [name, terrain] : settings["terrains"].entries()) {
    found[terrain.index_in(classes, name, "class")] =
        1 + terrain.index_in(terrains, terrain.text(), "terrain");
  }
  for (std::size_t i = 0; i < classes.size(); ++i) {
    if (found[i] != 0) continue;
    const std::optional<int> terrain = find_name(terrains, classes[i]);
    if (!terrain) {
      settings["follow"].fail(
          "the class \"{0}\" matches no terrain; pair it with one in \"terrains\": {{\"{0}\": "
          "...}}{1}",
          classes[i], suggestion(classes[i], terrains));
    }
    found[i] = 1 + *terrain;
  }
  return found;
}

void check_paths(const TerrainGraph& graph, const std::vector<int>& used, const Names& names,
                 const Value& place) {
  for (const int terrain : used) {
    if (graph.hops(terrain, terrain) == TerrainGraph::no_path) {
      place.fail("no tile that can be placed has the terrain \"{}\"", names[terrain - 1]);
    }
    if (graph.hops(used[0], terrain) == TerrainGraph::no_path) {
      place.fail("the tileset has no path of transitions between \"{}\" and \"{}\"",
                 names[used[0] - 1], names[terrain - 1]);
    }
  }
}

/// By class, from the first on.
std::vector<int> followed_terrains(const Value& settings, const Names& names,
                                   StageBuilder& builder) {
  const Value follow = settings["follow"];
  if (names.empty()) follow.fail("following a layout needs a tileset with terrains");
  if (names.size() > max_terrains) follow.fail("the set has more than {} terrains", max_terrains);
  return terrains_of_classes(settings, builder.class_layer(follow).classes, names);
}

/// The background's terrain, where the file or the set decides it. 0 for a tile of several.
std::optional<int> given_hub(const Value& settings, const std::vector<int>& used,
                             const Adjacency& rules, const std::vector<Shape>& shapes,
                             StageBuilder& builder) {
  if (const auto named = named_background(settings, rules.terrains, shapes, builder.catalog()))
    return whole_terrain(shapes[*named]);
  const int outside = 1 + find_name(rules.terrains, no_terrain).value_or(-1);
  if (std::ranges::count(used, outside) > 0) return outside;
  if (!builder.class_layer(settings["follow"]).is_sparse) return std::nullopt;
  // The cells between roads want the background, so that must not be a road.
  if (outside != 0) return outside;
  for (const Shape& shape : shapes) {
    const int terrain = whole_terrain(shape);
    if (terrain != 0 && std::ranges::count(used, terrain) == 0) return terrain;
  }
  settings["follow"].fail(
      "the set has no terrain for the cells that this layer leaves empty; name one as the "
      "\"background\"");
}

void check_hub(int hub, const Value& follow) {
  if (hub == 0)
    follow.fail("following a layout needs a background tile that is wholly of one terrain");
}

/// Another set of the tileset may have the plain tile that this one lacks.
void borrow_plain_tiles(const Catalog& catalog, Adjacency& rules) {
  const int last = std::ranges::max(rules.shapes[0].tiles);
  if (last == 0) return;
  for (const Adjacency& other : catalog.tileset_of(static_cast<TileId>(last)).rules) {
    for (Shape shape : other.shapes) {
      if (whole_terrain(shape) == 0 || shape.weight == 0) continue;
      const auto terrain = find_name(rules.terrains, other.terrains[whole_terrain(shape) - 1]);
      if (!terrain) continue;
      shape.terrains = rules.shapes[0].terrains;
      for (int& place : shape.terrains) place = place == 0 ? 0 : 1 + *terrain;
      if (std::ranges::find(rules.shapes, shape.terrains, &Shape::terrains) == rules.shapes.end())
        add_shapes({shape}, rules);
    }
  }
}

/// A box holds the terrains that lie within its own too, so the outermost are cut first.
PassId add_boxes(PassId layout, const TerrainGraph& graph, const std::vector<Gap>& gaps,
                 StageBuilder& builder) {
  std::vector<int> same(std::ranges::max(graph.in_use()) + 1, graph.hub());
  for (const int terrain : graph.in_use()) same[terrain] = terrain;
  for (int depth = 1; depth <= graph.depth(); ++depth) {
    std::vector<int> outside(same.size());
    for (const int terrain : graph.in_use()) {
      int own = terrain;
      while (graph.hops(graph.hub(), own) > depth) own = graph.step_toward(own, graph.hub());
      const auto gap = std::ranges::find(gaps, own, &Gap::inside);
      if (gap != gaps.end() && gap->is_boxed && graph.hops(graph.hub(), own) == depth)
        outside[terrain] = gap->outside;
    }
    if (std::ranges::max(outside) != 0)
      layout = builder.add(easing(graph, add_boxing(layout, outside, builder), same));
  }
  return layout;
}

}  // namespace

Fields layout_fields() {
  using namespace type;
  return {
      {"follow", text("layer"), optional,
       "A layer of classes to draw with the terrains of the same names."},
      {"terrains", table("class", text("terrain")), "{}",
       "With `follow`: the terrain for each class whose name differs."},
      {"incomplete", choice({"search", "mend"}), R"("search")",
       "With `follow`, if the set lacks tiles: `mend` draws the nearest shapes, with rectangles or "
       "stand-ins. `search` takes any tiles that fit, and may lose the layout."},
  };
}

std::optional<int> mend_for_layout(const Value& settings, StageBuilder& builder, Setup& setup) {
  if (!settings.has("follow") || settings["incomplete"].text() != "mend") return std::nullopt;
  Adjacency& rules = setup.written;
  const std::vector<int> used = followed_terrains(settings, rules.terrains, builder);
  borrow_plain_tiles(builder.catalog(), rules);
  std::optional<int> hub = named_terrain(settings, rules.terrains);
  if (!hub) hub = given_hub(settings, used, rules, rules.shapes, builder);
  check_hub(hub.value_or(used[0]), settings["follow"]);
  check_paths(weighted_graph(rules), used + std::vector{hub.value_or(used[0])}, rules.terrains,
              settings["follow"]);
  Mended mended = mend(rules, used, hub);
  rules = std::move(mended.rules);
  setup.gaps = std::move(mended.gaps);
  setup.strays = std::move(mended.strays);
  return mended.hub;
}

PassId add_plain_layout(const Value& settings, const Setup& setup, StageBuilder& builder) {
  const TerrainGraph& graph = setup.terrains.value();
  std::vector<TileTable> tables;
  for (const int terrain :
       std::vector{graph.hub()} + followed_terrains(settings, setup.written.terrains, builder)) {
    const ShapeId whole = graph.whole_shape(terrain);
    tables.emplace_back(whole == open_cell
                            ? TileId{0}
                            : static_cast<TileId>(setup.rules->model.shapes()[whole].tiles[0]));
  }
  return add_tile_picks(builder.class_layer(settings["follow"]).pass, std::move(tables), builder);
}

void follow_layout(const Value& settings, std::optional<int> mended_hub, StageBuilder& builder,
                   Setup& setup) {
  const Value follow = settings["follow"];
  const Names& names = setup.written.terrains;
  const Model& model = setup.rules->model;
  std::vector<int> used = followed_terrains(settings, names, builder);
  const std::optional<int> given =
      mended_hub ? mended_hub : given_hub(settings, used, setup.written, model.shapes(), builder);
  TerrainGraph graph(model, setup.written);
  check_paths(graph, used, names, follow);
  const int hub = given ? *given : graph.centre_of(used).value_or(0);
  check_hub(hub, follow);
  // A cell without a class wants the hub.
  used.insert(used.begin(), hub);
  check_paths(graph, used, names, follow);
  graph.set_hub(hub, used);
  if (graph.whole_shape(hub) == open_cell) check_hub(0, follow);
  if (graph.depth() > max_depth) {
    follow.fail("a terrain lies more than {} transitions from \"{}\"", max_depth, names[hub - 1]);
  }

  setup.layout = builder.add(easing(graph, builder.class_layer(follow).pass, used));
  if (mended_hub) {
    setup.layout = add_boxes(*setup.layout, graph, setup.gaps, builder);
  } else {
    setup.gaps = find_gaps(setup.written, used, hub);
  }
  for (const Gap& gap : setup.gaps)
    builder.warn(follow.path(), gap_text(gap, setup.written, mended_hub.has_value()));
  setup.background = {{1, 1}, {graph.whole_shape(hub)}};
  // The step down from the layout to the background must fit in the margin, where a later block
  // paints over it.
  setup.phases.margin = std::max(setup.phases.margin, graph.depth() + 1);
  setup.terrains = std::move(graph);
}

}  // namespace seedmap::wfc
