#include "algorithms/quilt/fabric.h"

#include <map>
#include <numeric>

namespace seedmap::quilt {
namespace {

/// A colour may differ by this much from place to place in a plain texture.
constexpr int grain = 12;
constexpr int most_beyond_grain = 40;
constexpr int faint_seam_cost = 3;
/// An edge is compared only with so many of the commonest.
constexpr std::ptrdiff_t most_compared = 1024;

int color_difference(const Edge& first, const Edge& second) {
  int sum = 0;
  // If it is unrolled, GCC no longer finds the one instruction that does it all.
#pragma GCC unroll 1
  for (std::size_t i = 0; i < first.colors.size(); ++i)
    sum += std::abs(first.colors[i] - second.colors[i]);
  return sum;
}

bool look_alike(const Edge& first, const Edge& second) {
  int beyond = 0;
  for (std::size_t i = 0; i < first.colors.size() && beyond <= most_beyond_grain; ++i)
    beyond += std::max(0, std::abs(first.colors[i] - second.colors[i]) - grain);
  return beyond <= most_beyond_grain;
}

}  // namespace

std::vector<int> alike_edges(const std::vector<Edge>& edges, const std::vector<int>& counts) {
  std::vector<int> order(edges.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int edge) { return -counts[edge]; });
  std::vector<int> leader_of(edges.size());
  std::map<std::pair<std::uint32_t, std::array<std::uint8_t, 2>>, std::vector<int>> leaders_by_ties;
  for (const int edge : order) {
    std::vector<int>& leaders = leaders_by_ties[{edges[edge].ties, edges[edge].grounds}];
    const auto last = leaders.begin() + std::min(std::ssize(leaders), most_compared);
    const auto alike = std::find_if(
        leaders.begin(), last, [&](int leader) { return look_alike(edges[leader], edges[edge]); });
    leader_of[edge] = alike == last ? leaders.emplace_back(edge) : *alike;
  }
  return leader_of;
}

int Fabric::misfit_of_unlike(EdgeId first, EdgeId second) const {
  const Edge& one = edges[first];
  const Edge& other = edges[second];
  const int ties = one.ties == other.ties ? 0 : broken_tie_cost;
  if (one.group != 0 && one.group == other.group) return ties + faint_seam_cost;
  return ties + std::clamp((color_difference(one, other) - 128) / 32, 0, 24) +
         (one.grounds == other.grounds ? 1 : faint_seam_cost);
}

int Fabric::seams(const Cells& canvas, Rect area) const {
  int sum = 0;
  for_each_in(area, [&](int x, int y) {
    sum += seam(canvas, {x, y}, Right) + seam(canvas, {x, y}, Bottom);
  });
  for (int x = area.x; x < area.right(); ++x) sum += seam(canvas, {x, area.y}, Top);
  for (int y = area.y; y < area.bottom(); ++y) sum += seam(canvas, {area.x, y}, Left);
  return sum;
}

std::vector<MotifId> plain_motifs(const Fabric& fabric) {
  constexpr std::size_t most = 6;
  // A wide sea must not hide the grass.
  constexpr std::int64_t rarest = 30;
  std::vector<int> counts(fabric.motifs.size());
  for (const Cells& sheet : fabric.sheets) {
    for (const MotifId motif : sheet.values()) ++counts[motif];
  }
  // Grass may have many variants and much that stands on it, so its edges tell more than its cells.
  std::vector<int> lines(fabric.edges.size());
  for (std::size_t id = 1; id < counts.size(); ++id) {
    for (const Side side : {Right, Bottom}) lines[fabric.motifs[id].edges[side]] += counts[id];
  }
  std::vector<std::tuple<int, int, MotifId>> ranked;
  for (std::size_t id = 1; id < counts.size(); ++id) {
    const std::array<EdgeId, 4>& edges = fabric.motifs[id].edges;
    const int misfit =
        fabric.misfit(edges[Left], edges[Right]) + fabric.misfit(edges[Top], edges[Bottom]);
    const int common = std::min(lines[edges[Right]], lines[edges[Bottom]]);
    if (counts[id] > 0)
      ranked.emplace_back(-common * 256 / (1 + misfit * misfit), -counts[id],
                          static_cast<MotifId>(id));
  }
  std::ranges::sort(ranked);
  std::vector<MotifId> plain;
  for (const auto& [rank, count, motif] : ranked) {
    if (rarest * rank > std::get<0>(ranked.front()) || plain.size() == most) break;
    const auto is_alike = [&, own = motif](MotifId other) {
      return fabric.motifs[other].edges == fabric.motifs[own].edges;
    };
    if (std::ranges::none_of(plain, is_alike)) plain.push_back(motif);
  }
  return plain;
}

Cells repeated(const Cells& sheet, Rect area) {
  const auto [width, height] = sheet.rect().size();
  Cells cells(area);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right();) {
      const int from = floor_mod(x, width);
      const int count = std::min(width - from, area.right() - x);
      std::copy_n(&sheet(from, floor_mod(y, height)), count, &cells(x, y));
      x += count;
    }
  }
  return cells;
}

}  // namespace seedmap::quilt
