// Decides which prefab stands at each site. It stands whole or not at all.
#pragma once

#include "stages/places/places.h"
#include "stages/prefabs/prefab.h"

namespace seedmap::prefabs {

struct Plot {
  Object site;
  /// Null if none had room.
  const Prefab* prefab;

  /// Where the prefab's own 0,0 lies. A site that is a rectangle has the prefab in its middle.
  Cell origin() const {
    if (site.size.area() == 1) return site.cell;
    const Rect own = prefab->box;
    return {site.cell.x + (site.size.width - own.width) / 2 - own.x,
            site.cell.y + (site.size.height - own.height) / 2 - own.y};
  }
  Rect box() const {
    const Cell at = origin();
    return {at.x + prefab->box.x, at.y + prefab->box.y, prefab->box.width, prefab->box.height};
  }
};

class Plots {
 public:
  Plots(const Value& settings, StageBuilder& builder);

  /// At least those whose prefabs touch `area`.
  std::vector<Plot> over(Rect area, const Survey& survey) const;
  /// A line for each site in `area` that should have a prefab, and has none.
  Names review(const Survey& survey, Rect area) const;

  std::vector<PassId> lookups() const {
    return std::vector{sites_.pass, fitting_.pass} +
           lookups_of(squares_ ? std::optional(squares_->pass) : std::nullopt);
  }
  const Listing& listing() const { return sites_.listing.value(); }
  /// How far a prefab's cells lie from its site at most.
  int reach() const { return reach_; }
  const std::vector<Prefab>& prefabs() const { return *prefabs_; }
  const std::vector<NamedLayer>& layers() const { return layers_; }

 private:
  /// The prefabs' weights for one type of site.
  using Menu = std::vector<Weight>;

  std::vector<Menu> read_maps(const Value& maps, const Catalog& catalog);

  /// Null if none suits the ground, or is meant for such a site.
  const Prefab* fitting(const Object& site, const Survey& survey) const;
  /// Those whose sites lie in `area`.
  std::vector<Plot> at(Rect area, const Survey& survey) const;

  Layer sites_;
  bool has_own_sites_;
  int margin_;
  int reach_ = 0;
  std::shared_ptr<std::vector<Prefab>> prefabs_ = std::make_shared<std::vector<Prefab>>();
  std::vector<NamedLayer> layers_;
  /// For each type of site that some map is for, the index of its menu.
  std::map<std::string, int> served_;
  /// By a site's cell, type and size: the index of the prefab that suits its ground, or none.
  Finder<std::vector<int>> fitting_{};
  /// Where sites are dense, the plots of each square are found once for all layers.
  std::optional<Finder<std::vector<Plot>>> squares_;
};

}  // namespace seedmap::prefabs
