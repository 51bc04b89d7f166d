// The `spawn` stage: enemies, bought for each room from a budget.
#include "stages/expressions/expressions.h"
#include "stages/findings.h"
#include "stages/object_tiles.h"
#include "stages/stock.h"
#include "stages/table_entries.h"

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
  Names kinds;
  /// Gives the tier, if the file says where each lies.
  std::optional<PassId> tiers{};

  int tier_of(const Room& room, int farthest, const Stocking& job) const {
    const auto count = static_cast<int>(budgets.size());
    if (tiers) {
      const Cell middle{room.box.x + room.box.width / 2, room.box.y + room.box.height / 2};
      return std::clamp<int>(job.survey.sample(*tiers, square_around(middle, 0)).values()[0], 1,
                             count);
    }
    if (job.entrance) return (room.distance * count + farthest - 1) / farthest;
    constexpr int rooms_per_tier = 8;
    return std::min(count, 1 + room.distance / rooms_per_tier);
  }

  Objects operator()(const Stocking& job) const {
    const Rooms& rooms = job.rooms;
    const int floor = job.floor;
    const Rect safe_area = job.entrance ? square_around(*job.entrance, safe) : Rect{};
    Objects objects;
    const int farthest = std::ranges::max_element(rooms, {}, &Room::distance)->distance;
    for (int number = 0; number < std::ssize(rooms); ++number) {
      const Room& room = rooms[number];
      if (room.distance == 0 || std::ranges::count(kinds, room.kind) == 0) continue;
      // A stream for each room, so that what one room buys does not reroll the next.
      Stream stream(block_seed(job.seed, {number, 0}));
      const int tier = tier_of(room, farthest, job);
      std::int64_t budget = budgets[tier - 1].roll(stream) +
                            static_cast<std::int64_t>(growth * (floor - 1) / unit_weight);
      for (const Cell cell : room.slots[job.slot]) {
        if (safe_area.contains(cell)) continue;
        const Enemy* enemy = buy(budget, tier, floor, stream.next());
        if (!enemy) break;
        budget -= enemy->cost;
        Object& object = objects.emplace_back(enemy->object);
        object.cell = cell;
        object.properties.insert({{"room", number}, {"tier", tier}});
      }
    }
    return objects;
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
  Object object{
      "enemy", {}, tiles.of({name}), {1, 1}, read_own_properties(entry, {"cost", "tier"})};
  object.properties.insert({{"name", name}, {"cost", number("cost")}});
  return {std::move(object), read_entry_weight(entry), number("cost"), number("tier"),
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

                  stock.room_kinds(settings)};
  for (const Value& dice : budgets) spawner.budgets.push_back(read_dice(dice));

  if (settings.has("tier")) {
    spawner.tiers = add_amount(settings["tier"], 0, builder);
  } else if (!stock.is_floor() && budgets.size() > 1) {
    settings["budget"].fail(
        R"(on a layer without stairs, say where each tier lies, such as "tier": "1 + radius(0, 0) / 500")");
  }

  ObjectTiles tiles(settings, builder.catalog());
  Objects sorts;
  for (const auto& [name, entry] : settings["table"].entries()) {
    spawner.enemies.push_back(read_enemy(name, entry, static_cast<int>(budgets.size()), tiles));
    sorts.push_back(spawner.enemies.back().object);
  }
  tiles.refuse_unused();
  tiles.warn_of_blanks(sorts, builder);
  check_budgets(spawner, budgets);
  return stock.add_layer(spawner, sorts, builder, lookups_of(spawner.tiers));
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
      own_properties_field(),
  });
  const Fields own = {
      {"table", or_csv(table("name", either(weight(), enemy), 1, 4096)), required, "The enemies."},
      {"budget", either(dice_type(), list(dice_type(), 1, max_tiers)), "\"1d4\"",
       "What a room may spend. A list makes tiers, from the rooms nearest the entrance to the "
       "farthest."},
      {"tier", expression_type(), optional,
       "The tier of a room, by the cell in its middle. On a floor it otherwise follows from the "
       "distance to the entrance, and in an endless grid it rises every 8 slots."},
      {"growth", number(0, 1000), "0", "Added to each budget for every floor below the first."},
      {"safe", integer(1, 64), "4", "No enemy stands this near the entrance, or in its room."},
      rooms_field(),
      object_tiles_field("Pictures for the enemies."),
  };
  return {"spawn",
          "Objects of the type `enemy`, bought for each room until its budget is spent: in a "
          "dungeon, at sites, or on any layer.",
          stock_fields("enemies") + own, build_spawn};
}

}  // namespace seedmap
