// Finds names as `find_name` does, in lists that are too long to search for each.
#pragma once

#include <map>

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
    lowered_.emplace(lowercase(name), count_++);
  }

  std::optional<int> find_exact(std::string_view name) const { return find_in(exact_, name); }

  std::optional<int> find(std::string_view name) const {
    const std::optional<int> exact = find_exact(name);
    return exact ? exact : find_in(lowered_, lowercase(name));
  }

 private:
  using Indexes = std::map<std::string, int, std::less<>>;

  static std::optional<int> find_in(const Indexes& indexes, std::string_view name) {
    const auto found = indexes.find(name);
    return found == indexes.end() ? std::nullopt : std::optional(found->second);
  }

  Indexes exact_;
  Indexes lowered_;
  int count_ = 0;
};

}  // namespace seedmap
