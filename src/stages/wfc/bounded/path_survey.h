// How far the path on a board is from being connected.
#pragma once

#include "stages/wfc/bounded/board.h"

namespace seedmap::wfc {

struct PathSurvey {
  std::vector<Cell> main;
  /// The cells of the path outside its main part, and how many parts they form.
  std::vector<Cell> strays;
  int stray_parts = 0;
  /// For each cell that it must reach and does not, the next step toward it from the main part.
  std::vector<Cell> steps;
  /// Zero when the rule is met, and smaller the nearer it is.
  std::int64_t distance = 0;
};

/// The main part is the one with the rule's first cell, or else the largest.
PathSurvey survey_path(const Board& board, const PathRule& rule);

/// The cells half way across the narrowest gaps between the main part and the strays.
std::vector<Cell> narrow_gaps(const PathSurvey& survey, Rect bounds);

}  // namespace seedmap::wfc
