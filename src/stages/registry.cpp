#include "stages/registry.h"

namespace seedmap {

// Each folder here defines one of these. A kind's place in the list decides its place in the docs
// and nothing else.
#define SEEDMAP_STAGE_KINDS(KIND) \
  KIND(markov)                    \
  KIND(hmm)                       \
  KIND(regime)                    \
  KIND(noise)                     \
  KIND(sketch)                    \
  KIND(field)                     \
  KIND(classify)                  \
  KIND(automaton)                 \
  KIND(connect)                   \
  KIND(maze)                      \
  KIND(rivers)                    \
  KIND(sites)                     \
  KIND(roads)                     \
  KIND(theme)                     \
  KIND(dungeon)                   \
  KIND(grid)                      \
  KIND(level)                     \
  KIND(choose)                    \
  KIND(wfc)                       \
  KIND(paint)                     \
  KIND(rules)                     \
  KIND(scatter)                   \
  KIND(stamp)                     \
  KIND(prefabs)                   \
  KIND(quilt)                     \
  KIND(merge)                     \
  KIND(objects)                   \
  KIND(spawn)                     \
  KIND(loot)

#define SEEDMAP_DECLARE(name) StageKind name##_kind();
#define SEEDMAP_CALL(name) name##_kind(),

SEEDMAP_STAGE_KINDS(SEEDMAP_DECLARE)

const std::vector<StageKind>& stage_kinds() {
  static const std::vector<StageKind> kinds = {SEEDMAP_STAGE_KINDS(SEEDMAP_CALL)};
  return kinds;
}

const StageKind& stage_kind(std::string_view name) {
  return *std::ranges::find(stage_kinds(), name, &StageKind::name);
}

}  // namespace seedmap
