// The `theme` stage: one class for a whole floor, in an order that holds for the run.
#include <numeric>

#include "stages/stage.h"

namespace seedmap {
namespace {

Layer build_theme(const Value& settings, StageBuilder& builder) {
  Names themes;
  for (const Value& theme : settings["themes"].items()) {
    if (find_name(themes, theme.text())) theme.fail("\"{}\" is listed twice", theme.text());
    themes.push_back(theme.text());
  }
  const auto fill_floor = [count = themes.size(),
                           is_shuffled = settings["order"].text() == "shuffled",
                           span = settings["span"].integer()](const Job& job) {
    std::vector<std::uint16_t> order(count);
    std::iota(order.begin(), order.end(), 1);
    if (is_shuffled) Stream(job.run_seed).shuffle(std::span(order));
    job.out.fill(job.area, order[(job.floor.value() - 1) / span % count]);
  };
  return {.type = LayerType::Classes,
          .pass = builder.add(
              {.reads = {}, .compute = fill_floor, .reads_floor = true, .coarse = Coarse::Scaled}),
          .classes = themes,
          .is_uniform = true};
}

}  // namespace

StageKind theme_kind() {
  using namespace type;
  return {"theme",
          "One class for a whole floor, in an order that repeats.",
          {{"themes", list(text("class"), 1, max_classes), required, "The classes."},
           {"span", integer(1, max_floor), "1", "How many floors in a row have one theme."},
           {"order", choice({"shuffled", "listed"}), R"("shuffled")",
            "`shuffled` lets the run's seed shuffle the themes, once for all floors."}},
          build_theme};
}

}  // namespace seedmap
