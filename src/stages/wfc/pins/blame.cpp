#include "stages/wfc/pins/blame.h"

#include <fmt/format.h>

namespace seedmap::wfc {
namespace {

bool is_solvable(const Rules& rules, const Cells& puzzle, const Limits& limits) {
  Cells attempt(puzzle.rect());
  attempt.copy(puzzle, puzzle.rect());
  Stream stream(1);
  return rules.solve(attempt, stream, limits, nullptr);
}

/// The puzzle is solvable with `met` and not with all of `suspects` too. Moves suspects to `met`
/// up to the one that tips it, and returns that.
Limit bisect(const Rules& rules, const Cells& puzzle, Limits& met,
             std::span<const Limit> suspects) {
  while (suspects.size() > 1) {
    const std::span half = suspects.first(suspects.size() / 2);
    Limits more = met;
    more.insert(more.end(), half.begin(), half.end());
    if (is_solvable(rules, puzzle, more)) {
      met = std::move(more);
      suspects = suspects.subspan(half.size());
    } else {
      suspects = half;
    }
  }
  return suspects[0];
}

}  // namespace

void refuse_limit_at_fault(const Rules& rules, const Cells& puzzle, const Limits& limits) {
  const Rect inner = puzzle.rect().padded(-1);
  Limits suspects = limits;
  std::erase_if(suspects, [&](const Limit& limit) { return limit.area.overlap(inner).empty(); });
  if (is_solvable(rules, puzzle, suspects) || !is_solvable(rules, puzzle, {})) return;

  Limits met;
  const Limit guilty = bisect(rules, puzzle, met, suspects);
  suspects.clear();
  for_each_in(guilty.area.overlap(inner), [&](int x, int y) {
    suspects.push_back({{x, y, 1, 1}, guilty.allowed});
  });
  const Rect cell = bisect(rules, puzzle, met, suspects).area;
  guilty.rule.fail(fmt::format(
      "this cannot be met at cell {},{}: no tile fits there and obeys the other rules too", cell.x,
      cell.y));
}

}  // namespace seedmap::wfc
