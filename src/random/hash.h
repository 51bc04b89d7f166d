// The hashes that turn a seed, a name and a place into the start of a stream.
// Every formula here is part of the format: docs/random.md defines them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/geometry.h"

namespace seedmap {

using Seed = std::uint32_t;
using Draw = std::uint32_t;

constexpr std::uint32_t hash2(std::uint32_t x, std::uint32_t y) {
  std::uint32_t h = x * 374761393U + y * 668265263U;
  h = (h ^ h >> 13) * 1274126177U;
  return h ^ h >> 16;
}

/// The seed for one named purpose under `seed`.
constexpr Seed label(Seed seed, std::string_view text) {
  for (const char byte : text) seed = (seed ^ static_cast<std::uint8_t>(byte)) * 0x01000193U;
  return seed;
}

/// The number of a stage's name, a chain's state or a seed phrase.
constexpr std::uint32_t name_hash(std::string_view text) { return label(0x811C9DC5U, text); }

constexpr Seed stage_seed(Seed world, std::uint32_t stage_id) { return world ^ hash2(stage_id, 0); }

constexpr Seed block_seed(Seed stage, Block block) {
  return stage ^ hash2(static_cast<std::uint32_t>(block.x) + 1000U,
                       static_cast<std::uint32_t>(block.y) + 1000U);
}

inline Seed floor_seed(Seed world, int floor) {
  return label(world, "level:" + std::to_string(floor));
}

}  // namespace seedmap
