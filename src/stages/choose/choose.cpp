// The `choose` stage: the layout of a floor, by its theme.
#include "stages/choice.h"
#include "stages/plans/floor_plan.h"

namespace seedmap {
namespace choose {
namespace {

struct Option {
  PassId pass = 0;
  /// By the layout's value, the value of the same class in this stage.
  std::vector<std::uint16_t> values{};
  bool has_interior = false;
};

/// Takes on the classes, the objects and the decor of one more layout.
Option merge(const Layer& layout, Layer& plan) {
  Option option{layout.pass, {0}, !layout.claimable.empty() || !layout.decor.empty()};
  for (const std::string& name : layout.classes)
    option.values.push_back(class_value(name, plan.classes));
  for (const Object& sort : layout.sorts) {
    if (std::ranges::count(plan.sorts, sort) == 0) plan.sorts.push_back(sort);
  }
  if (plan.why_empty.empty()) plan.why_empty = layout.why_empty;
  if (layout.outer_wall != 0) plan.outer_wall = option.values[layout.outer_wall];
  plan.decor = plan.decor + layout.decor;
  plan.largest_object = std::max(plan.largest_object, layout.largest_object);
  return option;
}

Layer build(const Value& settings, StageBuilder& builder) {
  const Value by = settings["by"];
  const Layer theme = builder.class_layer(by);
  if (!theme.is_uniform)
    by.fail("\"{}\" is not a theme stage; to mix layers cell by cell, use classify", by.text());
  if (builder.mask()) settings["where"].fail("a floor with parts cut out could not be finished");

  Layer plan{LayerType::Classes, 0};
  std::vector<Option> options(theme.classes.size());
  for (bool is_first = true; const auto& [name, source] : settings["layouts"].entries()) {
    const Layer layout = builder.class_layer(source);
    if (!std::exchange(is_first, false) && layout.claimable != plan.claimable) {
      source.fail(
          "all layouts need the same \"slots\", or none; a level stage gives any layer rooms with "
          "slots");
    }
    plan.claimable = layout.claimable;
    options[source.index_in(theme.classes, name, "theme")] = merge(layout, plan);
  }
  std::vector<Read> reads;
  for (std::size_t i = 0; i < theme.classes.size(); ++i) {
    if (options[i].values.empty())
      settings["layouts"].fail("the theme \"{}\" has no layout", theme.classes[i]);
    reads.push_back({options[i].pass});
  }
  if (plan.classes.size() > max_classes)
    settings["layouts"].fail("together they are past the limit of {} classes", max_classes);

  const auto copy_chosen = [options](const Job& job, std::size_t chosen) {
    const Option& option = options[chosen];
    const Product& layout = *job.inputs[chosen];
    for_each_in(job.area, [&](int x, int y) { job.out(x, y) = option.values[layout.cells(x, y)]; });
    job.objects = layout.objects;
    job.attachment = option.has_interior ? layout.attachment : attached({});
  };
  plan.pass = builder.add({.reads = reads,
                           .compute = ThemeChoice{copy_chosen},
                           .makes_objects = true,
                           .lookups = {theme.pass}});
  if (!plan.sorts.empty()) plans::offer_objects(plan, builder);
  return plan;
}

}  // namespace
}  // namespace choose

StageKind choose_kind() {
  using namespace type;
  return {"choose",
          "One of several layouts, by the floor's theme. It has the classes of them all, and the "
          "rooms, objects and decor of the one that is chosen.",
          {{"by", text("layer"), required, "A `theme` stage."},
           {"layouts", table("name", text("layer"), 1, max_classes), required,
            "For each theme a layer of classes, such as a `dungeon`, `level` or `grid` stage."}},
          choose::build};
}

}  // namespace seedmap
