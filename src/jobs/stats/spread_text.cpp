#include "jobs/stats/spread_text.h"

#include "formats/map_csv.h"

namespace seedmap {
namespace {

constexpr int most_bars = 20;
constexpr int longest_bar = 50;

/// A share has four decimals, as `search` prints it.
std::string figure_text(const FigureSpread& spread, Rect window, double figure, int decimals = 0) {
  const bool is_share = spread.measure->kind == Measure::Kind::Share;
  return fmt::format("{:.{}f}", figure / spread.measure->unit(window), is_share ? 4 : decimals);
}

Names headings() {
  return {"measure", "floor", "seeds",     "least",      "5%",        "median", "95%",
          "most",    "mean",  "deviation", "least seed", "most seed", "no way", "no way seed"};
}

/// Under those headings. What does not apply is empty.
Names row_of(const FigureSpread& spread, Rect window) {
  Names row = {spread.measure->label, spread.floor ? std::to_string(*spread.floor) : "",
               std::to_string(spread.count())};
  if (!spread.figures.empty()) {
    for (const int percent : {0, 5, 50, 95, 100})
      row.push_back(figure_text(spread, window, static_cast<double>(spread.percentile(percent))));
    row.insert(row.end(), {figure_text(spread, window, spread.mean(), 2),
                           figure_text(spread, window, spread.deviation(), 2),
                           std::to_string(spread.figures.begin()->second.first),
                           std::to_string(spread.figures.rbegin()->second.first)});
  }
  row.resize(headings().size() - 2);
  if (spread.wayless.count == 0) return row + Names(2);
  return row + Names{std::to_string(spread.wayless.count), std::to_string(spread.wayless.first)};
}

/// The first column is set to the left, and the others to the right. Empty ones are left out.
std::string aligned_rows(const std::vector<Names>& rows) {
  Names lines(rows.size());
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    std::size_t width = 0;
    for (const Names& row : std::span(rows).subspan(1)) width = std::max(width, row[column].size());
    if (width == 0) continue;
    width = std::max(width, rows[0][column].size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      lines[i] += column == 0 ? fmt::format("{:<{}}", rows[i][0], width)
                              : fmt::format("  {:>{}}", rows[i][column], width);
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return join(lines, "\n") + '\n';
}

std::string bars_of(const FigureSpread& spread, Rect window) {
  const std::int64_t least = spread.figures.begin()->first;
  const std::int64_t most = spread.figures.rbegin()->first;
  const std::int64_t each = (most - least) / most_bars + 1;
  std::vector<std::int64_t> counts((most - least) / each + 1);
  for (const auto& [figure, seeds] : spread.figures) counts[(figure - least) / each] += seeds.count;

  const auto text = [&](std::int64_t figure) {
    return figure_text(spread, window, static_cast<double>(figure));
  };
  const std::size_t width = each == 1 ? text(most).size() : 2 * text(most).size() + 2;
  const std::int64_t tallest = std::ranges::max(counts);
  std::string lines;
  for (std::int64_t first = least; const std::int64_t count : counts) {
    const std::int64_t last = std::min(first + each - 1, most);
    const std::string bar((count * longest_bar + tallest - 1) / tallest, '#');
    lines +=
        fmt::format("  {:>{}}  {:>{}}{}{}\n", text(first) + (last > first ? ".." + text(last) : ""),
                    width, count, std::to_string(tallest).size(), bar.empty() ? "" : "  ", bar);
    first += each;
  }
  return lines + fmt::format("  least {} with seed {}, most {} with seed {}\n", text(least),
                             spread.figures.at(least).first, text(most),
                             spread.figures.at(most).first);
}

}  // namespace

std::string spreads_table(const std::vector<FigureSpread>& spreads, Rect window) {
  std::vector<Names> rows = {headings()};
  for (const FigureSpread& spread : spreads) rows.push_back(row_of(spread, window));
  return aligned_rows(rows);
}

std::string spreads_csv(const std::vector<FigureSpread>& spreads, Rect window) {
  std::string text = join(headings(), ",") + '\n';
  for (const FigureSpread& spread : spreads) {
    Names row = row_of(spread, window);
    row[0] = csv_text(row[0]);
    text += join(row, ",") + '\n';
  }
  return text;
}

std::string spreads_histograms(const std::vector<FigureSpread>& spreads, Rect window) {
  Names parts;
  for (const FigureSpread& spread : spreads) {
    std::string& text = parts.emplace_back(spread.measure->label);
    text += spread.floor ? fmt::format(" on floor {}\n", *spread.floor) : "\n";
    if (!spread.figures.empty()) text += bars_of(spread, window);
    if (spread.wayless.count > 0) {
      text += fmt::format("  no way in {}, such as {}\n", counted(spread.wayless.count, "seed"),
                          spread.wayless.first);
    }
  }
  return join(parts, "\n");
}

}  // namespace seedmap
