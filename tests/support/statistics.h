// Measures of a layer's cells.
#pragma once

#include <vector>

#include "core/grid.h"

namespace seedmap::test {

/// The share of the cells that have each value.
std::vector<double> shares(const Cells& cells);

/// Pearson's correlation between the cells of `a`, and those of `b` moved by `shift`.
double correlation(const Cells& a, const Cells& b, Cell shift = {});

/// How much a grid of this period shows: the largest total-variation distance between the values'
/// shares in the whole layer and in the columns, or rows, at one position within the period.
double grid_visibility(const Cells& cells, int period);

}  // namespace seedmap::test
