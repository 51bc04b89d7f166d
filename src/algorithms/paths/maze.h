// Mazes on a grid of nodes: which neighbours are linked, so that all hang together.
#pragma once

#include "core/grid.h"
#include "core/sides.h"
#include "random/stream.h"

namespace seedmap {

/// A bit for each side on which a node is linked.
using Links = std::uint8_t;

constexpr Links link_on(Side side) { return static_cast<Links>(1 << side); }
constexpr bool is_linked(Links links, Side side) { return (links & link_on(side)) != 0; }

/// Links the node and its neighbour, as far as the grid holds them.
void link_nodes(Cell node, Side side, Grid<Links>& links);

/// Has exactly one way between any two nodes. It grows from its newest node with the chance
/// `winding`, which makes long passages, and otherwise from any, which makes many short dead ends.
Grid<Links> bounded_maze(Size nodes, Probability winding, Stream& stream);

/// Any part of one maze without an edge. Each link has a random rank, and is left out if links of
/// lower ranks join its ends nearby. So all nodes stay joined, there are only long loops, and there
/// are no blocks whose borders could show.
Grid<Links> endless_maze(Rect nodes, Seed seed);

/// Adds each link by a chance of its own, unless it leaves `open_to`. Any part of an endless maze
/// gets the same ones.
void add_loops(Seed seed, Probability chance, Rect open_to, Grid<Links>& links);

/// A value that belongs to one link, the same from both of its ends.
Draw link_value(Seed seed, Cell node, Side side);

}  // namespace seedmap
