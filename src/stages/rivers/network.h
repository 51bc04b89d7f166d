// The nodes of a world's rivers and lakes, worked out a square at a time as they are asked for.
#pragma once

#include "algorithms/drainage/drainage.h"
#include "stages/findings.h"

namespace seedmap::rivers {

struct Node {
  std::uint16_t height;
  /// How far water stands above the height.
  std::uint16_t depth;
  drainage::Flow flow;
};

class Network {
 public:
  /// Flows are counted for `reach` nodes upstream.
  Network(PassId height, Lattice lattice, drainage::Land land, int reach, StageBuilder& builder);

  PassId pass() const { return nodes_.pass; }
  Grid<Node> nodes(Rect area, const Survey& survey) const;

 private:
  Finder<Grid<Node>> nodes_{};
};

}  // namespace seedmap::rivers
