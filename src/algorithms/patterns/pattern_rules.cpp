#include "algorithms/patterns/pattern_rules.h"

#include <cstdlib>

namespace seedmap::patterns {
namespace {

int farthest_part(const Rule& rule) {
  int farthest = 0;
  for (const Form& form : rule.forms) {
    for (const Piece& piece : form.pieces) {
      for (const Part& part : piece.parts)
        farthest = std::max(farthest, chessboard_distance(part.offset));
    }
  }
  return farthest;
}

int farthest_part(const RuleSet& set) {
  int farthest = 0;
  for (const Rule& rule : set.rules) farthest = std::max(farthest, farthest_part(rule));
  return farthest;
}

struct Match {
  Cell anchor;
  const Piece* piece;
};

/// Tries one rule after another on the anchors that no rule has closed yet.
class Matcher {
 public:
  Matcher(const RuleSet& set, std::span<const Cells* const> inputs, Seed seed, Rect anchors)
      : set_(set), inputs_(inputs), seed_(seed) {
    open_.reserve(anchors.area());
    for_each_in(anchors, [&](int x, int y) { open_.push_back({x, y}); });
  }

  /// In row order.
  std::vector<Match> matches(const Rule& rule) {
    std::vector<Match> found;
    const Seed seed = hash2(rule.id, seed_);
    const bool is_spaced = rule.spacing.every != Size{1, 1};
    std::size_t kept = 0;
    for (const Cell anchor : open_) {
      const bool is_tried = !is_spaced || rule.spacing.includes(anchor);
      if (!is_tried || !closes(rule, seed, anchor, found)) open_[kept++] = anchor;
    }
    open_.resize(kept);
    return found;
  }

 private:
  bool fits(const Form& form, Cell anchor) const {
    return std::ranges::all_of(form.tests, [&](const Test& test) {
      const Cells& input = *inputs_[test.input];
      return set_
          .accepted[test.accepted][input(anchor.x + test.offset.x, anchor.y + test.offset.y)];
    });
  }

  /// Adds the rule's matches at one anchor, and says whether they end the work there.
  bool closes(const Rule& rule, Seed seed, Cell anchor, std::vector<Match>& found) const {
    bool is_hidden = false;
    for (std::uint32_t i = 0; i < rule.forms.size(); ++i) {
      const Form& form = rule.forms[i];
      if (!fits(form, anchor)) continue;
      const Piece* piece = form.pieces.data();
      if (rule.chance < certain || form.pieces.size() > 1) {
        const Seed draws = cell_value(seed, anchor.x, anchor.y);
        if (draw_at(draws, 0) >= rule.chance) return false;
        piece += form.weights.pick(draw_at(draws, i + 1));
      }
      if (!piece->parts.empty()) found.push_back({anchor, piece});
      if (rule.stops) return true;
      is_hidden |= piece->hides_anchor;
    }
    return is_hidden;
  }

  const RuleSet& set_;
  std::span<const Cells* const> inputs_;
  Seed seed_;
  std::vector<Cell> open_;
};

void lay_on_top(const Part& part, int x, int y, std::vector<Cells>& layers) {
  if (part.is_opaque) {
    for (Cells& layer : layers) layer(x, y) = 0;
  }
  for (Cells& layer : layers) {
    if (layer(x, y) != 0) continue;
    layer(x, y) = part.tile;
    return;
  }
  // The lowest tile is the ground, so the one above it makes room.
  for (std::size_t i = 2; i < layers.size(); ++i) layers[i - 1](x, y) = layers[i](x, y);
  layers.back()(x, y) = part.tile;
}

}  // namespace

bool Spacing::includes(Cell cell) const {
  const auto is_odd = [](int place, int step) { return floor_div(place, step) & 1; };
  const int across = stagger == Stagger::Rows ? is_odd(cell.y, every.height) : -first.x;
  const int down = stagger == Stagger::Columns ? is_odd(cell.x, every.width) : -first.y;
  return (cell.x + across) % every.width == 0 && (cell.y + down) % every.height == 0;
}

int RuleSet::reach() const {
  int farthest_test = 0;
  for (const Rule& rule : rules) {
    for (const Form& form : rule.forms) {
      for (const Test& test : form.tests)
        farthest_test = std::max(farthest_test, chessboard_distance(test.offset));
    }
  }
  return farthest_test + farthest_part(*this);
}

std::int64_t RuleSet::most_stacked() const {
  // Of the rules that stop and keep to their anchor, only one can come to a cell.
  std::int64_t of_last_rule = 0;
  std::int64_t of_others = 0;
  for (const Rule& rule : rules) {
    std::int64_t parts = 0;
    for (const Form& form : rule.forms) {
      for (const Piece& piece : form.pieces)
        parts = std::max<std::int64_t>(parts, std::ssize(piece.parts));
    }
    if (rule.stops && farthest_part(rule) == 0) {
      of_last_rule = std::max(of_last_rule, parts);
    } else {
      of_others += parts * std::ssize(rule.forms);
    }
  }
  return of_last_rule + of_others;
}

std::vector<Cells> place_tiles(const RuleSet& set, std::span<const Cells* const> inputs, Seed seed,
                               Rect area, int depth) {
  Matcher matcher(set, inputs, seed, area.padded(farthest_part(set)));
  std::vector<std::vector<Match>> by_rule;
  by_rule.reserve(set.rules.size());
  for (const Rule& rule : set.rules) by_rule.push_back(matcher.matches(rule));

  std::vector<Cells> layers;
  layers.reserve(depth);
  for (int i = 0; i < depth; ++i) layers.emplace_back(area, std::uint16_t{0});
  for (auto matches = by_rule.rbegin(); matches != by_rule.rend(); ++matches) {
    for (const auto& [anchor, piece] : *matches) {
      for (const Part& part : piece->parts) {
        const Cell cell{anchor.x + part.offset.x, anchor.y + part.offset.y};
        if (area.contains(cell)) lay_on_top(part, cell.x, cell.y, layers);
      }
    }
  }
  return layers;
}

}  // namespace seedmap::patterns
