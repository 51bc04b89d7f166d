// A map's basis: one digest of all that it depends on in a parameter file and its assets.
//
// Maps of one seed, floor and window are equal if their bases are, so a batch can keep the floors
// that a change does not concern. When in doubt, a thing counts for every floor.
#pragma once

#include "world/stage_graph.h"

namespace seedmap {

class Basis {
 public:
  /// The order of the facts does not matter, so each must say what it is about.
  void add(std::string_view fact, FloorRange floors = {});

  /// Of a checked file. A setting counts only for the `floors` that it is written for.
  void add_settings(const Json& document, const Type& type);

  /// What stages learn of each other while they are built, from the settings of any floor.
  void add_common_knowledge(const StageGraph& graph);

  std::string on(std::optional<int> floor) const;

 private:
  void add_value(const Json& value, const Type& type, const std::string& place, FloorRange floors);
  void add_record(const Json& record, const Type& type, const std::string& place,
                  FloorRange floors);

  /// Of the facts' digests, by their first and last floor.
  std::map<std::pair<int, int>, std::uint64_t> sums_;
};

}  // namespace seedmap
