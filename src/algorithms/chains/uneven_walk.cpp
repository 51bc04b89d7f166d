#include "algorithms/chains/uneven_walk.h"

#include "algorithms/chains/two_way_walk.h"

namespace seedmap {
namespace {

using Stretches = std::span<const Stretch>;

constexpr std::size_t free_stretches = 8192;

/// Each ends in the state that is commonest late in the walk, and begins just after it.
std::vector<Stretches> loops_of(Stretches walk, std::size_t state_count) {
  std::vector<int> visits(state_count);
  for (const Stretch& stretch : walk.last(walk.size() / 2)) ++visits[stretch.state];
  const auto home = std::max_element(visits.begin(), visits.end()) - visits.begin();
  std::vector<Stretches> loops;
  for (std::size_t end = 1, begin = 0; end <= walk.size(); ++end) {
    if (walk[end - 1].state != home) continue;
    if (begin > 0) loops.push_back(walk.subspan(begin, end - begin));
    begin = end;
  }
  return loops;
}

}  // namespace

UnevenWalk::UnevenWalk(const Chain& chain, int start, std::vector<StretchOptions> options)
    : forward_(chain), start_(start), options_(std::move(options)) {
  if (chain.has_endless_past(start)) backward_ = reversed_in_time(chain);
}

Stretch UnevenWalk::laid(int state, int x, Draw draw) const {
  const int option = options_[state].weights.pick(draw);
  return {state, option, x, options_[state].widths[option]};
}

/// The stretches after the start's, with columns counted from its edge.
std::vector<Stretch> UnevenWalk::outward(const Chain& chain, Seed seed, int first, int last) const {
  Stream stream(seed);
  std::vector<Stretch> walk;
  walk.reserve(free_stretches);
  for (int state = start_, x = 0; walk.size() < free_stretches; x += walk.back().width) {
    state = chain.step(state, stream.next());
    walk.push_back(laid(state, x, stream.next()));
  }

  std::vector<Stretch> found;
  int x = 0;
  const auto lay = [&](Stretches stretches) {
    for (const auto& [state, option, first_x, width] : stretches) {
      if (x <= last && x + width > first) found.push_back({state, option, x, width});
      x += width;
    }
  };
  const std::vector<Stretches> loops = loops_of(walk, options_.size());
  lay(Stretches(walk).first(&loops.back().back() - walk.data() + 1));
  const int round_width = x - loops[0][0].x;
  x += std::max(0, first - x) / round_width * round_width;
  while (x <= last) {
    std::vector<Stretches> order = loops;
    Stream(cell_value(label(seed, "rounds"), x, 0)).shuffle(std::span(order));
    std::ranges::for_each(order, lay);
  }
  return found;
}

std::vector<Stretch> UnevenWalk::over(Seed seed, int first, int last) const {
  std::vector<Stretch> found;
  if (first < 0 && backward_) {
    found = outward(*backward_, label(seed, "backward"), -1 - last, -1 - first);
    for (Stretch& stretch : found) stretch.x = -stretch.x - stretch.width;
    std::reverse(found.begin(), found.end());
  }
  const Stretch opening = laid(start_, 0, draw_at(label(seed, "opening"), 0));
  if (first < opening.width && last >= 0) found.push_back(opening);
  if (last < opening.width) return found;
  for (const Stretch& stretch :
       outward(forward_, seed, first - opening.width, last - opening.width))
    found.emplace_back(stretch).x += opening.width;
  return found;
}

}  // namespace seedmap
