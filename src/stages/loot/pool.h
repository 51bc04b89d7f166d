// All that one loot table can give on some floors, with the chances of its nested tables multiplied
// in. A pick is one draw and a binary search.
#pragma once

#include "random/weights.h"

namespace seedmap::loot {

class Pool {
 public:
  /// A stretch of the running total that an offer has used up.
  struct Taken {
    Weight start;
    Weight weight;
    bool operator<(const Taken& other) const { return start < other.start; }
  };

  /// Items of one name are added in a row, and an offer takes them out together.
  void add(int item, Weight weight, bool same_name_as_last);

  const std::vector<int>& items() const { return items_; }

  /// Picks an item whose name is not taken, and takes it. Some name must be left.
  int pick(Draw draw, std::vector<Taken>& taken) const;

  /// Takes the name of the entry at this index.
  void take(int entry, std::vector<Taken>& taken) const;

  int name_count() const { return static_cast<int>(name_starts_.size()); }

 private:
  std::vector<int> items_;
  /// Starts with 0.
  std::vector<Weight> running_totals_ = {0};
  std::vector<int> name_starts_;
};

}  // namespace seedmap::loot
