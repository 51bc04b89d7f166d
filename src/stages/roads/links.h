// Which sites a road joins: any two with no third that is nearer to both. That gives a network
// without crossings or shortcuts, and needs only their neighbourhood.
#pragma once

#include "stages/survey.h"

namespace seedmap::roads {

struct Link {
  /// The first in row order.
  Cell from;
  Cell to;

  Link(Cell a, Cell b) : from(b < a ? b : a), to(b < a ? a : b) {}
  explicit Link(Subject ends) : from{ends[0], ends[1]}, to{ends[2], ends[3]} {}
  bool operator==(const Link&) const = default;

  Subject subject() const { return {from.x, from.y, to.x, to.y}; }
  int length() const;
  /// The road stays within this.
  Rect box() const;
};

struct Links {
  /// The layers of sites.
  std::vector<PassId> sites;
  /// Those among them that have a count.
  std::vector<PassId> counted;
  int longest;

  /// Those whose boxes touch `area`.
  std::vector<Link> over(Rect area, const Survey& survey) const;

  /// The shortest link of each end, where that is shorter than `link`. Those are laid first, so
  /// that it may share their way. To wait for all shorter links would double the time of the worst
  /// chunk.
  std::vector<Link> trunks_of(Link link, const Survey& survey) const;
};

}  // namespace seedmap::roads
