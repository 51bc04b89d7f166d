// Which maps a batch makes. All of it is checked before any work starts.
#pragma once

#include "jobs/batch/map_list.h"
#include "jobs/listener.h"
#include "jobs/map_folder.h"
#include "jobs/seed_list.h"
#include "records/batch_index.h"
#include "source/beaten_overrides.h"
#include "source/choices.h"

namespace seedmap {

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

struct BatchRequest {
  Names sources;
  Choices choices;
  /// Each source makes every seed on every floor at every tick. A list takes the place of the
  /// seeds, and a row's own floor or tick that of the others.
  std::optional<SeedList> seeds{};
  std::vector<std::optional<int>> floors{};
  std::optional<Choices::Pair> ticks{};
  std::vector<ListedMap> list{};
  bool shares_atlas = false;
};

class BatchPlan {
 public:
  BatchPlan(BatchRequest request, const FileReader& read, const Listener& listener);

  std::int64_t size() const;
  Order operator[](std::int64_t index) const;

  /// For a batch in `root`, if the maps share their atlas.
  std::optional<SharedAtlas> shared_atlas_of(const Order& order, const fs::path& root) const;

  /// Of the map's cells and their looks; see world/basis.h.
  std::string basis_of(const Order& order) const {
    return series_[order.series].basis.on(order.entry.key.floor);
  }

  /// Any thread may ask.
  std::shared_ptr<const Press> press_for(const Order& order) const;

 private:
  /// One SOURCE with one set of overrides.
  struct Series {
    std::size_t source;
    Names overrides;
    OutputOptions output;
    std::string name;
    WorldKey key;
    Rect window;
    Basis basis;
    BeatenOverrides beaten;
    /// The files of its atlas, if that is shared.
    Digests atlas{};
    /// Only the first few are kept loaded, since a list may have other overrides in every row.
    std::shared_ptr<const Press> kept{};
  };

  void add_source(const std::string& text, const FileReader& read, const Listener& listener);
  std::shared_ptr<const Press> add_series(std::size_t source, const Choices& choices, Recipe recipe,
                                          const Listener& listener);
  void add_listed(const std::vector<ListedMap>& maps, const Listener& listener);
  void add_row(const ListedMap& map, std::size_t series);
  Order order_for(std::size_t series, const std::string& name, WorldKey key, bool shows_tick) const;

  mutable CatalogCache catalogs_;
  Choices choices_;
  std::vector<Source> sources_;
  std::vector<Series> series_;
  bool shows_ticks_;
  bool shares_atlas_;
  /// Without a list, each series makes every seed on every floor at every tick.
  std::optional<SeedList> seeds_;
  std::vector<std::optional<int>> floors_;
  std::optional<Choices::Pair> ticks_;
  std::vector<Order> listed_;
};

}  // namespace seedmap
