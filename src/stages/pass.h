// A pass: one step of a stage's work.
//
// It says which other passes it reads and how far around, and computes any rectangle from those
// cells and its seed alone. Windows, caches and threads are the world's business.
#pragma once

#include <any>
#include <atomic>
#include <functional>
#include <optional>
#include <span>

#include "codecs/json.h"
#include "core/grid.h"
#include "random/hash.h"
#include "stages/object.h"

namespace seedmap {

using PassId = int;
using Tick = std::uint32_t;

struct Read {
  PassId pass;
  /// How many cells around the computed rectangle are read.
  int reach = 0;
};

/// Counts for the log and the benchmark. They never affect a map.
struct BlockTally {
  std::atomic<std::int64_t> tried = 0;
  std::atomic<std::int64_t> failed = 0;
};

/// Something more than cells and objects, for readers that know what to expect. The world only
/// carries it, and may copy it often.
struct Attachment {
  std::any content{};
  /// The memory that it holds, for the cache's budget.
  std::size_t bytes = 0;
};

/// What a pass has computed. The cells of a pass that makes objects hold their tiles.
struct Product {
  Cells cells;
  Objects objects{};
  Attachment attachment{};
};

/// One rectangle for one pass to compute.
struct Job {
  Rect area;
  /// The stage's seed on this floor, and one that is the same on all floors.
  Seed seed;
  Seed run_seed;
  /// Each is there only if the pass declares that it reads it. Floors count from 1.
  std::optional<Tick> tick;
  std::optional<int> floor;
  /// In the order of the pass's reads. Each covers `area` and its reach.
  std::span<const Product* const> inputs;
  /// Covers `area`. The pass writes every cell of `area` and no other.
  Cells& out;
  /// Only for a pass that makes objects. The list is empty at first.
  Objects& objects;
  Attachment& attachment;
  BlockTally& tally;

  const Cells& input(std::size_t index) const { return inputs[index]->cells; }
};

struct RegionHistory {
  Block region;
  /// A cell that lies in it.
  Cell cell;
  /// Its class at each tick.
  std::vector<int> states;
};

/// An estimate of work that does not follow from the number of cells.
struct Work {
  /// One is about a nanosecond.
  std::int64_t steps = 0;
  /// The setting that causes it, and what to change.
  JsonPath setting{};
  std::string advice{};
};

struct Pass {
  std::vector<Read> reads;
  std::function<void(const Job&)> compute;
  /// For work that can be done only in fixed pieces. The pass is then asked for whole patches,
  /// which are cached, and between them it has the cells of its first input.
  std::optional<PatchGrid> patches{};
  /// For a map with an edge. The pass is then computed once, over just this, and is 0 elsewhere.
  std::optional<Rect> bounds{};
  /// Such a pass is given its area in one piece.
  bool makes_objects = false;
  bool reads_tick = false;
  bool reads_floor = false;
  /// What the regions of the job's area go through, from its tick to `last`.
  std::function<std::vector<RegionHistory>(const Job&, Tick last)> histories{};
  /// For a pass that may take long on a small window. The world asks before it starts.
  std::function<Work(Rect window, Tick)> work{};
};

}  // namespace seedmap
