#include "stages/wfc/layout/layout.h"

#include "stages/findings.h"
#include "stages/tile_table.h"
#include "stages/wfc/layout/boxing.h"
#include "stages/wfc/layout/easing.h"
#include "stages/wfc/layout/gap_text.h"
#include "stages/wfc/rules/choose.h"

namespace seedmap::wfc {
namespace {

/// Keeps the margin that a block needs, which grows with the depth, within reason.
constexpr int max_depth = 24;

/// In "terrains", it stands for each class that has no other terrain.
constexpr const char* other_classes = "*";

std::vector<int> terrains_of_classes(const Value& settings, const Names& classes,
                                     const Names& terrains) {
  std::vector<int> found(classes.size());
  std::optional<int> of_others;
  for (const auto& [name, terrain] : settings["terrains"].entries()) {
    const int index = terrain.index_in(terrains, terrain.text(), "terrain");
    if (name == other_classes && !find_name(classes, name)) {
      of_others = index;
    } else {
      found[terrain.index_in(classes, name, "class")] = 1 + index;
    }
  }
  for (std::size_t i = 0; i < classes.size(); ++i) {
    if (found[i] != 0) continue;
    std::optional<int> terrain = find_name(terrains, classes[i]);
    if (!terrain) terrain = of_others;
    if (!terrain) {
      settings["follow"].fail(
          "the class \"{0}\" matches no terrain; pair it with one in \"terrains\": {{\"{0}\": "
          "...}}, where \"*\" stands for all such classes{1}",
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

/// The value of the class that the layout's empty cells count as, or 0 if they get the background.
std::uint16_t class_outside(const Value& settings, const Layer& layout) {
  return settings["outside"].text() == "wall" ? layout.outer_wall : 0;
}

/// By the layout's value, so the first is for cells without a class.
std::vector<int> wanted_terrains(const Value& settings, int hub, const Names& names,
                                 StageBuilder& builder) {
  std::vector<int> wanted = std::vector{hub} + followed_terrains(settings, names, builder);
  wanted[0] = wanted[class_outside(settings, builder.class_layer(settings["follow"]))];
  return wanted;
}

/// Cells without a class get the background, which may surprise a user who has not chosen it.
void review_empty_cells(const Value& settings, const std::string& background, Pass& pass,
                        StageBuilder& builder) {
  const Layer layout = builder.class_layer(settings["follow"]);
  if (layout.why_empty.empty() || layout.is_sparse || class_outside(settings, layout) != 0) return;
  if (settings.has("background") || background == no_terrain) return;
  const std::string line = fmt::format(
      R"(some cells of "{}" have no class, since {}, so they are drawn as "{}"; give them a )"
      R"(class, or name their terrain as the "background")",
      settings["follow"].text(), layout.why_empty, background);
  const std::optional<PassId> mask = builder.mask();
  pass.lookups = std::vector{layout.pass} + lookups_of(mask);
  pass.review = [line, mask, classes = layout.pass](const Survey& survey, Rect area) {
    const Cells values = survey.sample(classes, area);
    const Cells drawn = mask ? survey.sample(*mask, area) : Cells(area, 1);
    bool is_any_empty = false;
    for_each_in(area, [&](int x, int y) { is_any_empty |= values(x, y) == 0 && drawn(x, y) != 0; });
    return is_any_empty ? Names{line} : Names{};
  };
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
       "With `follow`: the terrain for each class whose name differs. `*` stands for every class "
       "that has no other terrain."},
      {"outside", choice({"background", "wall"}), R"("background")",
       "With `follow`: what lies past the edge of a floor or a maze. With `wall`, its outer wall "
       "goes on, and so has no face there."},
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
       wanted_terrains(settings, graph.hub(), setup.written.terrains, builder)) {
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
  used.insert(used.begin(), hub);
  check_paths(graph, used, names, follow);
  graph.set_hub(hub, used);
  if (graph.whole_shape(hub) == open_cell) check_hub(0, follow);
  if (graph.depth() > max_depth) {
    follow.fail("a terrain lies more than {} transitions from \"{}\"", max_depth, names[hub - 1]);
  }

  Pass eased = easing(graph, builder.class_layer(follow).pass,
                      wanted_terrains(settings, hub, names, builder));
  review_empty_cells(settings, names[hub - 1], eased, builder);
  setup.layout = builder.add(std::move(eased));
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
