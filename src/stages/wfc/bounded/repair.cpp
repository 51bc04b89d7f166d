#include "stages/wfc/bounded/repair.h"

#include "stages/wfc/bounded/path_survey.h"

namespace seedmap::wfc {
namespace {

/// Tries in a row that may bring no progress.
constexpr int patience = 1500;
constexpr int widest_radius = 10;

/// A cell that should gain or lose some tiles.
struct Fault {
  Cell cell;
  const Selection* tiles;
  enum { Gain, Lose } change;
  Shortfall shortfall;
};

class Repair {
 public:
  Repair(Board& board, Stream& stream)
      : board_(board),
        rules_(board.map().constraints),
        stream_(stream),
        counts_(rules_.counts.size()) {
    count(rules_.bounds(), 1);
    if (rules_.path) path_ = survey_path(board_, *rules_.path);
  }

  std::optional<Shortfall> run() {
    join_strays();
    for (int idle = 0; distance() > 0; ++idle) {
      const Fault fault = pick_fault();
      if (idle == patience) return fault.shortfall;
      const std::int64_t before = distance();
      attempt(fault, idle, [&](const PathSurvey&) { return distance() <= before; });
      if (distance() < before) idle = -1;
    }
    return std::nullopt;
  }

 private:
  /// Left to the distance alone, most strays would be rubbed out, and little of the path remain.
  void join_strays() {
    std::vector<Cell> gaps;
    for (int idle = 0; path_.stray_parts > 0 && idle < patience / 4; ++idle) {
      if (idle == 0) gaps = narrow_gaps(path_, rules_.bounds());
      if (gaps.empty()) return;
      const auto joins = [&](const PathSurvey& old) {
        return path_.stray_parts < old.stray_parts && path_.main.size() > old.main.size();
      };
      if (attempt({one_of(gaps), &rules_.path->links, Fault::Gain, {}}, idle, joins)) idle = -1;
    }
  }
  void count(Rect area, int sign) {
    for_each_in(area, [&](int x, int y) {
      const TileId tile = board_.tile_at(*board_.wrapped({x, y}));
      for (std::size_t i = 0; i < counts_.size(); ++i)
        counts_[i] += sign * rules_.counts[i].tiles[tile];
    });
  }

  int excess(std::size_t rule) const {
    return counts_[rule] -
           std::clamp(counts_[rule], rules_.counts[rule].least, rules_.counts[rule].most);
  }

  std::int64_t distance() const {
    std::int64_t sum = path_.distance;
    for (std::size_t rule = 0; rule < counts_.size(); ++rule) sum += std::abs(excess(rule));
    return sum;
  }

  /// The first cell from a random one on that has, or lacks, one of the tiles.
  Cell some_cell(const Selection& tiles, bool has) {
    const auto cells = static_cast<int>(rules_.size.area());
    const auto at = [&](int index) {
      return Cell{index % rules_.size.width, index / rules_.size.width};
    };
    int index = static_cast<int>(stream_.below(cells));
    while ((tiles[board_.tile_at(at(index))] != 0) != has) index = (index + 1) % cells;
    return at(index);
  }

  Cell one_of(const std::vector<Cell>& cells) {
    return cells[stream_.below(static_cast<std::uint32_t>(cells.size()))];
  }

  Fault pick_fault() {
    std::vector<Fault> faults;
    for (std::size_t i = 0; i < counts_.size(); ++i) {
      if (excess(i) == 0) continue;
      const CountRule& rule = rules_.counts[i];
      const bool too_many = excess(i) > 0;
      const Cell cell = some_cell(rule.tiles, too_many);
      faults.push_back(
          {cell,
           &rule.tiles,
           too_many ? Fault::Lose : Fault::Gain,
           {rule.rule, fmt::format("the count stays at {}; the last try to {} it was at cell {},{}",
                                   counts_[i], too_many ? "lower" : "raise", cell.x, cell.y)}});
    }
    if (path_.distance > 0) faults.push_back(path_fault());
    return faults[stream_.below(static_cast<std::uint32_t>(faults.size()))];
  }

  Fault path_fault() {
    const bool extend = !path_.steps.empty();
    const Cell cell = one_of(extend ? path_.steps : path_.strays);
    return {
        cell,
        &rules_.path->links,
        extend ? Fault::Gain : Fault::Lose,
        {rules_.path->rule, fmt::format("no way was found to connect cell {},{}", cell.x, cell.y)}};
  }

  /// Windows grow while nothing helps. Apart from the faulty cell, each either changes as little as
  /// it can, or is drawn freely, or pushes the same way throughout.
  std::optional<Board::Draft> draft_for(const Fault& fault, int idle) {
    const BitRow welcome = board_.map().rules->model.shapes_where([&](const Shape& shape) {
      return ((*fault.tiles)[shape.tiles[0]] != 0) == (fault.change == Fault::Gain);
    });
    const std::array<Preference, 3> wishes = {
        [&](Cell place, int shape) {
          const Cell own = *board_.wrapped(place);
          return shape == board_.shapes()(own.x, own.y) ? 0 : 1;
        },
        nullptr, [&](Cell, int shape) { return contains(welcome, shape) ? 0 : 1; }};
    const Rect cell{fault.cell.x, fault.cell.y, 1, 1};
    const auto radius = static_cast<int>(stream_.below(std::min(4 + idle / 4, widest_radius + 1)));
    return board_.draft(cell.padded(radius), {cell, welcome}, wishes[stream_.below(wishes.size())]);
  }

  /// Keeps the change if `accepts`, which is given the path as it was, says so.
  bool attempt(const Fault& fault, int idle,
               const std::function<bool(const PathSurvey&)>& accepts) {
    std::optional<Board::Draft> draft = draft_for(fault, idle);
    if (!draft) return false;
    PathSurvey old_path = std::move(path_);
    exchange(*draft);
    path_ = rules_.path ? survey_path(board_, *rules_.path) : PathSurvey{};
    if (accepts(old_path)) return true;
    exchange(*draft);
    path_ = std::move(old_path);
    return false;
  }

  void exchange(Board::Draft& draft) {
    count(draft.rect().padded(-1), -1);
    board_.exchange(draft);
    count(draft.rect().padded(-1), 1);
  }

  Board& board_;
  const Constraints& rules_;
  Stream& stream_;
  std::vector<int> counts_;
  PathSurvey path_;
};

}  // namespace

std::optional<Shortfall> repair(Board& board, Stream& stream) {
  return Repair(board, stream).run();
}

}  // namespace seedmap::wfc
