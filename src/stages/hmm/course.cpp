#include "stages/hmm/course.h"

namespace seedmap::hmm {
namespace {

struct Span {
  int height;
  Feature feature;
  /// The feature's columns within the span.
  int first;
  int width;
};

Span emit(const Course& course, int state, Stream stream) {
  const Emissions& emissions = course.emissions[state];
  const int height = emissions.heights[emissions.height_weights.pick(stream.next())];
  const auto feature = static_cast<Feature>(emissions.feature_weights.pick(stream.next()));
  const int widest = std::min(course.room(), course.player.jump.length);
  const auto width = static_cast<int>(stream.between((widest + 1) / 2, widest));
  const int earliest = course.lead + course.ramp + course.player.size.width - 1;
  const auto first = static_cast<int>(earliest + stream.between(0, course.room() - width));
  return {height, feature, first, width};
}

Column column_of(const Course& course, int state, const Span& span, int offset, int last_height) {
  // The ramp takes all the room that it can get, which makes it gentle.
  const int end = span.feature == Feature::None ? course.step : span.first;
  const int ramp = end - course.lead - (course.player.size.width - 1);
  const int climbed = std::clamp(offset + 1 - course.lead, 0, ramp);
  const bool on_feature = offset >= span.first && offset < span.first + span.width;
  return {state, last_height + (span.height - last_height) * climbed / ramp,
          on_feature ? span.feature : Feature::None};
}

/// The heights at which the segments of a state begin, or else end.
std::vector<int> edge_heights(const Course& course, std::size_t state, bool at_entrance) {
  std::vector<int> heights;
  for (const Segment* segment : course.emissions[state].options) {
    if (!segment) continue;
    const std::optional<int> row = at_entrance ? segment->entrance : segment->exit;
    if (row) heights.push_back(course.baseline - *row);
  }
  return heights;
}

}  // namespace

std::vector<Column> Course::columns(Seed seed, const std::vector<Stretch>& stretches, int first,
                                    int count) const {
  const Seed emission_seed = label(seed, "emissions");
  std::vector<Column> found(count);
  std::optional<int> last_height;
  for (auto stretch = stretches.begin(); stretch != stretches.end(); ++stretch) {
    const int state = stretch->state;
    const int left = stretch->x;
    const int from = std::max(first, left);
    const int to = std::min(first + count, left + stretch->width);
    if (const Segment* segment = segment_of(*stretch)) {
      for (int x = from; x < to; ++x)
        found[x - first] = {.state = state, .segment = segment, .offset = x - left};
      last_height = baseline - segment->exit.value_or(0);
      continue;
    }
    Span span = emit(*this, state, Stream(cell_value(emission_seed, floor_div(left, step), 0)));
    if (const Segment* next = stretch + 1 == stretches.end() ? nullptr : segment_of(stretch[1]))
      span.height = baseline - next->entrance.value();
    for (int x = from; x < to; ++x)
      found[x - first] = column_of(*this, state, span, x - left, last_height.value_or(span.height));
    last_height = span.height;
  }
  return found;
}

int ramp_columns(const Chain& chain, const Course& course) {
  const std::size_t count = course.emissions.size();
  // The heights at which each state's spans can end.
  std::vector<std::vector<int>> ends(count);
  for (std::size_t state = 0; state < count; ++state) {
    if (!course.emissions[state].has_spans()) continue;
    ends[state] = course.emissions[state].heights;
    for (std::size_t next = 0; next < count; ++next) {
      if (chain.table()[state][next] > 0)
        ends[state] = std::move(ends[state]) + edge_heights(course, next, true);
    }
  }
  int change = 1;
  for (std::size_t from = 0; from < count; ++from) {
    const std::vector<int> beginnings = ends[from] + edge_heights(course, from, false);
    if (beginnings.empty()) continue;
    const auto [low, high] = std::ranges::minmax(beginnings);
    for (std::size_t to = 0; to < count; ++to) {
      // A state that nothing leads to may follow itself left of the origin.
      if (ends[to].empty() || (chain.table()[from][to] == 0 && from != to)) continue;
      const auto [next_low, next_high] = std::ranges::minmax(ends[to]);
      change = std::max({change, next_high - low, high - next_low});
    }
  }
  return (change + course.player.jump.height - 1) / course.player.jump.height;
}

}  // namespace seedmap::hmm
