#include "stages/loot/tables.h"

#include <numeric>
#include <set>

#include "params/decimal.h"
#include "stages/where.h"

namespace seedmap::loot {
namespace {

constexpr int max_tables = 256;
/// Entries times the floors at which any of them starts or ends.
constexpr std::size_t max_flattened_entries = 1 << 24;
constexpr Weight most_weight = max_written_weight * unit_weight;

}  // namespace

Fields table_fields() {
  using namespace type;
  const Type entry = record({
      {"weight", weight(), "1", "How often it is picked."},
      floors_field(),
      {"count", dice_type(), optional, "How many drop, such as `2d6+1`."},
      {"price", dice_type(), optional, "What it costs in a shop."},
      {"tags", names_type(), optional, "For `bonus` and `looks`."},
      own_properties_field(),
  });
  return {
      {"tables", table("table", or_csv(table("name", either(weight(), entry), 1)), 1, max_tables),
       required,
       "An entry with the name of another table picks from that one, and `none` drops nothing."},
      {"bonus", table("tag", weight()), "{}", "Weight added to every entry that has the tag."},
  };
}

Tables::Tables(const Value& settings) {
  std::vector<Value> places;
  for (const auto& [name, table] : settings["tables"].entries()) {
    if (!indexes_.emplace(lowercase(name), names_.size()).second)
      table.fail("two tables have this name");
    names_.push_back(name);
    places.push_back(table);
  }
  for (const Value& table : places) {
    std::vector<Entry>& entries = tables_.emplace_back();
    for (const auto& [name, entry] : table.entries()) entries.push_back(read_entry(name, entry));
  }
  add_bonuses(settings["bonus"]);
  for (int table = 0; table < std::ssize(tables_); ++table) {
    const auto has_weight = [](const Entry& entry) { return entry.weight > 0; };
    if (std::ranges::none_of(tables_[table], has_weight))
      places[table].fail("the weights sum to zero");
    std::vector<int> path;
    put_in_order(table, path, places);
  }
  by_name_.resize(items_.size());
  std::iota(by_name_.begin(), by_name_.end(), 0);
  std::ranges::stable_sort(by_name_, {},
                           [&](int item) -> const std::string& { return items_[item].name; });
}

Tables::Entry Tables::read_entry(const std::string& name, const Value& entry) {
  Entry read{read_entry_weight(entry), read_floors(entry),
             entry.has("tags") ? entry["tags"].names() : Names{}};
  if (const auto table = indexes_.find(lowercase(name)); table != indexes_.end()) {
    if (entry.has("count") || entry.has("price"))
      entry.fail("this is a table; give its items the count or price");
    if (entry.has("properties")) entry.fail("this is a table; give its items the properties");
    read.target = table->second;
    read.is_table = true;
    return read;
  }
  read.target = static_cast<int>(items_.size());
  Item& item = items_.emplace_back(Item{lowercase(name) == "none" ? "" : name, read.tags});
  if (entry.has("count")) item.count = read_dice(entry["count"]);
  if (entry.has("price")) item.price = read_dice(entry["price"]);
  item.properties = read_own_properties(entry, {"count", "price", "look", "drop", "offer"});
  return read;
}

void Tables::add_bonuses(const Value& bonus) {
  std::map<std::string, std::vector<Entry*>> tagged;
  for (std::vector<Entry>& table : tables_) {
    for (Entry& entry : table) {
      for (const std::string& tag : entry.tags) tagged[lowercase(tag)].push_back(&entry);
    }
  }
  Names tags;
  for (const auto& entry : tagged) tags.push_back(entry.first);
  for (const auto& [tag, extra] : bonus.entries()) {
    for (Entry* entry : tagged[tags[extra.index_in(tags, tag, "tag")]]) {
      entry->weight = std::min(entry->weight + extra.weight(), most_weight);
    }
  }
}

void Tables::put_in_order(int table, std::vector<int>& path, const std::vector<Value>& places) {
  if (std::ranges::count(order_, table) > 0) return;
  if (const auto first = std::ranges::find(path, table); first != path.end()) {
    Names cycle;
    for (auto step = first; step != path.end(); ++step) cycle.push_back(names_[*step]);
    places[table].fail("the tables include each other: {} includes {}", join(cycle, " includes "),
                       cycle[0]);
  }
  path.push_back(table);
  for (const Entry& entry : tables_[table]) {
    if (entry.is_table) put_in_order(entry.target, path, places);
  }
  path.pop_back();
  order_.push_back(table);
}

Pool Tables::pool_on(int floor, int root) const {
  // A nested table with nothing for this floor is left out of its parent.
  std::vector<Weight> totals(tables_.size());
  const auto weight_of = [&](const Entry& entry) {
    return entry.floors.contains(floor) && (!entry.is_table || totals[entry.target] > 0)
               ? entry.weight
               : 0;
  };
  for (const int table : order_) {
    for (const Entry& entry : tables_[table]) totals[table] += weight_of(entry);
  }

  // The root's weights are scaled by a whole number, which changes no pick and leaves nested
  // tables enough to share out.
  const Weight scale = std::max<Weight>(1, most_weight / std::max<Weight>(1, totals[root]));
  std::vector<Weight> table_shares(tables_.size());
  std::vector<Weight> item_shares(items_.size());
  for (auto table = order_.rbegin(); table != order_.rend(); ++table) {
    for (const Entry& entry : tables_[*table]) {
      (entry.is_table ? table_shares : item_shares)[entry.target] +=
          *table == root ? weight_of(entry) * scale
                         : share_of(table_shares[*table], weight_of(entry), totals[*table]);
    }
  }

  Pool pool;
  for (const int item : by_name_) {
    if (item_shares[item] == 0) continue;
    pool.add(item, item_shares[item],
             !pool.items().empty() && items_[pool.items().back()].name == items_[item].name);
  }
  return pool;
}

Names Tables::unused_by(const Names& roots) const {
  std::vector<bool> used(tables_.size());
  Names unused;
  for (auto table = order_.rbegin(); table != order_.rend(); ++table) {
    if (!used[*table] && !find_name(roots, names_[*table])) {
      unused.push_back(names_[*table]);
      continue;
    }
    for (const Entry& entry : tables_[*table]) {
      if (entry.is_table) used[entry.target] = true;
    }
  }
  return unused;
}

Pools Tables::flattened(const std::string& table, const Value& place) const {
  const int root = place.index_in(names_, table, "table");
  std::set<int> changes = {1};
  for (const std::vector<Entry>& entries : tables_) {
    for (const Entry& entry : entries) changes.insert({entry.floors.first, entry.floors.last + 1});
  }
  changes.erase(max_floor + 1);
  if (changes.size() * items_.size() > max_flattened_entries) {
    place.fail("{} items that change on {} floors are past the limit of {} for the two multiplied",
               items_.size(), changes.size(), max_flattened_entries);
  }
  Pools pools;
  for (const int floor : changes) pools[floor] = pool_on(floor, root);
  return pools;
}

}  // namespace seedmap::loot
