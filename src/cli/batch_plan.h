// Which maps a batch makes. All of it is checked before any work starts.
#pragma once

#include "cli/map_options.h"
#include "cli/seed_list.h"
#include "jobs/batch/map_list.h"
#include "records/batch_index.h"

namespace seedmap::cli {

/// A recipe with its writer, which refers to it.
struct Press {
  Press(Recipe loaded, OutputOptions options)
      : recipe(std::move(loaded)), writer(recipe, std::move(options)) {}
  Press(const Press&) = delete;

  Recipe recipe;
  MapWriter writer;
};

struct Order {
  BatchEntry entry;
  Rect window;
  std::size_t series;
};

class BatchPlan {
 public:
  BatchPlan(const Arguments& arguments, const FileReader& read, Console& console);

  std::int64_t size() const;
  Order operator[](std::int64_t index) const;

  /// Any thread may ask.
  std::shared_ptr<const Press> press_for(const Order& order) const;

 private:
  /// One SOURCE with one set of overrides.
  struct Series {
    ParameterFile file;
    Names overrides;
    OutputOptions output;
    std::string name;
    WorldKey key;
    Rect window;
    /// Only the first few are kept loaded, since a list may have other overrides in every row.
    std::shared_ptr<const Press> kept{};
  };

  std::shared_ptr<const Press> add_series(const Source& source, const Names& overrides,
                                          const Arguments& arguments, Console& console);
  void add_listed(const std::vector<Source>& sources, const std::vector<ListedMap>& maps,
                  const Arguments& arguments, Console& console);
  Order order_for(std::size_t series, const std::string& name, WorldKey key, bool shows_tick) const;

  mutable CatalogCache catalogs_;
  std::vector<Series> series_;
  bool shows_ticks_;
  /// Without a list, each series makes every seed on every floor at every tick.
  std::optional<SeedList> seeds_;
  std::vector<std::optional<int>> floors_;
  std::optional<Arguments::Pair> ticks_;
  std::vector<Order> listed_;
};

}  // namespace seedmap::cli
