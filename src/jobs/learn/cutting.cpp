#include "jobs/learn/cutting.h"

namespace seedmap {
namespace {

/// Keeps the table readable.
constexpr int most_drawn_segments = 48;
/// The drawing is divided into so many parts, with a turn in each.
constexpr int turn_count = 8;

/// Cuts that keep their distance from each other.
class Cuts {
 public:
  explicit Cuts(int spacing) : spacing_(spacing) {}

  bool allows(int cut) const {
    const auto near = cuts_.upper_bound(cut - spacing_);
    return cuts_.contains(cut) || near == cuts_.end() || *near >= cut + spacing_;
  }
  void add(int cut) { cuts_.insert(cut); }
  std::vector<int> all() const { return {cuts_.begin(), cuts_.end()}; }

 private:
  int spacing_;
  std::set<int> cuts_;
};

/// The calmest cut of each part. A tie goes to the outer, which uses more of the drawing.
std::set<int> add_turns(const Seams& seams, Cuts& cuts) {
  const int width = seams.size().width;
  std::set<int> turns;
  for (int i = 0; i < turn_count; ++i) {
    const int part = i % 2 == 0 ? i / 2 : turn_count - 1 - i / 2;
    std::vector<int> open;
    for (int cut = width * part / turn_count; cut <= width * (part + 1) / turn_count; ++cut) {
      if (!seams.splits_object(cut) && cuts.allows(cut)) open.push_back(cut);
    }
    if (open.empty()) continue;
    const int turn = std::ranges::min(open, {}, [&](int cut) {
      return std::pair(seams.changes(cut), -std::abs(2 * cut - width));
    });
    cuts.add(*turns.insert(turn).first);
  }
  return turns;
}

/// Both ends of the best joins. Among equals the longest go first, since they span the most.
void add_joined_cuts(const Seams& seams, int spacing, CuttingRules rules, Cuts& cuts) {
  const int width = seams.size().width;
  std::vector<std::array<int, 4>> found;
  for_each_in({1, 0, width, width}, [&](int from, int to) {
    if (std::abs(from - to) < spacing || seams.splits_object(from) || seams.splits_object(to))
      return;
    const int flaws = seams.flaws(from, to, rules.most_flaws, rules.is_strict);
    if (flaws <= rules.most_flaws) found.push_back({flaws, -std::abs(from - to), to, from});
  });
  std::sort(found.begin(), found.end());
  for (const auto& [flaws, nearness, to, from] : found) {
    if (!cuts.allows(from) || !cuts.allows(to)) continue;
    cuts.add(from);
    cuts.add(to);
  }
}

/// Of the groups of segments that all lead to each other, the one with the most columns.
Cutting largest_loop(const Cutting& cutting) {
  const auto count = static_cast<int>(cutting.segments.size());
  Grid<bool> leads({0, 0, count, count}, false);
  for (const auto [from, to] : cutting.joins) leads(from, to) = true;
  for (int via = 0; via < count; ++via) {
    for_each_in(leads.rect(),
                [&](int from, int to) { leads(from, to) |= leads(from, via) && leads(via, to); });
  }
  Cutting best;
  for (int member = 0; member < count; ++member) {
    Cutting group;
    std::map<int, int> places;
    for (int other = 0; other < count; ++other) {
      if (!leads(member, other) || !leads(other, member)) continue;
      places[other] = static_cast<int>(group.segments.size());
      group.segments.push_back(cutting.segments[other]);
    }
    if (group.columns() <= best.columns()) continue;
    for (const auto [from, to] : cutting.joins) {
      if (places.contains(from) && places.contains(to))
        group.joins.push_back({places[from], places[to]});
    }
    best = group;
  }
  return best;
}

std::vector<Scene> scenes_of(const std::vector<DrawnSegment>& segments, const Scene& whole) {
  std::vector<Scene> scenes;
  scenes.reserve(segments.size());
  for (const DrawnSegment& segment : segments)
    scenes.push_back(columns_of(whole, segment.first, segment.width, segment.is_mirrored, 0));
  return scenes;
}

}  // namespace

int Cutting::columns() const {
  std::set<int> counted_firsts;
  int sum = 0;
  for (const DrawnSegment& segment : segments)
    sum += counted_firsts.insert(segment.first).second ? segment.width : 0;
  return sum;
}

Cutting cut_drawing(const Seams& seams, CuttingRules rules) {
  const int spacing =
      std::max(rules.least_width, (seams.size().width - 1) / most_drawn_segments + 1);
  Cuts cuts(spacing);
  const std::set<int> turns = rules.mirrors ? add_turns(seams, cuts) : std::set<int>{};
  add_joined_cuts(seams, spacing, rules, cuts);

  Cutting cutting;
  const std::vector<int> all = cuts.all();
  for (int image = 0; image <= rules.mirrors; ++image) {
    for (std::size_t i = 1; i < all.size(); ++i)
      cutting.segments.push_back({all[i - 1], all[i] - all[i - 1], image == 1});
  }
  std::vector<Join> new_joins;
  const auto count = static_cast<int>(cutting.segments.size());
  for_each_in({0, 0, count, count}, [&](int to, int from) {
    const bool is_mirrored = cutting.segments[from].is_mirrored;
    const int exit = cutting.segments[from].exit();
    const int entry = cutting.segments[to].entry();
    if (is_mirrored != cutting.segments[to].is_mirrored) {
      if (exit == entry && turns.contains(exit)) new_joins.push_back({from, to});
    } else if (exit == entry) {
      cutting.joins.push_back({from, to});
    } else if (seams.flaws(is_mirrored ? entry : exit, is_mirrored ? exit : entry, rules.most_flaws,
                           rules.is_strict) <= rules.most_flaws) {
      new_joins.push_back({from, to});
    }
  });
  cutting.joins = cutting.joins + new_joins;
  return largest_loop(cutting);
}

Cutting passable_part(const Cutting& cutting, const Scene& scene, Player player) {
  Cutting kept = cutting;
  for (const Blockage& blockage :
       blocked_joins(scenes_of(cutting.segments, scene), cutting.joins, player))
    std::erase(kept.joins, blockage.join);
  kept = largest_loop(kept);

  // A copy of each segment, which follows nothing, tries it as the level's opening.
  const auto count = static_cast<int>(kept.segments.size());
  std::vector<Join> joins = kept.joins;
  for (const auto [from, to] : kept.joins) joins.push_back({count + from, to});
  for (const Blockage& blockage :
       blocked_joins(scenes_of(kept.segments + kept.segments, scene), joins, player))
    kept.segments[blockage.join.from % count].can_open = false;
  return std::ranges::any_of(kept.segments, &DrawnSegment::can_open) ? kept : Cutting{};
}

}  // namespace seedmap
