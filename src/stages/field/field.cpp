// The `field` stage: a field from an expression.
#include "stages/expressions/expressions.h"

namespace seedmap {
namespace {

Layer build_field(const Value& settings, StageBuilder& builder) {
  return {LayerType::Field, add_amount(settings["value"], 16, builder)};
}

}  // namespace

StageKind field_kind() {
  return {"field",
          "A field worked out from other layers and the cell's place.",
          {{"value", expression_type(), required,
            "Such as `height - radius(128, 128) / 300`. It is kept between 0 and 1."}},
          build_field};
}

}  // namespace seedmap
