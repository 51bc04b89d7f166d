// What a chunk costs when nothing is cached, which stage takes the time, and what would help.
//
// Stages offer shortcuts: other settings that may be quicker. Whether one helps depends on the
// whole file, so each is tried before it is named.
#pragma once

#include "world/map.h"

namespace seedmap {

struct StageCost {
  /// In its own passes.
  double milliseconds = 0;
  /// The most that any of them made.
  std::int64_t cells = 0;
};

/// Of one chunk, alone.
struct ChunkCost {
  double milliseconds = 0;
  std::int64_t blocks = 0;
  std::vector<StageCost> stages{};
};

/// In processor time, so that a busy machine matters little.
ChunkCost measure_chunk(const Recipe& recipe, const World& world, Block chunk);

using ChunkMeter = std::function<ChunkCost(const Recipe&, const World&, Block)>;

/// One line, unless a chunk takes longer than a game's frame.
std::string describe_chunk_cost(const Recipe& recipe, const World& world,
                                const ChunkMeter& measure = measure_chunk);

}  // namespace seedmap
