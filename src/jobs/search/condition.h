// A figure of a world, such as `count(treasure, sword) by floor 5`, and a question about it.
#pragma once

#include "world/map.h"

namespace seedmap {

/// The things that one name means: objects, or else cells of the measured layer.
struct Things {
  std::string name{};
  /// The stages that may hold such objects.
  std::vector<int> stages{};
  /// Whether they must be rooms, or must not.
  std::optional<bool> are_rooms{};
  /// If there are no such stages: not zero for each value that is meant.
  std::vector<std::uint16_t> values{};

  bool includes(const Object& object) const {
    const bool is_room = object.type == "room";
    const std::string* label = is_room ? object.text_of("label") : nullptr;
    return (object.is_called(name) || (label && equal_ignoring_case(*label, name))) &&
           are_rooms.value_or(is_room) == is_room;
  }
};

/// What a distance is measured over.
struct Route {
  Things from{};
  Things to{};
  /// Not zero for each value that cannot be crossed.
  std::vector<std::uint16_t> blocks{};
  /// Without stages if locks are left aside.
  Things doors{};
  Things keys{};
  Things entrance{};
  /// They lie in walls, and can be crossed.
  Things secret_doors{};
};

struct Measure {
  enum class Kind { Share, Count, Distance };

  /// As typed, without a comparison.
  std::string label;
  Kind kind = Kind::Count;
  /// The stage that is measured, or walked over.
  int stage = 0;
  Things counted{};
  Route route{};
  /// The floors whose figures are summed; none for the one that the command was given.
  std::optional<FloorRange> floors{};

  /// Figures are whole numbers. This is the one that stands for 1.
  double unit(Rect window) const {
    return kind == Kind::Share ? static_cast<double>(window.area()) : 1;
  }
};

struct Condition {
  Measure measure;
  bool allows_less = false;
  bool allows_equal = true;
  bool allows_more = true;
  double bound = 1;

  bool accepts(double figure) const {
    return figure < bound ? allows_less : figure > bound ? allows_more : allows_equal;
  }
};

/// These refuse a malformed text, and a name that its layer can never hold.
Condition parse_condition(const std::string& text, const Recipe& recipe);
Measure parse_measure(const std::string& text, const Recipe& recipe);

}  // namespace seedmap
