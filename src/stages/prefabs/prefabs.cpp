// The `prefabs` stage: maps drawn in Tiled, set down whole with all their layers and objects.
#include "stages/drawn_layer.h"
#include "stages/prefabs/plots.h"
#include "stages/stamps.h"

namespace seedmap {
namespace prefabs {
namespace {

using SharedPlots = std::shared_ptr<const Plots>;

/// From further off a prefab is less than a node, and finding it would be work in vain.
bool can_be_seen(const Plots& plots, Lattice lattice) { return lattice.step <= plots.reach(); }

Layer add_tile_layer(const SharedPlots& plots, const NamedLayer& layer, StageBuilder& builder) {
  const auto lay = [plots, name = layer.name](const Job& job) {
    job.out.fill(job.area, 0);
    if (!can_be_seen(*plots, job.lattice)) return;
    for (const Plot& plot : plots->over(job.lattice.cells_of(job.area), job.survey)) {
      if (plot.prefab && plot.prefab->layers.contains(name))
        lay_tiles(*plot.prefab->layers.at(name), plot.origin(), job);
    }
  };
  return {.type = LayerType::Tiles,
          .pass = builder.add(
              {.reads = {}, .compute = lay, .coarse = Coarse::Scaled, .lookups = plots->lookups()}),

          .obeys_mask = true};
}

/// `contents` gives a prefab's objects, with their cells counted from its site.
Layer add_object_layer(const SharedPlots& plots,
                       const std::function<Objects(const Prefab&)>& contents, StageBuilder& builder,
                       decltype(Pass::review) review = {}) {
  const auto list = [plots, contents](const Survey& survey, Rect area) {
    Objects found;
    for (const Plot& plot : plots->over(area, survey)) {
      for (Object& object : plot.prefab ? contents(*plot.prefab) : Objects{}) {
        object.cell = {object.cell.x + plot.origin().x, object.cell.y + plot.origin().y};
        if (const std::string* id = plot.site.text_of("id")) object.properties["site"] = *id;
        if (area.contains(object.cell)) found.push_back(std::move(object));
      }
    }
    return found;
  };
  Layer layer{.type = LayerType::Objects, .pass = 0, .obeys_mask = true};
  std::int64_t most = 1;
  for (const Prefab& prefab : plots->prefabs()) {
    const Objects objects = contents(prefab);
    most = std::max<std::int64_t>(most, std::ssize(objects));
    for (const Object& object : objects) {
      layer.largest_object =
          std::max({layer.largest_object, object.size.width, object.size.height});
      add_sort(object, layer.sorts);
    }
  }
  layer.listing = plots->listing().scattered(most, plots->reach(), 1);
  Pass pass = listing_pass(plots->lookups(), list);
  pass.review = std::move(review);
  layer.pass = builder.add(std::move(pass));
  return layer;
}

Layer build(const Value& settings, StageBuilder& builder) {
  const auto plots = std::make_shared<const Plots>(settings, builder);
  for (const NamedLayer& drawn : plots->layers()) {
    const auto objects = [name = drawn.name](const Prefab& prefab) {
      return prefab.objects.contains(name) ? prefab.objects.at(name) : Objects{};
    };
    Layer layer = drawn.has_objects ? add_object_layer(plots, objects, builder)
                                    : add_tile_layer(plots, drawn, builder);
    layer.style = drawn.style;
    layer.is_on_request = drawn.style.is_hidden;
    layer.is_continuation = !drawn.style.is_hidden;
    builder.add_layer(drawn.name, layer);
  }

  Layer boxes = add_object_layer(
      plots,
      [](const Prefab& prefab) {
        return Objects{{prefab.name, {prefab.box.x, prefab.box.y}, 0, prefab.box.size()}};
      },
      builder, [plots](const Survey& survey, Rect area) { return plots->review(survey, area); });
  boxes.obstacle = Obstacle::Buildings;
  boxes.has_sites = !settings.has("at");
  boxes.listing = plots->listing().scattered(
      1, plots->reach(), std::max(1, plots->listing().spacing - 2 * plots->reach()));
  return boxes;
}

std::vector<DrawingRequest> drawings(const Value& settings) {
  std::vector<DrawingRequest> requests;
  for (const Value& entry : settings["maps"].items())
    requests.push_back({.file = drawing_file(entry),
                        .symmetry = is_mirrored(entry) ? 2 : 1,
                        .with_objects = true});
  return requests;
}

}  // namespace
}  // namespace prefabs

StageKind prefabs_kind() {
  using namespace type;
  const Type map = record({
      {"file", text("path"), required, "A Tiled map. What it shows has at most 256 cells a side."},
      {"weight", weight(), "1", "How often it is picked, among those that fit."},
      {"for", texts("type", 1), optional, "The types of site that it may stand at. Otherwise all."},
      {"mirrored", boolean(), "false",
       "Whether it is flipped left to right. List a map twice to get it both ways."},
  });
  return {"prefabs",
          "Drawn maps at sites, each wholly within `where`. The stage's layer has a rectangle for "
          "each, and brings the layers "
          "`NAME/LAYER` with their tiles and objects.",
          {
              {"maps", either(text("path"), list(either(text("path"), map), 1, 256)), required,
               "The maps. The site is the cell before the object called `door` or `entrance`, or "
               "else the map's middle. A site that is a rectangle has the map in its middle."},
              {"at", text("layer"), optional, "A layer of sites."},
              {"spacing", integer(least_endless_spacing, max_site_spacing), optional,
               "In place of `at`: scatters them at least so far apart."},
              {"margin", integer(0, 64), "1",
               "So many cells around each also meet `where`, and hold no other, so that its door "
               "can be reached."},
          },
          prefabs::build,
          prefabs::drawings};
}

}  // namespace seedmap
