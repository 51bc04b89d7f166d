// The `stamp` stage: drawn tiles in fixed places, and nothing elsewhere.
#include "stages/stamps.h"

namespace seedmap {
namespace {

Layer build_stamp(const Value& settings, StageBuilder& builder) {
  std::optional<LayerStyle> style;
  const PassId tiles = add_stamps(std::nullopt, read_stamps(settings, style, builder), builder);
  return {.type = LayerType::Tiles, .pass = tiles, .style = style.value_or(LayerStyle{})};
}

}  // namespace

StageKind stamp_kind() {
  return {"stamp",
          "Drawn tiles in fixed places, such as the roofs over a village that `wfc` joins up.",
          stamp_fields(), build_stamp, stamp_drawings};
}

}  // namespace seedmap
