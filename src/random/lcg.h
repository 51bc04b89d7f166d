// The classic linear congruential generator, for comparison with a port. No map depends on it.
#pragma once

#include "random/stream.h"

namespace seedmap {

/// Draw `n` is the state after `n + 1` steps, reached by squaring the step.
constexpr Draw lcg_draw_at(Seed seed, std::uint32_t n) {
  std::uint32_t factor = 1664525U;
  std::uint32_t increment = 1013904223U;
  for (std::uint64_t steps = std::uint64_t{n} + 1; steps > 0; steps /= 2) {
    if (steps % 2 == 1) seed = seed * factor + increment;
    increment *= factor + 1;
    factor *= factor;
  }
  return seed;
}

using LcgStream = BasicStream<lcg_draw_at>;

}  // namespace seedmap
