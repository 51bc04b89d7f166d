// Finds what a record's names mean to a later recipe. A name that is still in use keeps its
// meaning. Any other is looked up in the recipe's "renamed", and a tile then by its place in its
// sheet.
#pragma once

#include "world/edits.h"

namespace seedmap {

using Renames = std::map<std::string, std::string>;

/// The name, and each that came after it. A title such as "brass key" follows its lock's name.
Names lineage(const std::string& name, const Renames& renames, bool may_have_lock);

class NewNames {
 public:
  NewNames(const Recipe& recipe, std::map<std::string, std::string> tile_places)
      : recipe_(recipe), tile_places_(std::move(tile_places)) {}

  std::optional<int> stage(const std::string& name) const;
  std::optional<std::uint16_t> value(int stage, const std::string& name);
  /// The object's id, and then what later titles and kinds of room would make of it.
  Names ids(const std::string& id) const;
  std::optional<std::string> tile(const std::string& reference) const;

 private:
  const Recipe& recipe_;
  std::map<std::string, std::string> tile_places_;
  std::map<std::pair<int, std::string>, std::optional<std::uint16_t>> values_;
};

}  // namespace seedmap
