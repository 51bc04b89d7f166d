// What a kind of stage is made of. A stage turns its settings into passes, and gives a layer.
#pragma once

#include <functional>
#include <optional>

#include "catalog/assets.h"
#include "catalog/catalog_reader.h"
#include "core/grid.h"
#include "params/fields.h"
#include "params/floor_range.h"
#include "params/value.h"
#include "random/stream.h"
#include "stages/pass.h"

namespace seedmap {

enum class LayerType { Field, Classes, Tiles, Objects };

constexpr const char* name_of(LayerType type) {
  return std::array{"field", "classes", "tiles", "objects"}[static_cast<int>(type)];
}

constexpr bool has_tiles(LayerType type) {
  return type == LayerType::Tiles || type == LayerType::Objects;
}

constexpr int field_max = 65535;
constexpr int max_classes = 256;

/// The lowest value of a field that is at least this fraction. For 1 that is past `field_max`.
constexpr int field_level(Probability fraction) {
  return static_cast<int>((fraction + field_max) >> 16);
}

/// The value that cells of a class have. The class joins the list if it is new.
inline std::uint16_t class_value(const std::string& name, Names& classes) {
  if (!find_name(classes, name)) classes.push_back(name);
  return static_cast<std::uint16_t>(1 + find_name(classes, name).value());
}

enum class Obstacle { Buildings, Water };

/// What is known of objects that can be listed.
struct Listing {
  /// No two are nearer than this.
  int spacing = 1;
  /// Over a large area there are at least so many cells for each.
  std::int64_t cells_per_object = 1;
  /// If there are only so many: their number, and a rectangle that holds them all.
  std::optional<int> count{};
  Rect extent{};

  /// Of up to `each` objects for every one of these, within `reach` of it and `apart` from each
  /// other.
  Listing scattered(std::int64_t each, int reach, int apart) const {
    Listing all{apart, std::max<std::int64_t>(1, cells_per_object / each), count,
                extent.padded(reach)};
    if (count) all.count = static_cast<int>(std::min<std::int64_t>(*count * each, INT32_MAX));
    return all;
  }

  /// What holds for either.
  Listing widened(const Listing& other) const {
    return {std::min(spacing, other.spacing), std::min(cells_per_object, other.cells_per_object),
            count && other.count ? std::max(count, other.count) : std::nullopt,
            extent.joined(other.extent)};
  }

  /// The most that a square of this side is likely to hold.
  std::int64_t most_in(std::int64_t side) const {
    return count ? *count : side * side / cells_per_object;
  }
};

/// What a game asks of a stage's tables while it runs: `offer` different items of one table.
struct TableRoll {
  std::string table;
  int offer;
  int floor;
  /// The stage's seed that is the same on all floors, and the seed of this roll's own draws.
  Seed run_seed;
  Seed seed;
};

struct Layer {
  LayerType type;
  /// The pass that gives its cells.
  PassId pass;
  Names classes{};
  /// One of each sort of object that it can hold.
  Objects sorts{};
  /// The parts of it that other stages may each claim and fill.
  Names claimable{};
  /// Whether all cells of a floor have one value.
  bool is_uniform = false;
  /// Whether it is exported only if the file's `layers` names it.
  bool is_on_request = false;
  /// Whether it holds what did not fit in the stage's own layer, and so is exported along with
  /// that.
  bool is_continuation = false;
  LayerStyle style{};
  /// Whether the stage has kept to its `where` itself, so that the world need not.
  bool obeys_mask = false;
  std::optional<Listing> listing{};
  /// No object is wider or higher, in cells.
  int largest_object = 1;
  /// What it puts in the way of others, if anything.
  std::optional<Obstacle> obstacle{};
  /// For each sort of obstacle that it should keep clear of, the key and value that see to it. "{}"
  /// stands for the obstacle's layer.
  std::map<Obstacle, std::string> shuns{};
  /// Whether its classes are meant to lie on other ground, and leave most cells empty.
  bool is_sparse = false;
  /// Whether its objects are places of note, which overviews mark.
  bool has_sites = false;
  /// For its classes, if their names should not choose.
  std::vector<Rgba> colors{};
  /// Only if its stage has tables. The objects lie nowhere.
  std::function<Objects(const TableRoll&)> roll{};
  /// The layers of tiles that its rooms' templates bring, bottom first.
  std::vector<std::pair<std::string, LayerStyle>> decor{};
  /// Whether a continuation is exported below its stage's own layer.
  bool lies_beneath = false;
  /// Whether a further layer goes by its own name, without its stage's before it.
  bool is_named_alone = false;
  /// If some cells may have no class, the reason, such as "none of its rules holds there".
  std::string why_empty{};
  /// For a layout with an edge: the value of the class that it is carved out of.
  std::uint16_t outer_wall = 0;

  /// For a layout that is `wall` at its edge, and has no class beyond.
  void end_in_wall(std::uint16_t wall) {
    why_empty = "they lie past its edge";
    outer_wall = wall;
  }
};

/// Bottom first, by their names without their stage's.
using NamedLayers = std::vector<std::pair<std::string, Layer>>;

/// What `seedmap check` says of a stage.
struct Explanation {
  Names lines;
  /// The tiles that it should be able to place.
  std::vector<int> tiles;
  /// Whether the stage cannot give what the file asks for, so that `check` fails.
  bool falls_short = false;
};

using Explainer = std::function<Explanation(const Catalog&)>;

/// Another value for a setting, as `--set` takes it.
struct Change {
  JsonPath setting;
  std::string value;
};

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

  /// Of the stage that `name` names. Its own layer comes first, and is called "".
  virtual NamedLayers layers_of(const Value& name) = 0;
  /// If the stage has a `where`, the pass that is not zero where it holds. The world empties the
  /// other cells afterwards, so only a stage that must know beforehand reads this.
  virtual std::optional<PassId> mask() const = 0;

  /// Opens a file that the stage names, so that manifests record it.
  virtual Assets& assets() = 0;

  /// Throws std::logic_error if the pass declares something impossible.
  virtual PassId add(Pass pass) = 0;
  /// The pass that `make` adds, unless some stage has asked for this key before. Such a pass must
  /// not use its seed.
  virtual PassId shared(const std::string& key, const std::function<PassId()>& make) = 0;
  /// At a step above 1, `likeness` then takes the place of `pass`, which cannot be coarse itself.
  virtual void stand_in_for(PassId pass, PassId likeness) = 0;
  /// Sorted values of a pass from all over the world; see world/census.h.
  virtual const std::vector<std::uint16_t>& census(PassId pass) = 0;
  /// Gives the stage a further layer, which is called "stage/name".
  virtual void add_layer(const std::string& name, Layer layer) = 0;
  /// For a setting that can be used, but will not give what it plainly asks for.
  virtual void warn(const JsonPath& place, std::string_view problem) = 0;
  virtual void explain_with(Explainer explainer) = 0;
  /// Changes that together may make a chunk much quicker. If it is slow, `check` tries them.
  virtual void offer_shortcut(const std::vector<Change>& changes) = 0;

  /// Offers half of a setting that is above `harmless`.
  void offer_to_halve(const Value& setting, int harmless) {
    if (setting.integer() > harmless)
      offer_shortcut({{setting.path(), std::to_string(setting.integer() / 2)}});
  }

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

  /// The layer that `name` names, which must hold classes or tiles.
  Layer cell_layer(const Value& name) {
    Layer found = layer(name.text(), name);
    if (found.type != LayerType::Classes && found.type != LayerType::Tiles)
      name.fail("\"{}\" holds neither classes nor tiles", name.text());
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
