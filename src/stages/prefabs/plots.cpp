#include "stages/prefabs/plots.h"

#include "stages/drawn_layer.h"

namespace seedmap::prefabs {
namespace {

constexpr BlockGrid plot_squares{64};

Layer add_own_sites(int spacing, StageBuilder& builder) {
  const Places places = add_spread(spacing, builder.mask(), "", builder);
  const auto list = [in = places.in](const Survey& survey, Rect area) {
    Objects sites;
    for (const Place& place : in(survey, area))
      sites.push_back({.type = "site", .cell = place.cell, .properties = {{"id", place.id}}});
    return sites;
  };
  return {.type = LayerType::Objects,
          .pass = builder.add(listing_pass(places.lookups, list)),
          .sorts = {{"site", {}}},
          .listing = places.listing};
}

Layer sites_of(const Value& settings, StageBuilder& builder) {
  if (settings.has("at") == settings.has("spacing"))
    settings.fail(R"(give either a layer of sites in "at", or a "spacing" to scatter them)");
  return settings.has("at") ? sites_layer(settings["at"], builder)
                            : add_own_sites(settings["spacing"].integer(), builder);
}

bool has_ground(Rect box, std::optional<PassId> mask, const Survey& survey) {
  if (std::min(box.x, box.y) < -world_limit ||
      std::max(box.right(), box.bottom()) > world_limit + 1)
    return false;
  return !mask || std::ranges::count(survey.sample(*mask, box).values(), 0) == 0;
}

}  // namespace

Plots::Plots(const Value& settings, StageBuilder& builder)
    : sites_(sites_of(settings, builder)),
      has_own_sites_(!settings.has("at")),
      margin_(settings["margin"].integer()) {
  const std::vector<Menu> menus = read_maps(settings["maps"], builder.catalog());
  // It picks by weight among the maps, again and again until one fits.
  const auto fit = [menus, prefabs = prefabs_, mask = builder.mask(), margin = margin_](
                       const Survey& survey, Subject site) {
    Menu menu = menus[site[2]];
    Stream stream(cell_value(survey.seed, site[0], site[1]));
    while (std::ranges::max(menu) > 0) {
      Weights weights;
      for (const Weight weight : menu) weights.add(weight);
      const int index = weights.pick(stream.next());
      const Plot plot{Object{"", {site[0], site[1]}, 0, {site[3] >> 16, site[3] & 0xFFFF}},
                      &(*prefabs)[index]};
      if (has_ground(plot.box().padded(margin), mask, survey)) return std::vector{index};
      menu[index] = 0;
    }
    return std::vector<int>{};
  };
  fitting_ = add_finder(lookups_of(builder.mask()), fit, builder);
  if (listing().count ||
      listing().cells_per_object > std::int64_t{plot_squares.side} * plot_squares.side / 8)
    return;
  const auto in_square = [plots = *this](const Survey& survey, Subject square) {
    return plots.at(plot_squares.cells_of({square[0], square[1]}), survey);
  };
  squares_ = add_finder(lookups(), in_square, builder);
}

std::vector<Plots::Menu> Plots::read_maps(const Value& maps, const Catalog& catalog) {
  Names types;
  for (const Object& sort : sites_.sorts) types.push_back(sort.name());
  const std::vector<Value> entries = maps.items();
  std::vector<Menu> menus(types.size(), Menu(entries.size()));
  for (std::size_t index = 0; const Value& entry : entries) {
    const Rect box =
        prefabs_
            ->emplace_back(read_prefab(drawing_file(entry), is_mirrored(entry), layers_, catalog))
            .box;
    reach_ = std::max({reach_, -box.x, -box.y, box.right(), box.bottom()});
    const Weight weight = entry.is_text() ? unit_weight : entry["weight"].weight();
    for (const std::string& type : entry.has("for") ? entry["for"].names() : types)
      menus[entry.index_in(types, type, "type of site")][index] = weight;
    ++index;
  }
  if (sites_.largest_object > 1) reach_ = 2 * reach_ + sites_.largest_object;
  std::erase_if(layers_, [&](const NamedLayer& layer) {
    return std::ranges::none_of(*prefabs_, [&](const Prefab& prefab) {
      return prefab.layers.contains(layer.name) || prefab.objects.contains(layer.name);
    });
  });
  std::vector<Menu> used;
  for (std::size_t type = 0; type < types.size(); ++type) {
    if (std::ranges::max(menus[type]) > 0 &&
        served_.emplace(types[type], static_cast<int>(used.size())).second)
      used.push_back(menus[type]);
  }
  if (used.empty()) maps.fail("no map has a weight");
  return used;
}

const Prefab* Plots::fitting(const Object& site, const Survey& survey) const {
  const auto found = fitting_(survey, {site.cell.x, site.cell.y, served_.at(site.name()),
                                       site.size.width << 16 | site.size.height});
  return found->empty() ? nullptr : &prefabs()[found->front()];
}

std::vector<Plot> Plots::over(Rect area, const Survey& survey) const {
  const Rect near = area.padded(reach_);
  if (!squares_) return at(near, survey);
  std::vector<Plot> plots;
  for_each_in(plot_squares.blocks_over(near), [&](int x, int y) {
    const auto found = (*squares_)(survey, {x, y});
    std::ranges::copy_if(*found, std::back_inserter(plots),
                         [&](const Plot& plot) { return near.contains(plot.site.cell); });
  });
  return plots;
}

std::vector<Plot> Plots::at(Rect area, const Survey& survey) const {
  const int rival_reach = 2 * reach_ + margin_;
  std::vector<Plot> wanted;
  for (Object& site : survey.objects(sites_.pass, area.padded(rival_reach))) {
    if (!served_.contains(site.name())) continue;
    const Prefab* prefab = fitting(site, survey);
    wanted.push_back({std::move(site), prefab});
  }
  std::ranges::stable_sort(wanted,
                           [](const Plot& a, const Plot& b) { return a.site.cell < b.site.cell; });

  // Of two that are in each other's way, the larger stands, and otherwise the first.
  std::vector<Plot> plots;
  for (auto plot = wanted.begin(), first_near = plot; plot != wanted.end(); ++plot) {
    if (!area.contains(plot->site.cell)) continue;
    while (first_near->site.cell.y < plot->site.cell.y - rival_reach) ++first_near;
    bool stands = plot->prefab != nullptr;
    for (auto rival = first_near;
         stands && rival != wanted.end() && rival->site.cell.y <= plot->site.cell.y + rival_reach;
         ++rival) {
      if (rival == plot || !rival->prefab ||
          rival->box().overlap(plot->box().padded(margin_)).empty())
        continue;
      stands = std::pair(-plot->box().area(), plot) < std::pair(-rival->box().area(), rival);
    }
    plots.push_back({plot->site, stands ? plot->prefab : nullptr});
  }
  return plots;
}

Names Plots::review(const Survey& survey, Rect area) const {
  Names lines;
  if (has_own_sites_) return lines;
  for (const auto& [site, prefab] : over(area, survey)) {
    if (prefab || !area.contains(site.cell)) continue;
    const bool is_crowded = fitting(site, survey) != nullptr;
    // A rectangle has the room, so `where` is there to thin such sites out.
    if (!is_crowded && site.size.area() > 1) continue;
    lines.push_back(fmt::format(
        "the {} at {},{} has no prefab, since {}", site.name(), site.cell.x, site.cell.y,
        is_crowded ? R"(another is in the way; give the sites more "spacing")"
                   : R"(none fits within "where"; keep the sites further from its border)"));
  }
  return lines;
}

}  // namespace seedmap::prefabs
