// Chunks as a game asks for them, through the public library.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "bench/measure.h"
#include "params/presets.h"
#include "seedmap/seedmap.hpp"

namespace seedmap::bench {
namespace {

constexpr int chunk_cells = 32 * 32;

/// Each run goes on from where the last one ended. `rows` is the height of the player's view.
Case walking(const std::string& work, const std::string& preset, int chunks, int stride,
             int rows = 1, const api::Options& options = {}) {
  return {work, "seedmap", 1.0 * chunks * chunk_cells, [=]() -> Work {
            return [=, world = api::World(api::Source(preset, options), {12345}), x = 0]() mutable {
              for (int i = 0; i < chunks; ++i)
                world.chunk(x += i % rows == 0 ? stride : 0, i % rows);
              return fmt::format("{} chunks", chunks);
            };
          }};
}

/// Each run takes the same walk, and a chunk counts with its best time.
Case slowest_of_walk(const std::string& preset) {
  constexpr int chunks = 1000;
  const auto walk = [preset, times = std::vector<std::clock_t>(chunks, CLOCKS_PER_SEC)]() mutable {
    const api::World world(api::Source(preset), {12345});
    world.chunk(0, 1);
    for (int x = 0; std::clock_t & time : times) {
      const std::clock_t start = std::clock();
      world.chunk(++x, 1);
      time = std::min(time, std::clock() - start);
    }
    return fmt::format("the slowest took {:.2f} ms",
                       1e3 * static_cast<double>(std::ranges::max(times)) / CLOCKS_PER_SEC);
  };
  return {"1000 chunks of " + preset, "seedmap", 1.0 * chunks * chunk_cells,
          [walk]() -> Work { return walk; }};
}

}  // namespace

std::vector<Case> library_cases() {
  std::vector<Case> cases;
  for (const std::string preset : {"overworld", "overworld@1", "caves", "town", "town@1"}) {
    cases.push_back(walking("chunk of " + preset + ", cold", preset, 20, 101));
    cases.push_back(walking("chunk of " + preset + ", next", preset, 20, 1));
    cases.push_back(walking("chunk of " + preset + ", next of 5", preset, 20, 1, 5));
  }
  for (const std::string& preset : preset_names()) cases.push_back(slowest_of_walk(preset));
  // One layer, so that the long walk takes seconds.
  for (const int chunks : {10'000, 100'000}) {
    cases.push_back(walking(fmt::format("walk of {} chunks", chunks), "caves", chunks, 1, 1,
                            {.set = {"layers=caverns"}}));
  }
  return cases;
}

}  // namespace seedmap::bench
