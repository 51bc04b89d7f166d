// The `loot` stage: items in rooms, alone, as offers to choose from, or in a shop.
#include "stages/loot/looks.h"
#include "stages/stock.h"

namespace seedmap {
namespace loot {
namespace {

struct Drop {
  std::string name;
  Pools pools;
  Dice times;
  int offer;
  bool priced;
  Names kinds;
};

class Looter {
 public:
  Looter(const Value& settings, const Stock& stock, const Catalog& catalog)
      : tables_(settings),
        tiles_(settings, catalog),
        looks_(settings["looks"], tables_.items(), tiles_) {
    for (const Item& item : tables_.items()) {
      objects_.push_back({.type = "item",
                          .cell = {},
                          .tile = tiles_.of({item.name}),
                          .properties = item.properties});
      objects_.back().properties["name"] = item.name;
    }
    tiles_.refuse_unused();
    for (const auto& [name, drop] : settings["drops"].entries()) {
      const Value table = drop.has("table") ? drop["table"] : drop;
      roots_.push_back(drop.has("table") ? table.text() : name);
      drops_.push_back({name, tables_.flattened(roots_.back(), table), read_dice(drop["times"]),
                        drop["offer"].integer(), drop["priced"].boolean(), stock.room_kinds(drop)});
      if (drops_.back().times.most() > max_drops)
        drop["times"].fail("this is past the limit of {}", max_drops);
      check_offer(drops_.back(), drop["offer"]);
    }
  }

  const Objects& sorts() const { return objects_; }

  void warn_of_blanks(StageBuilder& builder) const {
    Objects shown = objects_;
    std::erase_if(shown, [](const Object& item) { return item.name().empty(); });
    for (Object& item : shown) {
      if (item.tile == 0) item.tile = looks_.some_tile_of(item.name());
    }
    tiles_.warn_of_blanks(shown, builder);
  }

  Explanation explain() const {
    const Names unused = tables_.unused_by(roots_);
    return {unused.empty() ? Names{} : Names{"no drop uses the tables: " + abridged(unused)}, {}};
  }

  Objects place(const Stocking& job) const {
    const Rooms& rooms = job.rooms;
    Objects objects;
    // By room: how many of its cells hold an item.
    std::vector<int> used(rooms.size());
    std::int64_t offers = 0;
    for (const Drop& drop : drops_) {
      // Where things lie has a stream of its own, so a change to a table moves as little as it can.
      Stream places(label(job.seed, drop.name + " places"));
      Stream picks(label(job.seed, drop.name));
      const Pool& pool = std::prev(drop.pools.upper_bound(job.floor))->second;
      for (int time = drop.times.roll(places); time > 0 && names_in(pool) > 0; --time) {
        const std::optional<int> room = pick_room(drop, job, used, places.next());
        if (!room) break;
        const std::vector<Cell>& cells = rooms[*room].slots[job.slot];
        offers += drop.offer > 1;
        for (Object& object : roll_offer(drop, pool, picks, job.run_seed)) {
          object.cell = cells[used[*room]++ % cells.size()];
          object.properties.insert({{"drop", drop.name}, {"room", *room}});
          if (drop.offer > 1) object.properties["offer"] = offers;
          objects.push_back(std::move(object));
        }
      }
    }
    return objects;
  }

  /// With prices, and with fewer items than were asked for if the table has no more.
  Objects roll(const TableRoll& asked) const {
    const Pool pool = tables_.pool_of(asked.table, asked.floor);
    const int offer = std::min(asked.offer, names_in(pool));
    Stream stream(asked.seed);
    return roll_offer({asked.table, {}, {}, offer, true, {}}, pool, stream, asked.run_seed);
  }

 private:
  static constexpr int max_drops = 10'000;

  /// An empty name sorts first.
  bool has_nothing(const Pool& pool) const {
    return !pool.items().empty() && tables_.items()[pool.items()[0]].name.empty();
  }
  int names_in(const Pool& pool) const { return pool.name_count() - has_nothing(pool); }

  void check_offer(const Drop& drop, const Value& place) const {
    int largest = 0;
    for (const auto& [floor, pool] : drop.pools) {
      largest = std::max(largest, names_in(pool));
      if (names_in(pool) == 0 || names_in(pool) >= drop.offer) continue;
      place.fail("an offer of {} is larger than its pool, which on floor {} has {}", drop.offer,
                 floor, counted(names_in(pool), "item"));
    }
    if (largest == 0) place.fail("the table has no item on any floor");
  }

  /// Among the rooms with a cell for each item. An offer that fits none shares the cells of one.
  std::optional<int> pick_room(const Drop& drop, const Stocking& job, const std::vector<int>& used,
                               Draw draw) const {
    const Rooms& rooms = job.rooms;
    for (const int needed : {drop.offer, 1}) {
      std::vector<int> fitting;
      for (int room = 0; room < std::ssize(rooms); ++room) {
        const bool has_cells = std::ssize(rooms[room].slots[job.slot]) - used[room] >= needed;
        if (has_cells && std::ranges::count(drop.kinds, rooms[room].kind) > 0)
          fitting.push_back(room);
      }
      if (!fitting.empty()) return fitting[scale_draw(draw, fitting.size())];
    }
    return std::nullopt;
  }

  /// An offer of several is always full, so it leaves `none` out.
  Objects roll_offer(const Drop& drop, const Pool& pool, Stream& stream, Seed run_seed) const {
    std::vector<Pool::Taken> taken;
    if (drop.offer > 1 && has_nothing(pool)) pool.take(0, taken);
    Objects offer;
    for (int place = 0; place < drop.offer; ++place) {
      const int index = pool.pick(stream.next(), taken);
      const Item& item = tables_.items()[index];
      Stream dice(stream.next());
      if (item.name.empty()) continue;
      Object& object = offer.emplace_back(objects_[index]);
      if (item.count) object.properties["count"] = std::max(0, item.count->roll(dice));
      if (item.price && drop.priced)
        object.properties["price"] = std::max(0, item.price->roll(dice));
      looks_.disguise(object, item.name, run_seed);
    }
    return offer;
  }

  Tables tables_;
  /// Only while loading.
  ObjectTiles tiles_;
  Looks looks_;

  /// By item.
  Objects objects_;
  std::vector<Drop> drops_;
  /// The table of each drop.
  Names roots_;
};

Layer build(const Value& settings, StageBuilder& builder) {
  const Stock stock(settings, builder);
  const auto looter = std::make_shared<const Looter>(settings, stock, builder.catalog());
  looter->warn_of_blanks(builder);
  builder.explain_with([looter](const Catalog&) { return looter->explain(); });
  Layer layer = stock.add_layer([looter](const Stocking& job) { return looter->place(job); },
                                looter->sorts(), builder);
  layer.roll = [looter](const TableRoll& asked) { return looter->roll(asked); };
  return layer;
}

}  // namespace
}  // namespace loot

StageKind loot_kind() {
  using namespace type;
  const Type drop = record({
      {"table", text("table"), optional,
       "What to pick from. Otherwise the table with the drop's name."},
      {"times", dice_type(), "\"1\"",
       "How often on a floor, each time in a random room. In the open: how often in each room."},
      {"offer", integer(1, 256), "1", "How many different items lie together each time."},
      {"priced", boolean(), "false", "Whether items carry their `price`, as in a shop."},
      rooms_field(),
  });
  const Fields own = {
      {"drops", table("name", drop, 1, 64), required, "What is placed on each floor."},
      loot::looks_field(),
      object_tiles_field("Pictures for the items and the looks."),
  };
  return {"loot",
          "Objects of the type `item`, picked from nested weighted tables for the rooms of a "
          "dungeon, for sites, or for any layer.",
          stock_fields("items") + loot::table_fields() + own, loot::build};
}

}  // namespace seedmap
