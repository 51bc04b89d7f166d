// Picks a stage's rules and its background, by its settings or else by what is there.
#pragma once

#include "stages/wfc/rules/example.h"
#include "stages/wfc/setup.h"

namespace seedmap::wfc {

/// A tileset's rules come as an example that has no shapes of its own.
Example choose_rules(const Value& settings, StageBuilder& builder);

/// The terrain that `background` names, if it names one.
std::optional<int> named_terrain(const Value& settings, const Names& terrains);

/// The shape of the tile, or the whole terrain, that `background` names.
std::optional<ShapeId> named_background(const Value& settings, const Names& terrains,
                                        const std::vector<Shape>& shapes, const Catalog& catalog);

std::optional<Background> choose_background(const Setup& setup, const Example& source,
                                            std::optional<ShapeId> named);

[[noreturn]] void refuse_without_background(const Value& settings, bool named);

}  // namespace seedmap::wfc
