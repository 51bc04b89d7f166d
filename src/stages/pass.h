// A pass: one step of a stage's work.
//
// It says which other passes it reads and how far around, and computes any rectangle from those
// cells and its seed alone. Windows, caches and threads are the world's business.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <span>

#include "codecs/json.h"
#include "core/grid.h"
#include "random/hash.h"
#include "stages/survey.h"

namespace seedmap {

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
  Survey survey;
  /// Only a pass that can be coarse gets a step above 1. Its area and its inputs are then nodes.
  Lattice lattice;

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
  /// For a pass that asks its lookups at so many places, all over `extent`. The world adds the work
  /// of the findings that lie behind them.
  std::int64_t looks = 0;
  Rect extent{};
};

/// How a pass gives every Nth cell, for overviews and for stages that plan over long distances.
/// Rivers, sites and roads depend on the result, so a change to it moves cells.
enum class Coarse {
  /// The world makes all the cells, and picks some.
  Never,
  /// It heeds the job's lattice, and its reach shrinks with it. What it reads from neighbours is
  /// estimated, and what is thinner than a step is drawn a node wide or left out.
  Scaled,
  /// It takes nodes for cells, which gives the right shares in other places. That suits texture.
  Alike,
};

/// Up to this step, a pass that is `Scaled` leaves nothing out. So sites and roads, which must not
/// miss a stream, look no more coarsely than this where they can.
constexpr int faithful_step = 8;

using Lister = std::function<Objects(const Survey&, Rect)>;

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
  Coarse coarse = Coarse::Never;
  /// For a pass that touches only a part of each patch, which its seed decides. It is then asked
  /// for that part alone, and only if that is needed.
  std::function<Rect(Rect patch, Seed)> part_of_patch{};

  /// Whether some places differ by design, so that one part of the world tells little of another.
  bool has_landmarks = false;
  /// The passes that it may ask its survey about.
  std::vector<PassId> lookups{};
  /// In place of `compute`, for a pass that gives findings.
  std::function<Attachment(const Survey&, Subject)> find{};
  /// Gives the objects of a rectangle quickly, however large it is.
  Lister list{};
  /// A line for each thing in a rectangle that the file asks for and that found no room.
  std::function<Names(const Survey&, Rect)> review{};
};

}  // namespace seedmap
