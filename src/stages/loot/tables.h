// Loot tables that include each other.
#pragma once

#include "stages/loot/pool.h"
#include "stages/object_tiles.h"
#include "stages/table_entries.h"

namespace seedmap::loot {

Fields table_fields();

/// An entry that is not another table. One without a name drops nothing.
struct Item {
  std::string name;
  Names tags{};
  std::optional<Dice> count{};
  std::optional<Dice> price{};
  Properties properties{};
};

/// A table's pool from each floor on at which it may change.
using Pools = std::map<int, Pool>;

class Tables {
 public:
  /// Reads "tables" and "bonus", and refuses tables that include each other.
  explicit Tables(const Value& settings);

  const std::vector<Item>& items() const { return items_; }
  /// The tables that none of these is or includes.
  Names unused_by(const Names& roots) const;
  Pools flattened(const std::string& table, const Value& place) const;
  Pool pool_of(const std::string& table, int floor) const {
    return pool_on(floor, JsonPath{"loot"}.index_in(names_, table, "table"));
  }

 private:
  struct Entry {
    Weight weight;
    FloorRange floors;
    Names tags;
    /// An index into the tables, or else into the items.
    int target = 0;
    bool is_table = false;
  };

  Entry read_entry(const std::string& name, const Value& entry);
  void add_bonuses(const Value& bonus);
  void put_in_order(int table, std::vector<int>& path, const std::vector<Value>& places);
  Pool pool_on(int floor, int root) const;

  Names names_;
  std::map<std::string, int> indexes_;
  std::vector<std::vector<Entry>> tables_;
  std::vector<Item> items_;
  /// Each table comes after all that it includes.
  std::vector<int> order_;
  /// The items in byte order of their names.
  std::vector<int> by_name_;
};

}  // namespace seedmap::loot
