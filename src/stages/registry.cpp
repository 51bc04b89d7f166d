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
  KIND(flood)                     \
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
#define SEEDMAP_ENTRY(name) KindEntry{#name, made_once<name##_kind>},

SEEDMAP_STAGE_KINDS(SEEDMAP_DECLARE)

namespace {

/// A file uses few kinds, and the tables of the others would slow every start.
template <StageKind (*Make)()>
const StageKind& made_once() {
  static const StageKind kind = Make();
  return kind;
}

struct KindEntry {
  std::string_view name;
  const StageKind& (*kind)();
};

constexpr KindEntry registered[] = {SEEDMAP_STAGE_KINDS(SEEDMAP_ENTRY)};

}  // namespace

Names stage_kind_names() {
  Names names;
  for (const KindEntry& entry : registered) names.emplace_back(entry.name);
  return names;
}

const StageKind& stage_kind(std::string_view name) {
  return std::ranges::find(registered, name, &KindEntry::name)->kind();
}

const std::vector<StageKind>& stage_kinds() {
  static const std::vector<StageKind> kinds = [] {
    std::vector<StageKind> all;
    for (const KindEntry& entry : registered) all.push_back(entry.kind());
    return all;
  }();
  return kinds;
}

}  // namespace seedmap
