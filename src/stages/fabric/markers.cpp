#include "stages/fabric/markers.h"

#include <numeric>

#include "algorithms/quilt/cutter.h"

namespace seedmap {
namespace {

Stack without_markers(Stack stack, const Stacks& stacks) {
  for (std::size_t layer = 0; layer < stack.tiles.size(); ++layer) {
    if (!stacks.is_scenery[layer]) stack.tiles[layer] = 0;
  }
  std::erase_if(stack.objects, [&](int object) { return stacks.objects[object].is_area; });
  return stack;
}

}  // namespace

std::vector<int> usual_grounds(const Stacks& stacks) {
  constexpr std::int64_t least_share = 100;
  std::vector<int> counts(stacks.stacks.size());
  for (const Grid<int>& sheet : stacks.sheets) {
    for (const int stack : sheet.values()) {
      if (stack != no_stack) ++counts[stack];
    }
  }
  const int cells = std::accumulate(counts.begin(), counts.end(), 0);
  std::map<Stack, std::vector<int>> by_look;
  for (int number = 0; const Stack& stack : stacks.stacks)
    by_look[without_markers(stack, stacks)].push_back(number++);
  std::vector<int> usual(counts.size());
  for (const auto& [look, alike] : by_look) {
    const int commonest = std::ranges::max(alike, {}, [&](int stack) { return counts[stack]; });
    for (const int stack : alike)
      usual[stack] = least_share * counts[commonest] >= cells ? commonest : stack;
  }
  return usual;
}

bool remove_fences(Stacks& stacks) {
  constexpr int thickest = 4;
  const std::vector<int> usual = usual_grounds(stacks);
  const auto is_marked = [&](int stack) { return stack != no_stack && usual[stack] != stack; };
  bool has_removed = false;
  for (Grid<int>& sheet : stacks.sheets) {
    const Rect area = sheet.rect();
    // Markers that end at anything but their own ground may be all that keeps a player from it.
    const auto clear_from = [&](Cell cell, Side outward) {
      std::vector<int*> run;
      for (; area.contains(cell) && is_marked(sheet(cell.x, cell.y));
           cell = neighbour_of(cell, opposite(outward))) {
        if (std::ssize(run) == thickest) return;
        run.push_back(&sheet(cell.x, cell.y));
      }
      if (run.empty() || !area.contains(cell) || sheet(cell.x, cell.y) != usual[*run.back()])
        return;
      for (int* stack : run) *stack = usual[*stack];
      has_removed = true;
    };
    // The corners are free only when the sides are.
    for (int pass = 0; pass < 2; ++pass) quilt::for_each_on_rim(area, clear_from);
  }
  return has_removed;
}

}  // namespace seedmap
