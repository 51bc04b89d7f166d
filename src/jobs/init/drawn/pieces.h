// Lifts the things that stand free out of the drawings. Each sort becomes a piece, and leaves a
// site where it stood: a rectangle that travels with the ground, and gets the piece back as a
// prefab.
#pragma once

#include "jobs/init/drawn/things.h"

namespace seedmap::init {

struct LiftedPiece {
  /// "house", "tree" or "prop", by the name of its mark, or else its size and colour.
  std::string sort;
  /// Of its file and its sites.
  std::string name;
  Grid<int> stacks;
  /// Among the stacks' objects. Nothing, if it never stood free, as the trees of a wood do not.
  std::optional<int> site{};
  /// Likewise, its site in a mirror image.
  std::optional<int> mirrored_site{};
};

struct LiftedPieces {
  std::vector<LiftedPiece> pieces;
  /// For each stack, what is left of it.
  std::vector<Stack> bare;
  int site_layer;
};

/// By a stack as it was drawn, and what is left of it.
using StackNumbers = std::map<std::pair<Stack, Stack>, int>;

/// Unless `numbers` has the two, they are added to the stacks and to what is left of those.
int number_stack(const Stack& whole, const Stack& bare, StackNumbers& numbers, Stacks& stacks,
                 LiftedPieces& lifted);

/// The drawings gain a layer of sites, and keep their tiles so that seams can be judged by them.
LiftedPieces lift_pieces(Drawings& drawings);

}  // namespace seedmap::init
