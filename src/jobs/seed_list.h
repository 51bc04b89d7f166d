// Many seeds, and a machine's share of them.
#pragma once

#include <map>

#include "core/text.h"
#include "random/hash.h"

namespace seedmap {

/// "1..10,42,dragon": each seed once, in rising order, and kept as ranges however many there are.
class SeedList {
 public:
  explicit SeedList(const Names& lists, const std::vector<Seed>& singles = {});

  std::int64_t size() const { return size_; }
  Seed operator[](std::int64_t index) const;

 private:
  /// From the index of a range's first seed to that seed.
  std::map<std::int64_t, Seed> ranges_;
  std::int64_t size_ = 0;
};

/// Every `count`th piece of work, from the `number`th on.
struct Shard {
  std::int64_t number = 1;
  std::int64_t count = 1;

  std::int64_t share_of(std::int64_t total) const { return (total - number + count) / count; }
  /// The place in the whole list of this shard's piece `index`.
  std::int64_t place_of(std::int64_t index) const { return index * count + number - 1; }
};

}  // namespace seedmap
