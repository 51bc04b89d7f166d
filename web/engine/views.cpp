#include "views.h"

#include "codecs/png.h"
#include "draw/render.h"
#include "world/locate.h"

namespace seedmap::explorer {
namespace {

Image picture_for(Design& design, const Json& request) {
  const Rect nodes = rect_in(request.at("nodes"));
  const int scale = request.at("scale");
  check_scale(design.recipe(), nodes.size(), scale);
  return render(
      sampled_map(design.recipe(), key_in(request), design.layers_for(request.at("layer")), nodes,
                  request.at("stride"), &design.cache()),
      scale, 1);
}

void add_sites(const Objects& sites, Json& list) {
  for (const Object& site : sites)
    list.push_back({{"x", site.cell.x}, {"y", site.cell.y}, {"name", site.name()}});
}

}  // namespace

Map sampled_map(const Recipe& recipe, WorldKey key, const std::vector<int>& layers, Rect nodes,
                int stride, PatchCache* cache) {
  if (stride == 1) return Generator(recipe, World(key), 1, cache).map_of(layers, nodes);

  // Refuses nodes that lie outside the world.
  const std::int64_t step = stride;
  checked_window(nodes.x * step, nodes.y * step, 1, 1);
  checked_window(nodes.right() * step, nodes.bottom() * step, 1, 1);

  const std::vector<Stage>& stages = recipe.graph.stages;
  const auto has_cells = [](const Stage& stage) { return stage.layer.type != LayerType::Objects; };
  std::vector<PassId> wanted;
  for (const int layer : layers) {
    if (has_cells(stages[layer])) wanted.push_back(stages[layer].layer.pass);
  }
  WorldSurveyor surveyor(recipe.graph, key, cache);
  Evaluator evaluator(surveyor, {.lattice = {stride}});
  evaluator.evaluate(nodes, wanted);
  Map map{&recipe, World(key), nodes};
  for (const int layer : layers) {
    const Stage& stage = stages[layer];
    map.layers.push_back({&stage, Cells(nodes, 0)});
    if (has_cells(stage))
      map.layers.back().cells.copy(evaluator.product(stage.layer.pass).cells, nodes);
  }
  return map;
}

Json draw_view(Design& design, const Json& request) {
  return attached_picture(picture_for(design, request));
}

Json draw_png(Design& design, const Json& request) {
  return attached_bytes(png_bytes(picture_for(design, request)));
}

Json list_sites(Design& design, const Json& request) {
  const StageGraph& graph = design.recipe().graph;
  const WorldKey key = key_in(request);
  const Json& cells = request.at("cells");
  const Rect area{cells.at("x"), cells.at("y"), cells.at("width"), cells.at("height")};
  const std::int64_t gap = request.at("gap");
  WorldSurveyor surveyor(graph, key, &design.cache());
  Json sites = Json::array();
  for (const Stage& stage : graph.stages) {
    const std::optional<Listing>& listing = stage.layer.listing;
    if (!stage.layer.has_sites || !listing) continue;
    constexpr int most_counted = 4096;
    if (listing->count ? *listing->count <= most_counted : listing->cells_per_object >= gap * gap)
      add_sites(surveyor.objects(stage.layer.pass, area), sites);
  }
  return sites;
}

Json locate_sites(Design& design, const Json& request) {
  const SiteQuery query{request.at("layer"), request.at("x"), request.at("y"), request.at("type"),
                        request.at("limit")};
  const Located found = locate(design.recipe(), key_in(request), query, &design.cache());
  Json sites = Json::array();
  add_sites(found.sites, sites);
  return {{"sites", sites}, {"gaveUpAt", found.gave_up_at.value_or(0)}};
}

}  // namespace seedmap::explorer
