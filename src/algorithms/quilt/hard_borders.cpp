#include "algorithms/quilt/hard_borders.h"

#include <map>
#include <numeric>

namespace seedmap::quilt {

namespace {

constexpr int least_meetings = 3;

}  // namespace

void group_hard_borders(Fabric& fabric) {
  struct Meeting {
    int count = 0;
    EdgeId edge = 0;
  };
  // By the side and the two stacks.
  std::map<std::array<int, 3>, Meeting> meetings;
  for (const Cells& sheet : fabric.sheets) {
    for_each_in({0, 0, sheet.rect().width - 1, sheet.rect().height - 1}, [&](int x, int y) {
      for (const Side side : {Right, Bottom}) {
        const Cell next = neighbour_of({x, y}, side);
        const MotifId one = sheet(x, y);
        const MotifId other = sheet(next.x, next.y);
        if (one == 0 || other == 0 || fabric.edges[fabric.edge(one, side)].ties > 1) continue;
        Meeting& meeting = meetings[{side, fabric.motifs[one].stack, fabric.motifs[other].stack}];
        meeting = {meeting.count + 1, fabric.edge(one, side)};
      }
    });
  }
  std::erase_if(meetings, [](const auto& entry) { return entry.second.count < least_meetings; });

  std::vector<EdgeId> leaders(fabric.edges.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](EdgeId edge) {
    while (leaders[edge] != edge) edge = leaders[edge] = leaders[leaders[edge]];
    return edge;
  };
  for (const auto& [key, meeting] : meetings) {
    const auto [side, one, other] = key;
    const std::array<std::array<int, 3>, 3> rest = {
        {{side, other, one}, {side, one, one}, {side, other, other}}};
    if (!std::ranges::all_of(rest, [&](const auto& each) { return meetings.contains(each); }))
      continue;
    for (const auto& each : rest)
      leaders[leader_of(meetings.at(each).edge)] = leader_of(meeting.edge);
  }
  std::map<EdgeId, std::uint16_t> groups;
  for (EdgeId edge = 0; edge < leaders.size(); ++edge) {
    const EdgeId leader = leader_of(edge);
    if (leader != edge)
      fabric.edges[edge].group = fabric.edges[leader].group =
          groups.emplace(leader, groups.size() + 1).first->second;
  }
}

}  // namespace seedmap::quilt
