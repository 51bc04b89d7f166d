// The `markov` stage: biomes from a table of transitions.
#include "algorithms/chains/plane.h"
#include "algorithms/chains/strips.h"
#include "algorithms/chains/two_way_walk.h"
#include "stages/chain_table.h"

namespace seedmap {
namespace {

/// Bands across one axis, one for each position of the walk.
struct Bands {
  TwoWayWalk walk;
  int step;
  bool along_x;

  void operator()(const Job& job) const {
    const Rect area = job.area;
    const std::vector<std::uint16_t> classes = along_x
                                                   ? classes_from(job.seed, area.x, area.width)
                                                   : classes_from(job.seed, area.y, area.height);
    for (int row = 0; row < area.height; ++row) {
      std::uint16_t* out = &job.out(area.x, area.y + row);
      if (along_x) {
        std::copy(classes.begin(), classes.end(), out);
      } else {
        std::fill_n(out, area.width, classes[row]);
      }
    }
  }

  std::vector<std::uint16_t> classes_from(Seed seed, int first_cell, int count) const {
    const int first = floor_div(first_cell, step);
    const int last = floor_div(first_cell + count - 1, step);
    const std::vector<int> states = walk.states(seed, first, last - first + 1);
    std::vector<std::uint16_t> classes(count);
    for (int i = 0; i < count; ++i) {
      classes[i] = static_cast<std::uint16_t>(1 + states[floor_div(first_cell + i, step) - first]);
    }
    return classes;
  }
};

/// Lays strips between those of the regions that may not touch.
Pass kept_apart(const PlaneChain& plane, Pass regions, StageBuilder& builder) {
  const Strips strips(plane.chain, plane.start, plane.most_steps(), plane.step);
  if (strips.reach() == 0) return regions;
  return {.reads = {{builder.add(std::move(regions)), strips.reach()}},
          .compute = [strips](const Job& job) { strips.lay(job.input(0), job.area, job.out); }};
}

Layer build_markov(const Value& settings, StageBuilder& builder) {
  const Chain chain = read_chain(settings["table"], builder);
  const int start = start_state(chain, settings);
  const int step = settings["step"].integer();
  const std::string& along = settings["along"].text();
  const Touching touching = read_touching(settings);
  Pass pass;
  if (along == "plane") {
    const PlaneChain plane{chain, start, step, settings["levels"].integer()};
    pass.compute = [plane](const Job& job) { plane.fill(job.seed, job.area, job.out); };
    if (touching == Touching::Listed) pass = kept_apart(plane, std::move(pass), builder);
  } else {
    const TwoWayWalk walk(chain, start, touching);
    pass.compute = Bands{walk, step, along == "x"};
    pass.work = walk_work(walk, step, along == "x", settings["table"], builder);
    pass.review = walk_review(chain, along == "x", settings);
  }
  return {LayerType::Classes, builder.add(pass), chain.states()};
}

}  // namespace

StageKind markov_kind() {
  using namespace type;
  return {
      "markov",
      "Biomes from a Markov chain. Along x or y, the table says which band follows which. On "
      "the plane it says which region lies within which.",
      {
          {"table", chain_table_type(), required,
           "For each state, the weights of the states that follow it. The states are the classes."},
          {"start", text("state"), optional,
           "The state at the origin. Otherwise the first in byte order."},
          {"along", choice({"plane", "x", "y"}), "\"plane\"", "Regions, or bands along one axis."},
          {"step", integer(1, 65536), "16", "The width of a band or a region, in cells."},
          {"levels", integer(1, 12), "2",
           "On the plane: how many times regions are halved, each with one step of the chain. "
           "More levels give larger biomes with more enclaves."},
          touching_field(),
      },
      build_markov};
}

}  // namespace seedmap
