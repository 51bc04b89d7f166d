// What a file asks for and finds no room, gathered part by part as a map is made.
#pragma once

#include "world/world_surveyor.h"

namespace seedmap {

/// Keeps the first of each pass's shortfalls, and counts the rest. Any thread may use it.
class Shortfalls {
 public:
  /// Of the `wanted` layers. One that is not `exported` and that another reads counts only through
  /// that one.
  Shortfalls(WorldSurveyor& surveyor, const std::vector<int>& wanted,
             const std::vector<int>& exported);

  /// Whether the wanted layers show its work. Those of a layout that was not chosen do not.
  bool concerns(PassId pass) const { return is_shown_[pass]; }

  void review(Rect area);

  /// One for each pass that has any.
  Names lines() const;

 private:
  struct Found {
    /// The corner of the part in which the first lay.
    Cell part{INT32_MAX, INT32_MAX};
    std::string first;
    std::size_t count = 0;
  };

  WorldSurveyor& surveyor_;
  std::vector<bool> is_shown_;
  std::mutex mutex_;
  std::map<PassId, Found> found_;
};

}  // namespace seedmap
