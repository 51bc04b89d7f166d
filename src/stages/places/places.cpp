#include "stages/places/places.h"

#include "stages/places/prospect.h"
#include "stages/table_entries.h"

namespace seedmap {
namespace {

using Spots = std::vector<Cell>;

/// Each square has at most one site. Squares take turns in four phases, in which no two touch, and
/// each keeps clear of its neighbours from earlier phases.
Spread earlier_spots(int spacing, const Survey& survey, Block square) {
  const auto phase = [](int x, int y) { return (x & 1) + 2 * (y & 1); };
  Spread spread(spacing);
  for_each_in(square_around({square.x, square.y}, 1), [&](int x, int y) {
    if (phase(x, y) >= phase(square.x, square.y)) return;
    const auto spots = Finder<Spots>{survey.asker}(survey, {x, y});
    if (!spots->empty()) spread.add(spots->front());
  });
  return spread;
}

Spots spot_in_square(int spacing, std::optional<PassId> mask, const Survey& survey, Block square) {
  // Neighbours are asked once, and only if the ground gives hope.
  std::optional<Spread> taken;
  const auto is_clear_of_taken = [&](Cell cell) {
    if (!taken) taken = earlier_spots(spacing, survey, square);
    return taken->has_room_for(cell);
  };
  Stream stream(cell_value(survey.seed, square.x, square.y));
  const int fineness = std::clamp(Lattice{faithful_step}.steps_over(spacing), 32, 128);
  const std::optional<Cell> found =
      Prospect({mask, BlockGrid{spacing}.cells_of(square), fineness}, survey, stream)
          .next(is_clear_of_taken);
  return found ? Spots{*found} : Spots{};
}

}  // namespace

Layer sites_layer(const Value& name, StageBuilder& builder) {
  Layer layer = builder.layer(name.text(), name);
  if (!layer.listing)
    name.fail("\"{}\" is not a layer of sites; a sites stage makes one", name.text());
  return layer;
}

Places places_of(const Layer& sites) {
  const auto list = [pass = sites.pass](const Survey& survey, Rect area) {
    std::vector<Place> places;
    for (const Object& site : survey.objects(pass, area)) {
      const std::string* id = site.text_of("id");
      places.push_back({site.cell, id ? *id : fmt::format("{},{}", site.cell.x, site.cell.y)});
    }
    return places;
  };
  return {list, {sites.pass}, sites.listing.value()};
}

Places add_spread(int spacing, std::optional<PassId> mask, const std::string& prefix,
                  StageBuilder& builder) {
  const auto finder = add_finder(
      lookups_of(mask),
      [=](const Survey& survey, Subject square) {
        return spot_in_square(spacing, mask, survey, {square[0], square[1]});
      },
      builder);
  const auto list = [=](const Survey& survey, Rect area) {
    std::vector<Place> places;
    for_each_in(BlockGrid{spacing}.blocks_over(area), [&](int x, int y) {
      const auto spots = finder(survey, {x, y});
      if (!spots->empty() && area.contains(spots->front()))
        places.push_back({spots->front(), fmt::format("{}{},{}", prefix, x, y)});
    });
    return places;
  };
  return {list, {finder.pass}, {spacing, std::int64_t{spacing} * spacing}};
}

Places add_clusters(const Places& centres, const Value& cluster, std::optional<PassId> mask,
                    const std::string& prefix, StageBuilder& builder) {
  constexpr int max_members = 1024;
  const Dice count = read_dice(cluster["count"]);
  const int radius = cluster["radius"].integer();
  const int spacing = cluster["spacing"].integer();
  if (count.most() > max_members)
    cluster["count"].fail("this is past the limit of {}", max_members);
  if (centres.listing.count != 1 && centres.listing.spacing < 2 * radius + spacing) {
    cluster["radius"].fail(
        "clusters could overlap, since their centres may lie {} apart; give those a \"spacing\" of "
        "{} or more",
        counted(centres.listing.spacing, "cell"), 2 * radius + spacing);
  }
  const auto gather = [=](const Survey& survey, Subject subject) {
    const Cell centre{subject[0], subject[1]};
    Stream stream(cell_value(label(survey.seed, "cluster"), centre.x, centre.y));
    const int wanted = count.roll(stream);
    Prospect prospect({.mask = mask,
                       .area = square_around(centre, radius),
                       .fineness = 64,
                       .patience = 6 + wanted},
                      survey, stream);
    Spread spread(spacing);
    Spots members;
    while (std::ssize(members) < wanted) {
      const std::optional<Cell> found = prospect.next([&](Cell cell) {
        return squared_distance(cell, centre) <= std::int64_t{radius} * radius &&
               spread.has_room_for(cell);
      });
      if (!found) break;
      spread.add(members.emplace_back(*found));
    }
    return members;
  };
  const auto finder = add_finder(lookups_of(mask), gather, builder);
  const auto list = [=](const Survey& survey, Rect area) {
    std::vector<Place> places;
    for (const Place& centre : centres.in(survey, area.padded(radius))) {
      const auto members = finder(survey, {centre.cell.x, centre.cell.y});
      for (int number = 0; const Cell cell : *members) {
        ++number;
        if (area.contains(cell))
          places.push_back({cell, fmt::format("{}{}/{}", prefix, centre.id, number), centre.id});
      }
    }
    return places;
  };
  return {list, centres.lookups + std::vector{finder.pass},
          centres.listing.scattered(std::max(1, count.most()), radius, spacing)};
}

}  // namespace seedmap
