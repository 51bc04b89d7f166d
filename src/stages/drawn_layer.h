// Finds the layer of a drawn map that a stage's settings mean.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// The key "drawings".
Field drawings_field();

/// Whether the stage takes its drawings as an editor shows them.
bool reads_as_shown(const Value& stage);

/// The layer that the "layer" of `source` names, or else the first, of the drawing in its "file".
/// The file's name may stand for the record.
const DrawnLayer& chosen_layer(const Value& source, const Value& stage, StageBuilder& builder);

/// Those of the drawing in `source` that show tiles, but for the chosen one.
Names other_shown_layers(const DrawnLayer& chosen, const Value& source, const Catalog& catalog);

/// The layer's style, if the stage takes its drawings as shown. Otherwise it warns of an offset.
LayerStyle honoured_style(const DrawnLayer& layer, const Value& source, const Value& stage,
                          StageBuilder& builder);

}  // namespace seedmap
