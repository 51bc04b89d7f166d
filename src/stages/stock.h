// The rooms that `spawn` and `loot` fill: those of a floor, the ground around each site, or
// squares of any other layer.
#pragma once

#include "stages/plans/room.h"
#include "stages/stage.h"

namespace seedmap {

/// The keys "from", "slot", "radius" and "square".
Fields stock_fields(const std::string& usual_slot);
Field rooms_field();

/// Rooms that are filled together: a floor with an edge, or else one room.
struct Stocking {
  const Rooms& rooms;
  /// Indexes each room's slots.
  int slot;
  Seed seed;
  Seed run_seed;
  int floor;
  /// Only a floor with an edge has one.
  std::optional<Cell> entrance;
  /// For what a stage looks up.
  const Survey& survey;
};

class Stock {
 public:
  using Filler = std::function<Objects(const Stocking&)>;

  Stock(const Value& settings, StageBuilder& builder);

  bool is_floor() const { return !from_.claimable.empty(); }

  /// The kinds that the "rooms" of `owner` names, or else all of them.
  Names room_kinds(const Value& owner) const;

  /// Adds the passes. `fill` may look up `lookups`.
  Layer add_layer(const Filler& fill, Objects sorts, StageBuilder& builder,
                  const std::vector<PassId>& lookups = {}) const;

 private:
  Layer add_floor_layer(const Filler& fill, const std::vector<PassId>& lookups,
                        StageBuilder& builder) const;
  Layer add_site_layer(const Filler& fill, const std::vector<PassId>& lookups,
                       StageBuilder& builder) const;
  Layer add_square_layer(const Filler& fill, const std::vector<PassId>& lookups,
                         StageBuilder& builder) const;

  Layer from_;
  Names kinds_;
  int slot_ = 0;
  int radius_;
  int square_;
};

}  // namespace seedmap
