// Finds names as `find_name` does, in lists that are too long to search for each.
#pragma once

#include <unordered_map>

#include "core/text.h"

namespace seedmap {

class NameIndex {
 public:
  NameIndex() = default;
  explicit NameIndex(const Names& names) {
    for (const std::string& name : names) add(name);
  }

  /// It gets the next index.
  void add(const std::string& name) {
    exact_.emplace(name, count_);
    if (std::string lowered = lowercase(name); lowered != name)
      lowered_.emplace(std::move(lowered), count_);
    ++count_;
  }

  std::optional<int> find_exact(std::string_view name) const { return find_in(exact_, name); }

  std::optional<int> find(std::string_view name) const {
    if (const std::optional<int> exact = find_exact(name)) return exact;
    const std::string lowered = lowercase(name);
    const std::optional<int> plain = find_exact(lowered);
    const std::optional<int> with_capitals = find_in(lowered_, lowered);
    return plain && (!with_capitals || plain < with_capitals) ? plain : with_capitals;
  }

 private:
  using Indexes = std::unordered_map<std::string, int>;

  static std::optional<int> find_in(const Indexes& indexes, std::string_view name) {
    const auto found = indexes.find(std::string(name));
    return found == indexes.end() ? std::nullopt : std::optional(found->second);
  }

  Indexes exact_;
  /// Only the names that have capitals.
  Indexes lowered_;
  int count_ = 0;
};

}  // namespace seedmap
