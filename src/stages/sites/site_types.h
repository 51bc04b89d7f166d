// What stands at a site: its type and its properties, drawn from weighted tables.
#pragma once

#include "random/dice.h"
#include "stages/places/places.h"

namespace seedmap {

/// The keys "types", "properties" and "tiles".
Fields site_type_fields();

class SiteTypes {
 public:
  /// Without "types", every site has the type `name`.
  SiteTypes(const Value& settings, const std::string& name, const Catalog& catalog);

  const Objects& sorts() const { return sorts_; }

  /// Each property has a stream of its own, so that adding one changes no other.
  Object object_at(const Place& place, Seed seed) const;

 private:
  struct Choice {
    /// Dice are rolled, and anything else is taken as it is.
    std::vector<std::variant<Dice, Property>> values;
    Weights weights;
  };

  using Choices = std::map<std::string, Choice>;

  static void read_properties(const Value& table, Choices& choices);

  Objects sorts_;
  Weights weights_;
  /// By sort.
  std::vector<Choices> properties_;
};

}  // namespace seedmap
