// Finds the layer of a drawn map that a stage's settings mean.
#pragma once

#include "stages/stage.h"

namespace seedmap {

/// The key "drawings".
Field drawings_field();

/// Whether the stage takes its drawings as an editor shows them.
bool reads_as_shown(const Value& stage);

/// A drawing's `source` is a record with a "file", or else just that file's name.
inline Value drawing_file(const Value& source) {
  return source.is_text() ? source : source["file"];
}
inline bool is_mirrored(const Value& source) {
  return !source.is_text() && source["mirrored"].boolean();
}

/// The layer that the "layer" of `source` names, or else the first of its drawing.
const DrawnLayer& chosen_layer(const Value& source, const Value& stage, StageBuilder& builder);

/// Those of the drawing in `source` that show tiles, but for the chosen one.
Names other_shown_layers(const DrawnLayer& chosen, const Value& source, const Catalog& catalog);

/// The layer's style, if the stage takes its drawings as shown. Otherwise it warns of an offset.
LayerStyle honoured_style(const DrawnLayer& layer, const Value& source, const Value& stage,
                          StageBuilder& builder);

}  // namespace seedmap
