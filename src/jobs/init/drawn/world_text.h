// The parameter file of a world that was learned from drawings.
#pragma once

#include <map>

#include "core/text.h"

namespace seedmap::init {

struct SitedPiece {
  std::string name;
  bool is_mirrored;
};

/// What was learned from the drawings of one biome, or from all if there are none.
struct LearnedLand {
  std::string biome;
  std::string cloth;
  /// The name of the cloth's layer of sites.
  std::string sites;
  /// By sort, the pieces that have sites in it.
  std::map<std::string, std::vector<SitedPiece>> pieces;
  /// Its plain grounds, the commonest first, each with its tiles.
  std::vector<std::pair<std::string, Names>> grounds{};
  /// A piece to show how more are scattered, if there is any.
  std::string sample_piece{};
};

struct LearnedWorld {
  std::vector<LearnedLand> lands;
  /// The drawings' layers that the world has, bottom first.
  Names layers;
};

std::string piece_file(const std::string& name);
std::string mirrored_site_type(const std::string& piece);

std::string world_text(const LearnedWorld& world);

}  // namespace seedmap::init
