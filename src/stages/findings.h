// Ways to add the passes that a survey asks: those that give findings, and those that list objects.
#pragma once

#include "stages/stage.h"

namespace seedmap {

inline std::vector<PassId> lookups_of(std::optional<PassId> pass) {
  return pass ? std::vector{*pass} : std::vector<PassId>{};
}

/// `find(survey, subject)` gives a vector or a grid.
template <class Find>
auto add_finder(const std::vector<PassId>& lookups, Find find, StageBuilder& builder,
                bool reads_floor = false, const std::function<Work(Rect, Tick)>& work = {}) {
  using Found = std::invoke_result_t<Find, const Survey&, Subject>;
  const auto attach = [find = std::move(find)](const Survey& survey, Subject subject) {
    auto found = std::make_shared<const Found>(find(survey, subject));
    std::size_t bytes = 0;
    if constexpr (requires { found->values(); }) {
      bytes = found->values().size_bytes();
    } else {
      bytes = found->capacity() * sizeof(typename Found::value_type);
    }
    return Attachment{std::move(found), bytes};
  };
  return Finder<Found>{builder.add({.reads = {},
                                    .compute = {},
                                    .reads_floor = reads_floor,
                                    .work = work,
                                    .lookups = lookups,
                                    .find = attach})};
}

/// Pieces `area` together from a finder whose subjects are the squares of `squares`.
template <class T>
Grid<T> gathered(Finder<Grid<T>> finder, BlockGrid squares, Rect area, const Survey& survey) {
  Grid<T> whole(area);
  for_each_in(squares.blocks_over(area), [&](int x, int y) {
    const auto part = finder(survey, {x, y});
    whole.copy(*part, part->rect().overlap(area));
  });
  return whole;
}

/// The pass of a layer whose objects can be listed without making any cells.
Pass listing_pass(std::vector<PassId> lookups, Lister list);

}  // namespace seedmap
