// What a kind of stage is made of.
//
// A stage turns its settings into passes. A pass says which other passes it reads and how far
// around, and computes any rectangle from those cells and its seed alone. Windows, caches and
// threads are the world's business.
#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "catalog/catalog.h"
#include "core/grid.h"
#include "params/fields.h"
#include "params/value.h"
#include "random/stream.h"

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

struct Job {
  Rect area;
  /// The stage's seed.
  Seed seed;
  Tick tick;
  /// In the order of the pass's reads. Each covers `area` and its reach.
  std::span<const Cells* const> inputs;
  /// Covers `area`. The pass writes every cell of `area` and no other.
  Cells& out;
  BlockTally& tally;

  const Cells& input(std::size_t index) const { return *inputs[index]; }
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
};

enum class LayerType { Field, Classes, Tiles };

constexpr const char* name_of(LayerType type) {
  return type == LayerType::Field ? "field" : type == LayerType::Classes ? "classes" : "tiles";
}

constexpr int field_max = 65535;
constexpr int max_classes = 256;

struct Layer {
  LayerType type;
  /// The pass that gives its cells.
  PassId pass;
  Names classes{};
};

/// What the world offers a stage while it is being built.
class StageBuilder {
 public:
  virtual ~StageBuilder() = default;

  virtual const Catalog& catalog() const = 0;
  virtual int chunk_side() const = 0;

  /// The layer of another stage. Errors name `place`.
  virtual Layer layer(const std::string& name, const Value& place) = 0;

  /// If the stage has a `where`, the pass that is not zero where it holds. The world empties the
  /// other cells afterwards, so only a stage that must know beforehand reads this.
  virtual std::optional<PassId> mask() const = 0;

  virtual PassId add(Pass pass) = 0;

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
};

}  // namespace seedmap
