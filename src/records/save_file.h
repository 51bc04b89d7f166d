// A save: the seed, the parameter file's version and the player's edits, never the map.
#pragma once

#include "records/provenance.h"

namespace seedmap {

struct Save {
  Provenance world;
  /// Of the parameter file and its assets together.
  std::string digest;
};

bool is_save(const Json& document);
Save read_save(Json document, const fs::path& path);

/// Says how the recipe differs from the one that the save was made with, if it does.
std::optional<std::string> changed_recipe(const Save& save, const Recipe& recipe);

/// `window` is what the save shows unless another is asked for. The file will lie in `folder`.
std::string save_text(const Recipe& recipe, const World& world, Rect window,
                      const fs::path& folder);

}  // namespace seedmap
