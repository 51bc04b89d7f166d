#include "algorithms/quilt/courses.h"

#include <map>
#include <numeric>
#include <optional>
#include <set>

#include "random/hash.h"

namespace seedmap::quilt {
namespace {

constexpr std::size_t widest_course = 10;
constexpr int shortest_course = 10;
constexpr int most_tied_share = 3;
/// Courses run through the commonest edge, and through any that is up to so many times rarer.
constexpr int open_share = 3;

/// By Side.
using Ties = std::array<std::uint32_t, 4>;

class CourseTracer {
 public:
  CourseTracer(const Fabric& fabric, const Cells& sheet)
      : fabric_(fabric), sheet_(sheet), ties_(sheet.rect(), {}), counts_(fabric.edges.size()) {
    for (const MotifId motif : sheet.values()) {
      for (const Side side : {Right, Bottom}) counts_[fabric.edge(motif, side)] += motif != 0;
    }
    commonest_ = std::ranges::max(counts_);
  }

  /// Nothing, if so much would be tied that it cannot all be courses.
  std::optional<Grid<Ties>> trace(int shortest) {
    for (const Side border : all_sides) trace_from(border, shortest);
    // A side road is a course as well, however short, if it looks like one.
    for (const Side border : all_sides) {
      for (int line = 0; line < depth_from(border); ++line) {
        for (const Run& run : runs_on(border, line)) {
          if (sections_.contains(run.section)) tie(run, border);
        }
      }
    }
    const std::int64_t cells = sheet_.rect().area();
    if (cells - std::ranges::count(ties_.values(), Ties{}) > cells / most_tied_share)
      return std::nullopt;
    return std::move(ties_);
  }

 private:
  /// A few cells side by side on one line, with open ground at both ends.
  struct Run {
    /// Along the line.
    int first;
    std::vector<Cell> cells{};
    std::vector<EdgeId> section{};
    /// The lines that it has come over. One that comes from the border may have come any way.
    int length = 0;
  };

  int depth_from(Side border) const {
    return border == Top || border == Bottom ? sheet_.rect().height : sheet_.rect().width;
  }

  /// Lines count inward from that border, and the edges are those that face it.
  std::vector<Run> runs_on(Side border, int line) const {
    const bool is_row = border == Top || border == Bottom;
    const int inward = border == Top || border == Left ? line : depth_from(border) - 1 - line;
    std::vector<Run> runs;
    Run run{0};
    for (int along = 0; along < depth_from(is_row ? Left : Top); ++along) {
      const Cell cell = is_row ? Cell{along, inward} : Cell{inward, along};
      if (is_open(cell, border)) {
        if (run.first > 0 && !run.cells.empty() && run.cells.size() <= widest_course)
          runs.push_back(run);
        run = {along + 1};
      } else {
        run.cells.push_back(cell);
        run.section.push_back(fabric_.edge(sheet_(cell.x, cell.y), border));
      }
    }
    return runs;
  }

  /// Goes inward line by line, and follows each run to those that touch it on the next.
  void trace_from(Side border, int shortest) {
    std::vector<Run> before;
    for (int line = 0; line < depth_from(border); ++line) {
      std::vector<Run> runs = runs_on(border, line);
      for (Run& run : runs) {
        run.length = line == 0 ? shortest : 1;
        for (const Run& last : before) {
          if (run.first < last.first + std::ssize(last.cells) &&
              last.first < run.first + std::ssize(run.cells))
            run.length = std::max(run.length, last.length + 1);
        }
        if (run.length >= shortest) sections_.insert(run.section);
      }
      before = std::move(runs);
    }
  }

  bool is_open(Cell cell, Side side) const {
    const MotifId motif = sheet_(cell.x, cell.y);
    return motif == 0 || open_share * counts_[fabric_.edge(motif, side)] > commonest_;
  }

  void tie(const Run& run, Side side) {
    for (std::uint32_t place = 0; const Cell cell : run.cells) {
      const std::uint32_t ties = hash2(static_cast<std::uint32_t>(run.cells.size()), place++) << 1;
      ties_(cell.x, cell.y)[side] = ties;
      const Cell next = neighbour_of(cell, side);
      if (ties_.rect().contains(next)) ties_(next.x, next.y)[opposite(side)] = ties;
    }
  }

  const Fabric& fabric_;
  const Cells& sheet_;
  Grid<Ties> ties_;
  std::vector<int> counts_;
  int commonest_ = 0;
  std::set<std::vector<EdgeId>> sections_;
};

}  // namespace

TiedFabric with_tied_courses(const Fabric& fabric) {
  TiedFabric tied{Fabric{fabric.edges, fabric.motifs, {}, fabric.drawn, fabric.kin, fabric.wanted},
                  std::vector<MotifId>(fabric.motifs.size()),
                  static_cast<EdgeId>(fabric.edges.size())};
  std::iota(tied.untied.begin(), tied.untied.end(), MotifId{0});
  std::map<std::pair<EdgeId, std::uint32_t>, EdgeId> edges;
  const auto tied_edge = [&](EdgeId edge, std::uint32_t ties) {
    if (ties == 0) return edge;
    const auto [entry, is_new] = edges.emplace(std::pair(edge, ties), tied.fabric.edges.size());
    if (is_new) tied.fabric.edges.emplace_back(fabric.edges[edge]).ties += ties;
    return entry->second;
  };
  for (const Cells& sheet : fabric.sheets) {
    Cells& own = tied.fabric.sheets.emplace_back(cropped(sheet, sheet.rect()));
    std::optional<Grid<Ties>> found = CourseTracer(fabric, sheet).trace(shortest_course);
    // Only what comes from the border counts as that long.
    if (!found) found = CourseTracer(fabric, sheet).trace(INT16_MAX);
    if (!found) continue;
    const Grid<Ties>& ties = *found;
    for_each_in(sheet.rect(), [&](int x, int y) {
      if (sheet(x, y) == 0 || ties(x, y) == Ties{} || tied.untied.size() > max_motifs) return;
      Motif motif = fabric.motifs[sheet(x, y)];
      for (const Side side : all_sides)
        motif.edges[side] = tied_edge(motif.edges[side], ties(x, y)[side]);
      own(x, y) = static_cast<MotifId>(tied.untied.size());
      tied.fabric.motifs.push_back(motif);
      tied.untied.push_back(sheet(x, y));
    });
  }
  return tied;
}

}  // namespace seedmap::quilt
