// The `roads` stage: roads between sites, with bridges.
#include "algorithms/noise/lattice_noise.h"
#include "algorithms/paths/route.h"
#include "stages/expressions/expressions.h"
#include "stages/places/places.h"
#include "stages/roads/courses.h"
#include "stages/where.h"

namespace seedmap {
namespace roads {
namespace {

enum Paving : std::uint16_t { Unpaved, Road, Bridge };

constexpr int max_road_length = 2048;
constexpr int cost_places = 5;

/// Gives what `cheapest_route` takes. Noise in the cost bends roads on open ground, and draws those
/// that pass near each other onto one way.
PassId add_ground(const Value& settings, PassId water, StageBuilder& builder) {
  std::vector<Read> reads = {{add_amount(settings["cost"], cost_places, builder)}, {water}};
  if (builder.mask()) reads.push_back({*builder.mask()});
  const auto combine =
      [winding = static_cast<int>(settings["winding"].probability() >> 24)](const Job& job) {
        fill_noise({.period = 32, .octaves = 4, .gain = 56'000}, job.seed, job.area, job.out,
                   job.lattice);
        for_each_in(job.area, [&](int x, int y) {
          const int factor = std::max(64, 256 + ((job.out(x, y) - 32768) * winding >> 12));
          const int cost = std::clamp(job.input(0)(x, y) * factor >> 8, 1, water_bit - 1);
          const bool is_allowed = job.inputs.size() == 2 || job.input(2)(x, y) != 0;
          job.out(x, y) = static_cast<std::uint16_t>(
              is_allowed ? cost | (job.input(1)(x, y) != 0 ? water_bit : 0) : 0);
        });
      };
  return builder.add({.reads = reads, .compute = combine, .coarse = Coarse::Scaled});
}

PassId add_water(const Value& settings, StageBuilder& builder) {
  if (settings.has("water")) return add_condition(settings["water"], builder);
  return add_first_match({}, builder);
}

Links read_links(const Value& settings, StageBuilder& builder) {
  constexpr int max_sites_in_reach = 1024;
  Links links{};
  std::vector<Listing> listings;
  for (const Value& name : settings["between"].items()) {
    const Layer sites = sites_layer(name, builder);
    links.sites.push_back(sites.pass);
    const Listing& listing = listings.emplace_back(sites.listing.value());
    if (listing.count) {
      links.counted.push_back(sites.pass);
    } else {
      links.longest = std::max(links.longest, std::min(2 * listing.spacing, max_road_length));
    }
  }
  if (links.counted == links.sites) links.longest = max_road_length / 2;
  if (settings.has("longest_road")) links.longest = settings["longest_road"].integer();
  for (const Listing& listing : listings) {
    if (listing.most_in(2 * std::int64_t{links.longest}) > max_sites_in_reach)
      settings.fail("more than {} sites could lie within {} cells of one; lower \"longest_road\"",
                    max_sites_in_reach, links.longest);
    if (listings.size() == 1 && listing.spacing > links.longest)
      settings.fail("the sites lie {} or more cells apart, and no road is longer than {}; {}",
                    listing.spacing, links.longest,
                    listing.spacing > max_road_length
                        ? "that is the limit, so lower their \"spacing\""
                        : "raise \"longest_road\"");
  }
  builder.offer_shortcut(
      {{settings.path().key("longest_road"), std::to_string(links.longest / 2)}});
  return links;
}

struct Paver {
  Links links;
  PassId ground;
  Courses courses;

  void operator()(const Job& job) const {
    job.out.fill(job.area, Unpaved);
    // From further off they would cover the land.
    if (job.lattice.step > std::max(Courses::lattice.step, links.longest / 16)) return;
    const Rect cells = job.lattice.cells_of(job.area);
    for (const Link link : links.over(cells, job.survey)) {
      const auto plan = courses.plan(job.survey, link.subject());
      const auto is_near = [&](Cell node) {
        return cells.padded(widest_corridor).contains(Courses::lattice.cell_of(node));
      };
      if (std::ranges::none_of(*plan, is_near)) continue;
      if (job.lattice.step >= Courses::lattice.step) {
        for (const Cell node : *plan) pave(Courses::lattice.cell_of(node), job);
      } else {
        const auto course = courses.cells(job.survey, link.subject());
        for (const Cell cell : *course) pave(cell, job);
      }
    }
  }

  static void pave(Cell cell, const Job& job) {
    const Cell node = job.lattice.node_near(cell);
    if (job.area.contains(node))
      job.out(node.x, node.y) = job.input(0)(node.x, node.y) != 0 ? Bridge : Road;
  }

  /// Some of the sites that fill a world will lie on islets, which is no fault of the file's. But
  /// one of a count is missed, and so is any that no road can enter.
  Names review(const Survey& survey, Rect area) const {
    Names lines;
    std::optional<std::vector<Link>> near;
    for (const PassId layer : links.sites) {
      for (const Object& site : survey.objects(layer, area)) {
        const std::uint16_t value = survey.sample(ground, square_around(site.cell, 0)).values()[0];
        if (value == 0 || value >= water_bit) {
          lines.push_back(fmt::format("no road can reach the {} at {},{}, which lies {}", site.type,
                                      site.cell.x, site.cell.y,
                                      value == 0 ? "outside \"where\"" : "in water"));
        } else if (std::ranges::count(links.counted, layer) > 0) {
          if (!near) near = links.over(area, survey);
          if (const std::optional<std::string> cause = why_unjoined(site.cell, *near, survey))
            lines.push_back(fmt::format("the {} at {},{} has no road, since {}", site.type,
                                        site.cell.x, site.cell.y, *cause));
        }
      }
    }
    return lines;
  }

  std::optional<std::string> why_unjoined(Cell site, const std::vector<Link>& near,
                                          const Survey& survey) const {
    bool has_neighbour = false;
    for (const Link link : near) {
      if (link.from != site && link.to != site) continue;
      if (!courses.cells(survey, link.subject())->empty()) return std::nullopt;
      has_neighbour = true;
    }
    if (has_neighbour)
      return R"(water or "where" cuts it off from its neighbours; raise "longest_bridge", or keep the site off islets)";
    return fmt::format(R"(no other site lies within {} cells; raise "longest_road")",
                       links.longest);
  }
};

Layer build(const Value& settings, StageBuilder& builder) {
  const Links links = read_links(settings, builder);
  const PassId water = add_water(settings, builder);
  const PassId ground = add_ground(settings, water, builder);
  const Paver paver{links, ground,
                    add_courses(links, ground, settings["longest_bridge"].integer(), builder)};
  return {
      .type = LayerType::Classes,
      .pass = builder.add({.reads = {{water}},
                           .compute = paver,
                           .coarse = Coarse::Scaled,
                           .lookups = links.sites + std::vector{ground, paver.courses.plan.pass,
                                                                paver.courses.cells.pass},
                           .review = [paver](const Survey& survey,
                                             Rect area) { return paver.review(survey, area); }}),
      .classes = {"road", "bridge"},
      .obeys_mask = true,
      .shuns = {{Obstacle::Buildings, R"("where": "not {}")"},
                {Obstacle::Water, R"("water": "{}")"}},
      .is_sparse = true,
      .colors = {{122, 86, 52, 255}, {240, 222, 170, 255}}};
}

}  // namespace
}  // namespace roads

StageKind roads_kind() {
  using namespace type;
  return {"roads",
          "The classes `road` and `bridge`, along the cheapest ways between neighbouring sites. "
          "They stay within `where`.",
          {
              {"between", texts("layer", 1, 8), required, "One or more layers of sites."},
              {"cost", expression_type(), "\"1\"",
               "What a cell costs, up to 1000, such as `1 + 5 * is(land, forest)`."},
              {"water", expression_type(), optional,
               "The cells that only a bridge can cross, such as the name of a `rivers` stage."},
              {"longest_bridge", integer(0, 64), "8", "In cells."},
              {"longest_road", integer(2, roads::max_road_length), optional,
               "Sites further apart than this are not joined. Otherwise twice their `spacing`, or "
               "1024 if all have a `count`."},
              {"winding", fraction(), "0.5", "How much roads wind where the cost is even."},
          },
          roads::build};
}

}  // namespace seedmap
