// Writes a save without losing an earlier one.
#pragma once

#include "jobs/destination.h"
#include "jobs/listener.h"
#include "source/source.h"

namespace seedmap {

/// A save that is the source is extended in place. Another save in the way is kept as NAME.bak, and
/// so is the source if new rules changed its edits. Any other file is refused.
void write_save(const Source& source, const Recipe& recipe, const World& world, Rect window,
                const GameState& game, NamedFile& file, const Listener& listener);

}  // namespace seedmap
