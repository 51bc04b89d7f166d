// Decides which prefab stands at each site. It stands whole or not at all.
#pragma once

#include "stages/places/places.h"
#include "stages/prefab.h"

namespace seedmap::prefabs {

struct Plot {
  Object site;
  /// Null if none had room.
  const Prefab* prefab;

  Rect box() const {
    return {site.cell.x + prefab->box.x, site.cell.y + prefab->box.y, prefab->box.width,
            prefab->box.height};
  }
};

class Plots {
 public:
  Plots(const Value& settings, StageBuilder& builder);

  /// At least those whose prefabs touch `area`.
  std::vector<Plot> over(Rect area, const Survey& survey) const;
  /// A line for each site in `area` that should have a prefab, and has none.
  Names review(const Survey& survey, Rect area) const;

  std::vector<PassId> lookups() const { return {sites_.pass, fitting_.pass}; }
  const Listing& listing() const { return sites_.listing.value(); }
  /// How far a prefab's cells lie from its site at most.
  int reach() const { return reach_; }
  const std::vector<Prefab>& prefabs() const { return *prefabs_; }
  const std::vector<NamedLayer>& layers() const { return layers_; }

 private:
  /// The prefabs' weights for one type of site.
  using Menu = std::vector<Weight>;

  std::vector<Menu> read_maps(const Value& maps, const Catalog& catalog);

  Layer sites_;
  bool has_own_sites_;
  int margin_;
  int reach_ = 0;
  std::shared_ptr<std::vector<Prefab>> prefabs_ = std::make_shared<std::vector<Prefab>>();
  std::vector<NamedLayer> layers_;
  /// For each type of site that some map is for, the index of its menu.
  std::map<std::string, int> served_;
  /// By a site's cell and type: the index of the prefab that suits its ground, or none.
  Finder<std::vector<int>> fitting_{};
};

Value file_of_map(const Value& entry);

}  // namespace seedmap::prefabs
