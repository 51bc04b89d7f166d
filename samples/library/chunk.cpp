// Prints the first tile of a chunk, a roll of the dice, and a save with one edit.
#include <iostream>
#include <seedmap/seedmap.hpp>

namespace api = seedmap::api;

int main() try {
  const api::Source source("overworld");
  api::World world(source, {.seed = 12345});

  const std::vector<std::int32_t> ground = world.chunk(3, -7).cells("ground");
  std::cout << ground[0] << ' ' << source.value_name("ground", ground[0]) << '\n';

  api::Stream loot = api::Stream{12345}.labelled("loot");
  std::cout << loot.roll("3d6") << '\n';

  world.edit("decor", 3, 7, "props/oak");
  std::cout << world.save();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
