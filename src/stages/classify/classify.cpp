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
    const std::string& name = rule["class"].text();
    if (!find_name(classes, name)) classes.push_back(name);
    cases.push_back({rule, static_cast<std::uint16_t>(*find_name(classes, name) + 1)});
  }
  return {LayerType::Classes, add_first_match(cases, builder), classes};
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
