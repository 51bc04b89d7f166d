// A save's baseline: what the generated world held when the save was made. With it, a save can tell
// whether new rules still give that world, and which edits now meet something else.
#pragma once

#include "records/provenance.h"
#include "world/object_finder.h"

namespace seedmap {

/// For each layer, a digest of its numbers and one of its names. A renamed tile leaves the first as
/// it was, and an added one the second.
using LayerPrints = std::map<std::string, Names>;

/// Of one floor.
struct Baseline {
  LayerPrints layers{};
  /// What lay in each edited cell. In a layer of objects: their ids, a line each, or "none".
  CellNames met{};
  /// By layer: the edited objects and those like them, which only their cells tell apart.
  std::map<std::string, ObjectCells> alike{};
};

struct Baselines {
  Tick tick = 0;
  Rect window{};
  /// As `Provenance::edits`.
  std::map<int, Baseline> floors{};
  /// From the name of a tile that an edit put or met, to its place in its sheet: "props/#21".
  std::map<std::string, std::string> tile_places{};
};

/// Of an entry of `met` in a layer of objects.
Names ids_met(const std::string& met);

/// Past this many in a save, what the edits met is not recorded.
constexpr std::size_t max_met_edits = 1 << 18;

/// The same world on another floor, where 0 is none, without edits.
World bare_floor(const World& world, int floor);

/// Of the exported layers around the window, which is held to between 64 and 1,024 cells a side.
LayerPrints layer_prints(const Recipe& recipe, const World& bare, Rect window,
                         PatchCache* cache = nullptr);

/// Generates only what `known` lacks.
CellNames what_edits_meet(const Recipe& recipe, const World& bare, const Overlay& edits,
                          CellNames known = {}, PatchCache* cache = nullptr);

/// `known` must be of the same recipe and seed. A floor that is refused for its work has none.
Baselines baselines_of(const Recipe& recipe, const World& world, Rect window, Baselines known = {},
                       PatchCache* cache = nullptr);

}  // namespace seedmap
