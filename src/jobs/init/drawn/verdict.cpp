#include "jobs/init/drawn/verdict.h"

#include <numeric>

#include "algorithms/boxes/islands.h"
#include "jobs/init/drawn/tile_flipper.h"

namespace seedmap::init {
namespace {

constexpr int many_seams_per_thousand_cells = 4;
constexpr int far_off_percent = 30;
constexpr int few_cells = 1500;
constexpr std::size_t least_missed_cells = 12;
constexpr std::size_t most_missed_parts = 4;

/// By stack.
using Counts = std::vector<std::int64_t>;

Counts counts_in(std::span<const Cells> sheets, const quilt::Fabric& fabric) {
  Counts counts(fabric.drawn.size());
  for (const Cells& sheet : sheets) {
    for (const quilt::MotifId motif : sheet.values())
      counts[fabric.motifs[motif].stack] += motif != 0;
  }
  return counts;
}

std::int64_t sum_of(const Counts& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

/// The total variation distance between the shares of the tiles, whichever way they are flipped.
std::int64_t percent_apart(const Counts& one, const Counts& other, const Drawings& drawings) {
  std::map<TileId, std::array<std::int64_t, 2>> tiles;
  std::array<std::int64_t, 2> totals{};
  for (std::size_t stack = 0; stack < one.size(); ++stack) {
    for (const TileId tile : drawings.stacks.stacks[stack].tiles) {
      if (tile == 0) continue;
      for (std::array<std::int64_t, 2>* sums : {&tiles[upright(tile, drawings.catalog)], &totals})
        *sums = {(*sums)[0] + one[stack], (*sums)[1] + other[stack]};
    }
  }
  std::int64_t apart = 0;
  for (const auto& [tile, counts] : tiles)
    apart += std::abs(counts[0] * totals[1] - counts[1] * totals[0]);
  return 50 * apart / std::max<std::int64_t>(1, totals[0] * totals[1]);
}

/// Whether the cloth has less than half as much as it should of all but the commonest stack.
bool is_mostly_lost(const Counts& drawn, const Counts& woven) {
  const auto commonest = std::ranges::max_element(drawn) - drawn.begin();
  const std::int64_t all_drawn = sum_of(drawn);
  const std::int64_t all_woven = sum_of(woven);
  return 2 * (all_woven - woven[commonest]) * all_drawn <
         (all_drawn - drawn[commonest]) * all_woven;
}

std::int64_t plain_seams(const Cells& cloth, const quilt::Fabric& fabric) {
  const Cells around = quilt::repeated(cloth, cloth.rect().padded(1));
  std::int64_t count = 0;
  for_each_in(cloth.rect(), [&](int x, int y) {
    for (const Side side : {Right, Bottom})
      count += fabric.seam(around, {x, y}, side) >= quilt::plain_seam_cost;
  });
  return count;
}

/// The largest parts of the sheet whose stacks the cloth has next to none of.
Names missed_parts(const Cells& sheet, const quilt::Fabric& fabric, const Counts& drawn,
                   const Counts& woven) {
  Grid<bool> is_missed(sheet.rect());
  std::ranges::transform(sheet.values(), is_missed.values().begin(), [&](quilt::MotifId motif) {
    const int stack = fabric.motifs[motif].stack;
    return motif != 0 && 4 * woven[stack] < drawn[stack];
  });
  std::vector<Island> islands = islands_of(std::move(is_missed));
  std::erase_if(islands,
                [](const Island& island) { return island.cells.size() < least_missed_cells; });
  std::ranges::stable_sort(islands, {},
                           [](const Island& island) { return -std::ssize(island.cells); });
  Names parts;
  for (const auto& [cells, box] : islands) {
    if (parts.size() == most_missed_parts)
      return parts + Names{fmt::format("and {} more", islands.size() - parts.size())};
    parts.push_back(fmt::format("{} x {} at {},{}", box.width, box.height, box.x, box.y));
  }
  return parts;
}

}  // namespace

Names verdict_on(const Cells& cloth, const std::string& name, const quilt::Fabric& fabric,
                 const Drawings& drawings, const std::vector<fs::path>& files) {
  const Counts drawn = counts_in(std::span(fabric.sheets).first(files.size()), fabric);
  const Counts woven = counts_in({&cloth, 1}, fabric);
  const std::int64_t apart = percent_apart(drawn, woven, drawings);
  const std::int64_t seams = plain_seams(cloth, fabric);
  Names notes = {fmt::format(
      "wove {}: {} x {} cells, with {} left; its shares of tiles are {}% off the drawing's", name,
      cloth.rect().width, cloth.rect().height, counted(seams, "seam"), apart)};
  for (std::size_t sheet = 0; sheet < files.size(); ++sheet) {
    const Names parts = missed_parts(fabric.sheets[sheet], fabric, drawn, woven);
    if (!parts.empty())
      notes.push_back(fmt::format(
          "could not use these parts of {}, which the border cuts off or nothing else joins: {}",
          files[sheet].filename().string(), join(parts, ", ")));
  }
  if (1000 * seams > many_seams_per_thousand_cells * cloth.rect().area())
    notes.emplace_back(
        "warning: seams will show, since few parts of the drawing fit each other. Raise --effort, "
        "or draw more open ground between things");
  if (apart > far_off_percent || is_mostly_lost(drawn, woven))
    notes.emplace_back(
        "warning: much of the drawing is missing from the world. Draw how its terrains end on "
        "every side, such as all shores of a sea. For a side view, use seedmap learn");
  if (const std::int64_t cells = sum_of(drawn); cells < few_cells)
    notes.push_back(fmt::format(
        "warning: only {} cells were drawn, so the same parts will come back often. About 60 x 60 "
        "do much better; you can also give several drawings",
        cells));
  return notes;
}

}  // namespace seedmap::init
