// What a file asks for and finds no room, gathered part by part as a map is made.
#pragma once

#include "world/world_surveyor.h"

namespace seedmap {

/// Keeps the first of each pass's shortfalls, and counts the rest. Any thread may use it.
class Shortfalls {
 public:
  /// `needed` says, by PassId, which passes to ask.
  Shortfalls(WorldSurveyor& surveyor, const std::vector<bool>& needed)
      : surveyor_(surveyor), needed_(needed) {}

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
  const std::vector<bool>& needed_;
  std::mutex mutex_;
  std::map<PassId, Found> found_;
};

}  // namespace seedmap
