// Properties as the fields of LDtk's levels and entities.
#pragma once

#include <nlohmann/json.hpp>

#include "catalog/drawn_object.h"
#include "formats/ldtk/ldtk_names.h"

namespace seedmap {

/// The fields of levels, or of one sort of entity. Each has one type, so a property that is a
/// number here and a text there becomes two.
class LdtkFields {
 public:
  /// By name and by LDtk's name of the type.
  using Values = std::map<std::pair<std::string, std::string>, Json>;

  /// A number past LDtk's 32 bits becomes a text.
  static Values values_of(const Properties& properties);

  /// Defines those that are new.
  void declare(const Values& values, int& next_uid);

  const Json& definitions() const { return definitions_; }

  /// One for each field so far, which is null or false unless `values` has it.
  Json instances(const Values& values) const;

 private:
  LdtkIdentifiers identifiers_;
  std::vector<Values::key_type> keys_;
  Json definitions_ = Json::array();
};

}  // namespace seedmap
