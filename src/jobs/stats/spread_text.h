// Spreads as a table, as CSV, or as histograms.
#pragma once

#include "jobs/stats/spread.h"

namespace seedmap {

/// Shares are of the cells of `window`.
std::string spreads_table(const std::vector<FigureSpread>& spreads, Rect window);
std::string spreads_csv(const std::vector<FigureSpread>& spreads, Rect window);
std::string spreads_histograms(const std::vector<FigureSpread>& spreads, Rect window);

}  // namespace seedmap
