// Counts the transitions in an example, and writes a parameter file that has their table.
#pragma once

#include "formats/stored/stored_map.h"

namespace seedmap {

struct LearnedChain {
  bool along_x;
  int step;
  Size size{};
  std::string start{};
  /// How often each state is followed by each other.
  std::map<std::string, std::map<std::string, std::int64_t>> counts{};

  /// Those that the example shows.
  std::int64_t transitions = 0;
};

/// Looks at the middle of each band of `step` cells, in every row or column. A layer of tiles that
/// has terrains is read as those, and its transition tiles are passed over.
LearnedChain learn_chain(const StoredLayer& layer, bool along_x, int step);

/// With `as_colors`, the states are colours, and the file paints them.
std::string learned_parameter_file(const LearnedChain& chain, bool as_colors);

/// Whether the text has the form of such a file or of a learned level, whatever its weights.
bool could_be_learned(std::string_view text);

}  // namespace seedmap
