// Turns a layer of classes into the terrain wanted in each cell.
#pragma once

#include "stages/wfc/setup.h"

namespace seedmap::wfc {

/// The keys "follow", "terrains", "outside" and "incomplete".
Fields layout_fields();

/// If the stage asks for it, makes up for what `setup.written` lacks, and returns the background's
/// terrain. This comes before the rules are compiled.
std::optional<int> mend_for_layout(const Value& settings, StageBuilder& builder, Setup& setup);

/// Sets the layout, the terrains and the background, and warns of the set's gaps. Where two
/// terrains have no transition, those between them are laid in strips, so that shores are even and
/// the solver has little left to search.
void follow_layout(const Value& settings, std::optional<int> mended_hub, StageBuilder& builder,
                   Setup& setup);

/// How a followed layout looks from afar: each cell has its terrain's plain tile.
PassId add_plain_layout(const Value& settings, const Setup& setup, StageBuilder& builder);

}  // namespace seedmap::wfc
