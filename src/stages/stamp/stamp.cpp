// The `stamp` stage: drawn tiles in fixed places, and nothing elsewhere.
#include "stages/stamps.h"

namespace seedmap {
namespace {

Layer build_stamp(const Value& settings, StageBuilder& builder) {
  return {LayerType::Tiles,
          add_stamps(std::nullopt, read_stamps(settings, builder.catalog()), builder)};
}

}  // namespace

StageKind stamp_kind() {
  return {"stamp",
          "Drawn tiles in fixed places, such as the roofs over a village that `wfc` joins up.",
          stamp_fields(), build_stamp, stamp_drawings};
}

}  // namespace seedmap
