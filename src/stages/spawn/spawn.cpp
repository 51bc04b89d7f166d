// The `spawn` stage: enemies, bought for each room from a budget.
#include "stages/stocking.h"

namespace seedmap {
namespace {

struct Enemy {
  Object object;
  Weight weight;
  int cost;
  int tier;
  FloorRange floors;
};

struct Spawner {
  std::vector<Enemy> enemies;
  /// By tier, from 1.
  std::vector<Dice> budgets;
  Weight growth;
  int safe;
  int slot;
  Names kinds;

  void operator()(const Job& job) const {
    const Product& dungeon = *job.inputs[0];
    const Rooms& rooms = rooms_of(dungeon);
    const int floor = job.floor.value();
    const Cell entrance = std::ranges::find(dungeon.objects, "entrance", &Object::type)->cell;
    const Rect safe_area = Rect{entrance.x, entrance.y, 1, 1}.padded(safe);
    const int farthest = std::ranges::max_element(rooms, {}, &Room::distance)->distance;
    for (int number = 0; number < std::ssize(rooms); ++number) {
      const Room& room = rooms[number];
      if (room.distance == 0 || std::ranges::count(kinds, room.kind) == 0) continue;
      // A stream for each room, so that what one room buys does not reroll the next.
      Stream stream(block_seed(job.seed, {number, 0}));
      const int tier = (room.distance * static_cast<int>(budgets.size()) + farthest - 1) / farthest;
      std::int64_t budget = budgets[tier - 1].roll(stream) +
                            static_cast<std::int64_t>(growth * (floor - 1) / unit_weight);
      for (const Cell cell : room.slots[slot]) {
        if (safe_area.contains(cell)) continue;
        const Enemy* enemy = buy(budget, tier, floor, stream.next());
        if (!enemy) break;
        budget -= enemy->cost;
        Object& object = job.objects.emplace_back(enemy->object);
        object.cell = cell;
        object.properties.insert({{"room", number}, {"tier", tier}});
      }
    }
  }

  /// A weighted pick among those that may appear here and that the budget covers.
  const Enemy* buy(std::int64_t budget, int tier, int floor, Draw draw) const {
    const auto weight_of = [&](const Enemy& enemy) {
      return enemy.cost <= budget && enemy.tier <= tier && enemy.floors.contains(floor)
                 ? enemy.weight
                 : 0;
    };
    Weight total = 0;
    for (const Enemy& enemy : enemies) total += weight_of(enemy);
    Weight share = scale_draw(draw, total);
    for (const Enemy& enemy : enemies) {
      if (share < weight_of(enemy)) return &enemy;
      share -= weight_of(enemy);
    }
    return nullptr;
  }
};

Enemy read_enemy(const std::string& name, const Value& entry, int tier_count, ObjectTiles& tiles) {
  const auto number = [&](const char* key) { return entry.is_object() ? entry[key].integer() : 1; };
  if (number("tier") > tier_count)
    entry["tier"].fail("the \"budget\" has only {}", counted(tier_count, "tier"));
  return {{.type = "enemy",
           .cell = {},
           .tile = tiles.of({name}),
           .properties = {{"name", name}, {"cost", number("cost")}}},
          read_entry_weight(entry),
          number("cost"),
          number("tier"),
          read_floors(entry)};
}

/// A tier may be calm on purpose, with a budget of 0, but not by a slip and not all of them.
void check_budgets(const Spawner& spawner, const std::vector<Value>& places) {
  const bool all_calm =
      std::ranges::all_of(spawner.budgets, [](Dice dice) { return dice.most() == 0; });
  for (int tier = 1; tier <= std::ssize(places); ++tier) {
    const int most = spawner.budgets[tier - 1].most();
    const auto affordable = [&](const Enemy& enemy) {
      const auto extra =
          static_cast<std::int64_t>(spawner.growth * (enemy.floors.first - 1) / unit_weight);
      return enemy.weight > 0 && enemy.tier <= tier && enemy.cost <= most + extra;
    };
    if ((most == 0 && !all_calm) || std::ranges::any_of(spawner.enemies, affordable)) continue;
    places[tier - 1].fail(
        "a budget of at most {} buys nothing: no enemy with a weight, up to tier {}, is that cheap",
        most, tier);
  }
}

Layer build_spawn(const Value& settings, StageBuilder& builder) {
  const Stock stock(settings, builder);
  const std::vector<Value> budgets = settings["budget"].items();
  Spawner spawner{{},
                  {},
                  settings["growth"].weight(),
                  settings["safe"].integer(),
                  stock.slot,
                  stock.room_kinds(settings)};
  for (const Value& dice : budgets) spawner.budgets.push_back(read_dice(dice));

  ObjectTiles tiles(settings, builder.catalog());
  Objects sorts;
  for (const auto& [name, entry] : settings["table"].entries()) {
    spawner.enemies.push_back(read_enemy(name, entry, static_cast<int>(budgets.size()), tiles));
    sorts.push_back(spawner.enemies.back().object);
  }
  tiles.refuse_unused();
  check_budgets(spawner, budgets);
  return stock.add_layer(spawner, sorts, builder);
}

}  // namespace

StageKind spawn_kind() {
  using namespace type;
  constexpr int max_tiers = 64;
  const Type enemy = record({
      {"weight", weight(), "1", "How often it is picked, among those that the room can afford."},
      {"cost", integer(1, Dice::max_number), "1", "What it takes from the budget."},
      {"tier", integer(1, max_tiers), "1", "The first tier in which it appears."},
      floors_field(),
  });
  const Fields own = {
      {"table", or_csv(table("name", either(weight(), enemy), 1, 4096)), required, "The enemies."},
      {"budget", either(dice_type(), list(dice_type(), 1, max_tiers)), "\"1d4\"",
       "What a room may spend. A list makes tiers, from the rooms nearest the entrance to the "
       "farthest."},
      {"growth", number(0, 1000), "0", "Added to each budget for every floor below the first."},
      {"safe", integer(1, 64), "4", "No enemy stands this near the entrance, or in its room."},
      rooms_field(),
      object_tiles_field("Pictures for the enemies."),
  };
  return {
      "spawn",
      "Objects of the type `enemy`, bought for each room of a dungeon until its budget is spent.",
      stock_fields("enemies") + own, build_spawn};
}

}  // namespace seedmap
