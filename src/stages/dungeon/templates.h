// Reads room templates, written as rows of text or drawn in Tiled.
#pragma once

#include "stages/dungeon/design.h"
#include "stages/stocking.h"

namespace seedmap::dungeon {

Field legend_field();

/// What the characters and tiles of templates stand for.
class Legend {
 public:
  struct Meaning {
    std::uint16_t value;
    std::optional<Object> object{};
  };

  Legend(const Value& written, ObjectTiles& tiles);

  const Names& classes() const { return classes_; }
  Objects sorts() const;
  const Meaning* find(const std::string& symbol) const;
  Names symbols() const;

 private:
  Names classes_ = {"wall", "floor", "corridor", "door"};
  std::map<std::string, Meaning> meanings_;
};

/// One pattern for each orientation that the room's "symmetry" allows. A floor may have to put
/// `least_free` things into it.
std::vector<std::shared_ptr<const Pattern>> read_template(const Value& room, const Legend& legend,
                                                          int least_free, const Catalog& catalog);

}  // namespace seedmap::dungeon
