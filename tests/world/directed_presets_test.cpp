// Plays the presets `delve` and `descent`. SEEDMAP_SEEDS says how many seeds of each.
#include <doctest/doctest.h>

#include "support/climber.h"
#include "support/program.h"
#include "support/walker.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

Seed seeds_to_play(Seed usual) {
  const char* asked = std::getenv("SEEDMAP_SEEDS");
  return asked ? static_cast<Seed>(std::stoul(asked)) : is_sanitized ? usual / 10 : usual;
}

Recipe playable_preset(const std::string& name, const Names& overrides = {}) {
  return load_recipe(ParameterFile::preset(name),
                     Names{"layers=plan,features,enemies,treasure"} + overrides);
}

}  // namespace

TEST_CASE("each floor of delve can be finished, and starts where the one above it ended") {
  const Recipe recipe = playable_preset("delve");
  for (Seed seed = 0; seed < seeds_to_play(30); ++seed) {
    std::optional<Cell> above;
    for (int floor = 1; floor <= 6; ++floor) {
      INFO("seed ", seed, ", floor ", floor);
      const Map map = generate(recipe, World({seed, 0, floor}), {0, 0, 80, 50});
      REQUIRE(join(faults_of(map) + map.shortfalls, "; ") == "");
      const Cell entrance = objects_of(map, "entrance")[0].cell;
      REQUIRE(above.value_or(entrance) == entrance);
      above = objects_of(map, "exit")[0].cell;
      REQUIRE(objects_of(map, "key").size() == (floor == 3 || floor == 4 ? 2 : 1));
      REQUIRE(objects_of(map, "boss").size() == (floor <= 2));
      REQUIRE(objects_of(map, "secret door").size() == (floor <= 2 ? 2 : 0));
      const auto is_priced = [](const Object& item) { return item.properties.contains("price"); };
      REQUIRE(std::ranges::count_if(objects_of(map, "item"), is_priced) == 4);
    }
  }
}

TEST_CASE("nowhere in descent is the player stuck, however well they jump") {
  const Recipe recipe = playable_preset("descent");
  for (Seed seed = 0; seed < seeds_to_play(100); ++seed) {
    CAPTURE(seed);
    const Map map = generate(recipe, seed, {0, 0, 80, 48});
    REQUIRE(objects_of(map, "exit").size() == 1);
    REQUIRE(join(descent_faults(map, {3, 3}) + descent_faults(map, {4, 4, true}), "; ") == "");
  }
  CHECK_HAS(join(descent_faults(generate(recipe, 1, {0, 0, 80, 48}), {1, 1}), "; "), "stuck");
}

TEST_CASE("an endless descent leads on down, and is stocked alike in every window") {
  const Recipe recipe = playable_preset("descent", {"plan.endless=true"});
  for (Seed seed = 0; seed < 5; ++seed) {
    const Map map = generate(recipe, seed, {0, 0, 80, 12 * 40});
    CHECK(objects_of(map, "exit").empty());
    CHECK(join(descent_faults(map, {3, 3}), "; ") == "");
    const Rect window{21, 301, 50, 50};
    Objects within = objects_of(map, "enemy");
    std::erase_if(within, [&](const Object& enemy) { return !window.contains(enemy.cell); });
    REQUIRE_FALSE(within.empty());
    CHECK(number_of(within[0], "tier") == 3);
    CHECK((objects_of(generate(recipe, seed, window), "enemy") == within));
  }
}
