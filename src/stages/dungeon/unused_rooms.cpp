#include "stages/dungeon/unused_rooms.h"

#include "stages/dungeon/direction.h"

namespace seedmap::dungeon {
namespace {

/// Those that are named, and those that a weight may pick.
Names possible_kinds(const Value& settings) {
  Names kinds = named_kinds(settings);
  if (settings.has("graph") && !settings.has("count")) return kinds;
  for (const auto& [kind, room] : settings["rooms"].entries()) {
    if (!room.has("weight") || room["weight"].weight() > 0) kinds.push_back(kind);
  }
  return kinds;
}

/// Ends the warning, if one of the names that "rooms" lacks is much like `kind`.
std::string likely_slip(const std::string& kind, const Names& unknown) {
  for (const std::string& name : unknown) {
    const std::string hint = suggestion(name, {kind});
    if (hint.ends_with("?)")) return fmt::format(R"(; "{}" is only a plain hall{})", name, hint);
  }
  return "";
}

}  // namespace

void warn_of_unused_rooms(const Value& settings, StageBuilder& builder) {
  // The settings of some floors are judged with the stage's own, which know all floors.
  if (settings.path().steps.find("floors") != std::string::npos) return;
  std::vector<Value> variants = {settings};
  if (settings.has("floors")) {
    for (const auto& changed : settings["floors"].entries()) variants.push_back(changed.second);
  }
  Names possible;
  Names unknown;
  std::map<std::string, Value> rooms;
  for (const Value& variant : variants) {
    possible = std::move(possible) + possible_kinds(variant);
    unknown = std::move(unknown) + named_kinds(variant);
    for (const auto& room : variant["rooms"].entries()) rooms.insert(room);
  }
  for (const auto& room : rooms)
    std::erase_if(unknown,
                  [&](const std::string& name) { return equal_ignoring_case(name, room.first); });
  for (const auto& [kind, room] : rooms) {
    const bool is_drawn = room.has("rows") || room.has("file");
    // The usual kinds are there without being asked for.
    if (find_name(possible, kind) || (!is_drawn && find_name({"hall", "cavern"}, kind))) continue;
    const std::string slip = likely_slip(kind, unknown);
    if (!is_drawn && slip.empty()) continue;
    const bool has_no_weight = room.has("weight") && room["weight"].weight() == 0;
    builder.warn(
        room.path(),
        fmt::format(
            R"(this room never appears: no "graph", "special" or "secret" names it, and {}{})",
            has_no_weight ? "its weight is 0" : R"(no "count" adds side rooms)", slip));
  }
}

}  // namespace seedmap::dungeon
