#include "stages/hmm/course.h"

namespace seedmap::hmm {
namespace {

struct Span {
  int state;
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
  const int room = course.step - course.ramp - 1;
  const int widest = std::min(room, course.jump.length);
  const auto width = static_cast<int>(stream.between((widest + 1) / 2, widest));
  const auto first = static_cast<int>(course.ramp + stream.between(0, room - width));
  return {state, height, feature, first, width};
}

Column column_of(const Span& span, int offset, int last_height, int step) {
  // The ramp takes all the room that it can get, which makes it gentle.
  const int ramp = span.feature == Feature::None ? step : span.first;
  const int height = last_height + (span.height - last_height) * std::min(offset + 1, ramp) / ramp;
  const bool on_feature = offset >= span.first && offset < span.first + span.width;
  return {span.state, height, on_feature ? span.feature : Feature::None};
}

}  // namespace

std::vector<Column> Course::columns(Seed seed, int first, int count) const {
  const int first_span = floor_div(first, step) - 1;
  const int last_span = floor_div(first + count - 1, step);
  const Seed emission_seed = label(seed, "emissions");
  std::vector<Span> spans;
  for (int span = first_span;
       const int state : walk.states(seed, first_span, last_span - first_span + 1)) {
    spans.push_back(emit(*this, state, Stream(cell_value(emission_seed, span++, 0))));
  }

  std::vector<Column> found;
  for (int x = first; x < first + count; ++x) {
    const int span = floor_div(x, step) - first_span;
    found.push_back(column_of(spans[span], floor_mod(x, step), spans[span - 1].height, step));
  }
  return found;
}

int ramp_columns(const Chain& chain, const std::vector<Emissions>& emissions, Jump jump) {
  int change = 1;
  for (std::size_t from = 0; from < emissions.size(); ++from) {
    const auto [low, high] = std::ranges::minmax(emissions[from].heights);
    for (std::size_t to = 0; to < emissions.size(); ++to) {
      // A state that nothing leads to follows itself left of the origin.
      if (chain.table()[from][to] == 0 && from != to) continue;
      const auto [next_low, next_high] = std::ranges::minmax(emissions[to].heights);
      change = std::max({change, next_high - low, high - next_low});
    }
  }
  return (change + jump.height - 1) / jump.height;
}

}  // namespace seedmap::hmm
