// A window onto a world.
#pragma once

#include "world/edits.h"
#include "world/evaluator.h"
#include "world/recipe.h"
#include "world/shortfalls.h"

namespace seedmap {

/// Some of the objects in one cell of a layer.
struct ObjectsInCell {
  std::string layer;
  std::int64_t x;
  std::int64_t y;
  /// An id, a name or a type. Empty for all of them.
  std::string which{};
};

/// One world of a recipe, with what the player has changed.
struct World : WorldKey {
  World(Seed world_seed) : WorldKey{world_seed} {}
  explicit World(WorldKey key, Overlay changes = {}) : WorldKey(key), edits(std::move(changes)) {}

  /// Changes one cell to the value with that name, in an exported layer or in a layout that the
  /// recipe retiles. Errors name `place`.
  void edit(const Recipe& recipe, const std::string& layer, std::int64_t x, std::int64_t y,
            const std::string& value, const JsonPath& place);

  /// Refuses a choice that finds no object.
  void edit_objects(const Recipe& recipe, const ObjectsInCell& choice, const ObjectEdit& change,
                    const JsonPath& place, PatchCache* cache = nullptr);

  /// Puts the edits of this floor aside, and takes up those of that one.
  void go_to(std::optional<int> other_floor);

  /// With 0 for the world without a floor. The present floor is always among them.
  std::map<int, Overlay> edits_by_floor() const;

  Overlay edits;
  std::map<int, Overlay> edits_elsewhere;
  /// Whether it was made before, and so is made again however long that takes.
  bool is_recorded = false;
};

struct MapLayer {
  const Stage* stage;
  Cells cells;
  /// Only in a layer of objects, in row order of their anchors.
  ObjectList objects{};
};

/// The WFC blocks that one stage solved for a map, and those that kept their old content.
struct BlockCount {
  const Stage* stage;
  std::int64_t tried;
  std::int64_t failed;
};

/// Refers to its recipe, which must outlive it.
struct Map {
  const Recipe* recipe;
  World world;
  Rect window;
  /// The exported layers, bottom first.
  std::vector<MapLayer> layers{};
  std::vector<BlockCount> blocks{};
  /// What the file asks for in this window and found no room: a line for each stage.
  Names shortfalls{};
};

/// Told how many of the window's cells are done, from any thread.
using Progress = std::function<void(std::int64_t cells)>;

/// Refuses a window that is too large or leaves the world. Takes 64 bits, so that callers need not
/// fear overflow.
Rect checked_window(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height);

/// Makes one window after another of a world, and keeps what the next may share with the last.
class Generator {
 public:
  Generator(const Recipe& recipe, World world, int threads = 1, PatchCache* cache = nullptr)
      : recipe_(recipe),
        world_(std::move(world)),
        threads_(threads),
        surveyor_(recipe.graph, world_, cache),
        layouts_(recipe.retiles ? world_.edits.layouts(recipe) : Overlay()),
        evaluator_(surveyor_, {threads, cache, true, {}, &layouts_}),
        shows_ids_(recipe.shows_object_ids) {}

  /// Its counts of blocks cover the earlier windows too.
  Map map(Rect window, const Progress& progress = {}) {
    return map_of(recipe_.exported, window, progress);
  }

  /// With these stages' layers in place of the exported ones.
  Map map_of(const std::vector<int>& chosen, Rect window, const Progress& progress = {});

  /// In row order, each with its id as the property `id_property`.
  Objects objects_with_ids(int stage, Rect area);

 private:
  Objects generated_objects(PassId pass, Rect area);
  Names ids_of(const Objects& objects, int stage);
  void edit_objects(int stage, MapLayer& layer);
  void fill_by_bands(Map& map, const std::vector<PassId>& wanted, Shortfalls& shortfalls,
                     const Progress& progress);
  void fill_by_squares(Map& map, const std::vector<PassId>& wanted, Shortfalls& shortfalls,
                       const Progress& progress);

  const Recipe& recipe_;
  World world_;
  int threads_;
  WorldSurveyor surveyor_;
  /// The edits that other stages see.
  Overlay layouts_;
  Evaluator evaluator_;
  bool shows_ids_;
};

Map generate(const Recipe& recipe, const World& world, Rect window, int threads = 1,
             const Progress& progress = {});

}  // namespace seedmap
