// Where sites lie: spread over the whole world, so many in an area, or in clusters.
#pragma once

#include "stages/findings.h"

namespace seedmap {

constexpr int max_site_spacing = 1 << 16;
/// Closer ones are better left to `scatter`.
constexpr int least_endless_spacing = 8;

struct Place {
  Cell cell;
  /// The same in every window, and while the ground changes a little.
  std::string id;
  /// The id of the place that it was put near, if any.
  std::string parent{};
};

struct Places {
  /// Those in a rectangle. The survey's pass must look up `lookups`.
  std::function<std::vector<Place>(const Survey&, Rect)> in;
  std::vector<PassId> lookups;
  Listing listing;
};

/// The objects of the layer that `name` names, which must be one of sites.
Layer sites_layer(const Value& name, StageBuilder& builder);
Places places_of(const Layer& sites);

/// In these, every place meets `mask`, and ids begin with `prefix`.
/// As many as fit with none nearer than `spacing`, or nearly.
Places add_spread(int spacing, std::optional<PassId> mask, const std::string& prefix,
                  StageBuilder& builder);

/// Reads "count", "spacing", "area", "near" and "distance".
Places add_counted(const Value& settings, std::optional<PassId> mask, const std::string& prefix,
                   StageBuilder& builder);

/// Around each of `centres`, which they replace.
Places add_clusters(const Places& centres, const Value& cluster, std::optional<PassId> mask,
                    const std::string& prefix, StageBuilder& builder);

}  // namespace seedmap
