// Objects as LDtk's entities, and the definitions that those need.
#pragma once

#include <tuple>

#include "formats/ldtk/ldtk_fields.h"
#include "formats/ldtk/ldtk_tiles.h"

namespace seedmap {

class LdtkEntities {
 public:
  explicit LdtkEntities(const LdtkTiles& tiles) : tiles_(tiles) {}

  /// Defines its sort and its fields, if they are new.
  void declare(const Object& object, int& next_uid);

  /// Of an object that was declared, in a level with these cells. `start` is the first cell of all
  /// levels.
  Json instance(const Object& object, Rect level, Cell start, const std::string& iid) const;

  Json definitions() const;

 private:
  /// A type, and a pivot: where the object's cell starts within its picture, as shares of that.
  /// LDtk keeps the pivot with the definition, so a type has one of those for each.
  using Key = std::tuple<std::string, double, double>;

  struct Sort {
    Json definition;
    LdtkFields fields{};
  };

  Key key_of(const Object& object) const;
  /// In pixels.
  Size size_of(const Object& object) const;
  LdtkFields::Values values_of(const Object& object) const;

  const LdtkTiles& tiles_;
  LdtkIdentifiers identifiers_;
  std::map<Key, Sort> sorts_;
};

}  // namespace seedmap
