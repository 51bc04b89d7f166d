// What a player has changed. Edits lie on top of the finished layers, so no stage sees them.
#pragma once

#include <map>

#include "world/object_list.h"
#include "world/recipe.h"

namespace seedmap {

/// For each layer's name, the name of the tile, class or level in each changed cell.
using Edits = std::map<std::string, std::map<Cell, std::string>>;

/// How edits name a value of a layer: "props/oak", "water", "40000" or "none". In a layer of
/// objects a value is one of its sorts, from 1.
std::string value_name(const Layer& layer, const Catalog& catalog, std::uint16_t value);

/// Also takes a terrain, for the first tile that it covers. Errors begin with `place`.
std::uint16_t named_value(const Layer& layer, const Catalog& catalog, const std::string& name,
                          const JsonPath& place);

/// The index of the stage. Errors name `place`.
int exported_stage(const Recipe& recipe, const std::string& name, const JsonPath& place);

/// Edits with their names looked up.
class Overlay {
 public:
  Overlay() = default;

  /// Refuses an unknown layer or tile, naming `place`.
  Overlay(const Edits& edits, const Recipe& recipe, const JsonPath& place);

  void set(int stage, Cell cell, std::uint16_t value) { values_[stage][cell] = value; }
  std::size_t size() const;
  void clear(int stage, Rect area);
  Overlay within(Rect area) const;
  void apply(int stage, Cells& cells) const;
  /// An edit removes the objects in its cell, and adds one unless it is "none".
  void apply(int stage, const Layer& layer, Cells& cells, ObjectList& objects) const;

  /// With the names in their usual form.
  Edits named(const Recipe& recipe) const;

 private:
  std::map<int, std::map<Cell, std::uint16_t>> values_;
};

}  // namespace seedmap
