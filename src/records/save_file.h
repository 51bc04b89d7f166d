// A save: the seed, the parameter file's version and all that a run has changed, never the map.
#pragma once

#include "records/baseline.h"

namespace seedmap {

/// A save's "format". In 1 it held the edits of one floor, and nothing else.
constexpr int save_layout = 2;

/// What a save keeps for the game, and seedmap does not use.
struct GameState {
  /// The seed and the position of each stream, by its label.
  std::map<std::string, std::array<std::uint32_t, 2>> streams{};
  /// As `game_json` gives it.
  std::string json = "null";
};

/// In its shortest form. Refuses what is not JSON, or could not be read back from a save.
std::string game_json(std::string_view text, const std::string& name);

struct Save {
  Provenance world;
  /// Of the parameter file and its assets together.
  std::string digest;
  Baselines baselines{};
  GameState game{};
  /// Not in a save of the first layout, or of a preset.
  std::optional<Digests> assets{};
};

/// Without "game", which may hold anything.
const Type& save_type();

bool is_save(const Json& document);
Save read_save(Json document, const fs::path& path);

std::string digest_of_inputs(const Recipe& recipe);

/// Says how the recipe differs from the one that the save was made with, if it does.
std::optional<std::string> changed_recipe(const Save& save, const Recipe& recipe);

/// The save shows the baselines' window unless another is asked for. The file will lie in `folder`.
std::string save_text(const Recipe& recipe, const World& world, const Baselines& baselines,
                      const GameState& game, const fs::path& folder);

}  // namespace seedmap
