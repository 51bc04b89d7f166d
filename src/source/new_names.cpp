#include "source/new_names.h"

namespace seedmap {

/// "sheet/rock" may be renamed whole, or in either part.
std::string NewNames::successor(const std::string& name) const {
  const auto renamed = [&](const std::string& old) {
    const auto found = recipe_.renamed.find(old);
    return found == recipe_.renamed.end() ? old : found->second;
  };
  const std::size_t slash = name.find('/');
  if (slash == std::string::npos || recipe_.renamed.contains(name)) return renamed(name);
  const std::string last = renamed(name.substr(slash + 1));
  return last.find('/') == std::string::npos ? renamed(name.substr(0, slash)) + '/' + last : last;
}

Names NewNames::lineage(const std::string& name) const {
  constexpr std::size_t most_names = 64;
  Names names = {name};
  while (names.size() < most_names) {
    std::string next = successor(names.back());
    if (std::ranges::count(names, next) > 0) break;
    names.push_back(std::move(next));
  }
  return names;
}

std::optional<int> NewNames::stage(const std::string& name) const {
  const Names stages = recipe_.graph.stage_names();
  for (const std::string& each : lineage(name)) {
    if (const std::optional<int> found = find_name(stages, each)) return found;
  }
  return std::nullopt;
}

std::optional<std::uint16_t> NewNames::value(int stage, const std::string& name) {
  const auto [entry, is_new] = values_.try_emplace({stage, name});
  std::optional<std::uint16_t>& found = entry->second;
  if (!is_new) return found;
  const Layer& layer = recipe_.graph.stages[stage].layer;
  Names names = lineage(name);
  if (tile_places_.contains(name)) names = names + lineage(tile_places_.at(name));
  for (const std::string& each : names) {
    if (Problems().attempt([&] { found = named_value(layer, recipe_.catalog, each, {}); })) break;
  }
  return found;
}

Names NewNames::ids(const std::string& id) const {
  const std::size_t end = std::min(id.find('@'), id.size());
  Names all = lineage(id.substr(0, end));
  for (std::string& title : all) title += id.substr(end);
  return all;
}

}  // namespace seedmap
