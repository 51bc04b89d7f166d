// The `classify` stage: classes from conditions on fields and other layers.
#include "stages/where.h"

namespace seedmap {
namespace {

Layer build_classify(const Value& settings, StageBuilder& builder) {
  Names classes;
  std::vector<Case> cases;
  for (const Value& rule : settings["rules"].items()) {
    if (!cases.empty() && !cases.back().owner.has("where")) {
      rule.fail("this rule can never apply, since the one before it has no \"where\"");
    }
    cases.push_back({rule, class_value(rule["class"].text(), classes)});
  }
  return {.type = LayerType::Classes,
          .pass = add_first_match(cases, builder),
          .classes = classes,
          .why_empty = cases.back().owner.has("where") ? "none of its rules holds there" : ""};
}

}  // namespace

StageKind classify_kind() {
  using namespace type;
  const Type rule = record({
      {"class", text("class"), required, "The class to give. Several rules may give the same one."},
      where_field("Thresholds on fields, and incoming classes. Without it the rule always holds."),
  });
  return {"classify",
          "Classes from thresholds on fields, and from the classes of other layers.",
          {{"rules", list(rule, 1, max_classes), required,
            "Each cell takes the class of the first rule that holds there, or no class."}},
          build_classify};
}

}  // namespace seedmap
