#include "source/new_names.h"

#include "world/object_ids.h"

namespace seedmap {

namespace {

std::string renamed_title(const std::string& title, const Renames& renames, bool may_have_lock) {
  std::size_t end = title.size();
  while (end != std::string::npos && end > 0) {
    const auto found = renames.find(title.substr(0, end));
    if (found != renames.end()) return found->second + title.substr(end);
    end = may_have_lock ? title.rfind(' ', end - 1) : std::string::npos;
  }
  return title;
}

/// "sheet/rock" may be renamed whole, or in either part.
std::string successor(const std::string& name, const Renames& renames, bool may_have_lock) {
  const std::size_t slash = name.find('/');
  if (slash == std::string::npos || renames.contains(name))
    return renamed_title(name, renames, may_have_lock);
  const std::string last = renamed_title(name.substr(slash + 1), renames, may_have_lock);
  return last.find('/') == std::string::npos
             ? renamed_title(name.substr(0, slash), renames, false) + '/' + last
             : last;
}

}  // namespace

Names lineage(const std::string& name, const Renames& renames, bool may_have_lock) {
  constexpr std::size_t most_names = 64;
  Names names = {name};
  while (names.size() < most_names) {
    std::string next = successor(names.back(), renames, may_have_lock);
    if (std::ranges::count(names, next) > 0) break;
    names.push_back(std::move(next));
  }
  return names;
}

std::optional<int> NewNames::stage(const std::string& name) const {
  const Names stages = recipe_.graph.stage_names();
  for (const std::string& each : lineage(name, recipe_.renamed, false)) {
    if (const std::optional<int> found = find_name(stages, each)) return found;
  }
  return std::nullopt;
}

std::optional<std::uint16_t> NewNames::value(int stage, const std::string& name) {
  const auto [entry, is_new] = values_.try_emplace({stage, name});
  std::optional<std::uint16_t>& found = entry->second;
  if (!is_new) return found;
  const Layer& layer = recipe_.graph.stages[stage].layer;
  Names names = lineage(name, recipe_.renamed, layer.type == LayerType::Objects);
  if (tile_places_.contains(name))
    names = names + lineage(tile_places_.at(name), recipe_.renamed, false);
  for (const std::string& each : names) {
    if (Problems().attempt([&] { found = named_value(layer, recipe_.catalog, each, {}); })) break;
  }
  return found;
}

Names NewNames::ids(const std::string& id) const {
  const std::size_t end = std::min(id.find('@'), id.size());
  Names all = lineage(id.substr(0, end), recipe_.renamed, true);
  for (std::string& title : all) title += id.substr(end);
  for (const std::string& each : Names(all)) {
    const auto kind = room_kind_in(each);
    if (!kind) continue;
    const Names kinds = lineage(each.substr(kind->first, kind->second), recipe_.renamed, false);
    for (const std::string& later : std::span(kinds).subspan(1))
      all.push_back(std::string(each).replace(kind->first, kind->second, later));
  }
  return all;
}

std::optional<std::string> NewNames::tile(const std::string& reference) const {
  for (const std::string& each : lineage(reference, recipe_.renamed, false)) {
    if (Problems().attempt([&] { recipe_.catalog.find(each, {}); })) return each;
  }
  return std::nullopt;
}

}  // namespace seedmap
