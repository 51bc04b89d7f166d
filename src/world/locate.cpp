#include "world/locate.h"

#include "core/error.h"
#include "core/roots.h"
#include "world/map.h"

namespace seedmap {
namespace {

const Layer& listed_layer(const StageGraph& graph, const std::string& name) {
  Names listed;
  for (const Stage& stage : graph.stages) {
    if (stage.layer.listing) listed.push_back(stage.name);
  }
  if (listed.empty()) refuse("this world has no sites to locate; a sites stage makes them");
  if (!find_name(listed, name))
    refuse("\"{}\" is not a layer of sites{}", name, suggestion(name, listed));
  return graph.stages[find_name(graph.stage_names(), name).value()].layer;
}

void check_type(const Layer& layer, const std::string& type) {
  Names types;
  for (const Object& sort : layer.sorts) {
    if (sort.is_called(type)) return;
    if (!find_name(types, sort.name())) types.push_back(sort.name());
  }
  refuse("unknown type \"{}\"{}", type, suggestion(type, types));
}

/// The cells of `outer` that are not in `inner`, which lies within it or is empty.
std::vector<Rect> frame_between(Rect inner, Rect outer) {
  if (inner.empty()) return {outer};
  return {Rect::between(outer.x, outer.y, outer.right(), inner.y),
          Rect::between(outer.x, inner.y, inner.x, inner.bottom()),
          Rect::between(inner.right(), inner.y, outer.right(), inner.bottom()),
          Rect::between(outer.x, inner.bottom(), outer.right(), outer.bottom())};
}

}  // namespace

Located locate(const Recipe& recipe, WorldKey key, const SiteQuery& query, PatchCache* cache) {
  const Layer& layer = listed_layer(recipe.graph, query.layer);
  if (!query.type.empty()) check_type(layer, query.type);
  if (query.limit < 1 || query.limit > max_located)
    refuse("the limit must be from 1 to {}", max_located);
  const Rect start = checked_window(query.x, query.y, 1, 1);
  const Cell centre{start.x, start.y};
  // Opposite corners of the world lie 2^31 apart along both axes, which needs all 64 bits.
  const auto squared_gap = [&](const Object& site) {
    return static_cast<std::uint64_t>(squared_distance({site.cell.x, centre.y}, centre)) +
           squared_distance({centre.x, site.cell.y}, centre);
  };

  WorldSurveyor surveyor(recipe.graph, key, cache);
  Located found;
  const auto look_in = [&](Rect area) {
    for (Object& site : surveyor.objects(layer.pass, area)) {
      const bool is_in_world = chessboard_distance(site.cell) <= world_limit;
      if (is_in_world && (query.type.empty() || site.is_called(query.type)))
        found.sites.push_back(std::move(site));
    }
  };
  const Listing& listing = layer.listing.value();
  if (listing.count) look_in(listing.extent);

  // It looks at about as many squares as would hold 64 times the sites asked for, and 4096 at
  // least.
  const auto gap =
      static_cast<int>(std::max<std::int64_t>(whole_root(listing.cells_per_object), 8));
  const auto farthest =
      static_cast<int>(gap * std::max<std::int64_t>(32, 4 * whole_root(query.limit)));
  Rect seen;
  for (int reach = gap; !listing.count;
       reach = std::min(farthest, reach + std::max(gap / 2, reach / 4))) {
    const Rect square = square_around(centre, reach);
    for (const Rect part : frame_between(std::exchange(seen, square), square)) look_in(part);
    const auto is_certain = [&](const Object& site) {
      return squared_gap(site) <= static_cast<std::uint64_t>(reach) * reach;
    };
    if (std::ranges::count_if(found.sites, is_certain) >= query.limit) break;
    if (reach < farthest) continue;
    std::erase_if(found.sites, std::not_fn(is_certain));
    found.gave_up_at = reach;
    break;
  }
  std::ranges::stable_sort(found.sites, {}, [&](const Object& site) {
    return std::tuple(squared_gap(site), site.cell.y, site.cell.x);
  });
  if (std::ssize(found.sites) > query.limit)
    found.sites.erase(found.sites.begin() + query.limit, found.sites.end());
  return found;
}

}  // namespace seedmap
