// The `sites` stage: places of note, such as a start, temples, villages or ore.
#include "stages/sites/site_types.h"
#include "stages/table_entries.h"

namespace seedmap {
namespace {

/// The sites, or the centres of their clusters.
Places add_site_places(const Value& settings, const std::string& prefix, StageBuilder& builder) {
  if (settings.has("count")) return add_counted(settings, builder.mask(), prefix, builder);
  for (const char* key : {"area", "distance"}) {
    if (settings.has(key)) settings[key].fail(R"(this needs a "count")");
  }
  if (settings.has("near")) {
    if (!settings["near"].is_text() || !settings.has("cluster") || settings.has("spacing"))
      settings["near"].fail(
          R"(give a "count", or else a layer of sites here and a "cluster" without a "spacing" beside it)");
    return places_of(sites_layer(settings["near"], builder));
  }
  if (!settings.has("spacing"))
    settings.fail(R"(give a "spacing" for sites all over the world, or a "count")");
  const int spacing = settings["spacing"].integer();
  if (spacing < least_endless_spacing)
    settings["spacing"].fail(
        "without a \"count\" this is at least {}; for closer things use a scatter stage",
        least_endless_spacing);
  // Whatever joins the sites has further to go between sparse ones.
  builder.offer_to_halve(settings["spacing"], 256);
  return add_spread(spacing, builder.mask(), prefix, builder);
}

Layer build_sites(const Value& settings, StageBuilder& builder) {
  const std::string& name = settings[settings.has("name") ? "name" : "kind"].text();
  Places places = add_site_places(settings, name + ':', builder);
  if (settings.has("cluster")) {
    const bool borrows_centres = settings.has("near") && !settings.has("count");
    places = add_clusters(places, settings["cluster"], builder.mask(),
                          borrows_centres ? name + ':' : "", builder);
  }
  const auto types = std::make_shared<const SiteTypes>(settings, name, builder.catalog());
  const auto list = [types, in = places.in](const Survey& survey, Rect area) {
    Objects sites;
    for (const Place& place : in(survey, area))
      sites.push_back(types->object_at(place, survey.seed));
    return sites;
  };
  return {.type = LayerType::Objects,
          .pass = builder.add(listing_pass(places.lookups, list)),
          .sorts = types->sorts(),
          .obeys_mask = true,
          .listing = places.listing,
          .has_sites = true};
}

}  // namespace

StageKind sites_kind() {
  using namespace type;
  const Type cluster = record({
      {"count", dice_type(), required, "How many sites a cluster has, if so many fit."},
      {"radius", integer(1, 1024), "4", "How far they lie from its centre at most."},
      {"spacing", integer(1, 1024), "1", "No two of them lie nearer than this."},
  });
  const Fields own = {
      {"spacing", integer(1, max_site_spacing), optional,
       "No two lie nearer than this many cells. Without a `count` it is at least 8, and they fill "
       "the world."},
      {"count", integer(1, 1024), optional,
       "Exactly so many; for each site of `near`, if that is a layer. If they do not fit, no map "
       "is made."},
      {"area", list(integer(-world_limit, world_limit), 4, 4), optional,
       "With `count`: x, y, width and height. Otherwise the file's `size`, from the origin."},
      {"near", either(pair(-world_limit, world_limit), text("layer")), optional,
       "A cell or a layer of sites. Without `distance`, the nearest cells that meet `where` are "
       "taken."},
      {"distance", pair(0, max_site_spacing), optional,
       "With `count`: the least and the greatest distance from `near`."},
      {"cluster", cluster, optional,
       "Turns each place into a group of sites. Without a `count` or a `spacing`, the places are "
       "the sites of `near`."},
  };
  return {"sites",
          "Objects at cells that meet `where`: all over the world, an exact number, or in "
          "clusters. Each has an `id`.",
          own + site_type_fields(), build_sites};
}

}  // namespace seedmap
