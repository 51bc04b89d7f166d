// What a kind of stage is made of.
//
// A stage turns its settings into passes. A pass says which other passes it reads and how far
// around, and computes any rectangle from those cells and its seed alone. Windows, caches and
// threads are the world's business.
#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "catalog/catalog_reader.h"
#include "core/grid.h"
#include "params/fields.h"
#include "params/floor_range.h"
#include "params/value.h"
#include "random/stream.h"
#include "stages/object.h"
#include "stages/room.h"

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

/// What a pass has computed. The cells of a pass that makes objects hold their tiles.
struct Product {
  Cells cells;
  Objects objects;
  Rooms rooms;
};

struct Job {
  Rect area;
  /// The stage's seed on this floor, and one that is the same on all floors.
  Seed seed;
  Seed run_seed;
  Tick tick;
  /// From 1.
  int floor;
  /// In the order of the pass's reads. Each covers `area` and its reach.
  std::span<const Product* const> inputs;
  /// Covers `area`. The pass writes every cell of `area` and no other.
  Cells& out;
  /// Empty at first; only for a pass that makes objects.
  Objects& objects;
  Rooms& rooms;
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

struct Pass {
  std::vector<Read> reads;
  std::function<void(const Job&)> compute;
  /// For costly work. The pass is then asked for whole patches only, which are cached, and between
  /// them it has the cells of its first input.
  std::optional<PatchGrid> patches{};
  /// A pass that reads the tick has this: the regions of the job's area, from its tick to `last`.
  std::function<std::vector<RegionHistory>(const Job&, Tick last)> histories{};
  /// For a map with an edge. The pass is then computed once, over just this, and is 0 elsewhere.
  std::optional<Rect> bounds{};
  /// Such a pass is given its area in one piece.
  bool makes_objects = false;
};

enum class LayerType { Field, Classes, Tiles, Objects };

constexpr const char* name_of(LayerType type) {
  return std::array{"field", "classes", "tiles", "objects"}[static_cast<int>(type)];
}

constexpr bool has_tiles(LayerType type) {
  return type == LayerType::Tiles || type == LayerType::Objects;
}

constexpr int field_max = 65535;
constexpr int max_classes = 256;

struct Layer {
  LayerType type;
  /// The pass that gives its cells.
  PassId pass;
  Names classes{};
  /// One of each sort of object that it can hold.
  Objects sorts{};
  /// Only a dungeon has these.
  Names slots{};
  Names room_kinds{};
};

/// What `seedmap check` says of a stage.
struct Explanation {
  Names lines;
  /// The tiles that it should be able to place.
  std::vector<int> tiles;
};

using Explainer = std::function<Explanation(const Catalog&)>;

/// What the world offers a stage while it is being built.
class StageBuilder {
 public:
  virtual ~StageBuilder() = default;

  virtual const Catalog& catalog() const = 0;
  virtual int chunk_side() const = 0;
  /// The parameter file's `size`.
  virtual Size usual_size() const = 0;

  /// The layer of another stage. Errors name `place`.
  virtual Layer layer(const std::string& name, const Value& place) = 0;

  /// If the stage has a `where`, the pass that is not zero where it holds. The world empties the
  /// other cells afterwards, so only a stage that must know beforehand reads this.
  virtual std::optional<PassId> mask() const = 0;

  virtual PassId add(Pass pass) = 0;
  virtual void explain_with(Explainer explainer) = 0;

  /// Reserves something for this stage. If another has it already, returns that one's name.
  virtual std::optional<std::string> claim(const std::string& what) = 0;

  /// Whether the pass reads the tick, itself or through others.
  virtual bool changes_with_time(PassId pass) const = 0;

  /// The layer that `name` names, which must hold classes.
  Layer class_layer(const Value& name) {
    Layer found = layer(name.text(), name);
    if (found.type != LayerType::Classes) {
      name.fail("\"{}\" is a {} layer, but this needs classes; a classify stage makes them",
                name.text(), name_of(found.type));
    }
    return found;
  }
};

struct StageKind {
  std::string name;
  std::string help;
  Fields fields;
  Layer (*build)(const Value& settings, StageBuilder& builder);
  /// The drawings that it will read. Their tiles join the catalog before any stage is built.
  std::vector<DrawingRequest> (*drawings)(const Value& settings) = nullptr;
};

}  // namespace seedmap
