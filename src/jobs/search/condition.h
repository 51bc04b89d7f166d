// A question about a world, such as `count(treasure, sword) >= 1 by floor 5`.
#pragma once

#include "world/map.h"

namespace seedmap {

struct Condition {
  enum class Measure { Share, Count, Distance };

  /// As typed, without the comparison.
  std::string label;
  Measure measure = Measure::Count;
  /// The stage that is measured, or walked over.
  int stage = 0;
  /// What is counted: values of the layer, or else objects with this name.
  std::vector<std::uint16_t> selected{};
  /// One name, or the two ends of a walk, each with the stages that may hold such objects.
  std::vector<std::pair<std::string, std::vector<int>>> objects{};
  /// The floors whose figures are summed; none for the one that the command was given.
  std::optional<FloorRange> floors{};

  bool allows_less = false;
  bool allows_equal = true;
  bool allows_more = true;
  double bound = 1;

  bool accepts(double figure) const {
    return figure < bound ? allows_less : figure > bound ? allows_more : allows_equal;
  }
};

/// Refuses a malformed condition, and a name that its layer can never hold.
Condition parse_condition(const std::string& text, const Recipe& recipe);

}  // namespace seedmap
