#include "algorithms/quilt/weaver.h"

#include <climits>

#include "algorithms/quilt/loose_ends.h"

namespace seedmap::quilt {

namespace {

constexpr int rounds = 32;
constexpr int sparing_rounds = 10;
constexpr int tied_rounds = 18;

constexpr int planting_rounds = 22;
constexpr int cold_rounds = 4;

constexpr int first_warmth = 100;
constexpr int plantings_per_round = 16;
/// With less, the easiest way to lose a seam is to wipe out all around it. With more, seams are
/// kept for the sake of what lies beside them.
constexpr int first_share_weight = 1024;
constexpr int last_share_weight = 192;
constexpr int refill_share_weight = 64;

Fabric untied_again(const TiedFabric& tied) {
  Fabric fabric{tied.fabric.edges, {}, {}, tied.fabric.drawn, tied.fabric.kin};
  for (const MotifId motif : tied.untied) fabric.motifs.push_back(tied.fabric.motifs[motif]);
  for (const Cells& sheet : tied.fabric.sheets)
    fabric.sheets.push_back(cropped(sheet, sheet.rect()));
  return fabric;
}

class Weaver {
 public:
  Weaver(const Cells& square, bool wraps, const Weaving& weaving)
      : loom_(weaving.loom),
        shares_(weaving.shares),
        stream_(weaving.stream),
        square_(square.rect()),
        wraps_(wraps),
        mender_(loom_.tied.fabric, loom_.tied_matcher, square, wraps, stream_, &shares_) {}

  Cells weave(std::int64_t& work) {
    // What crosses a fixed border needs some room to be mended in.
    lay_blindly(wraps_ ? square_ : square_.padded(-4));

    for (int round = 0; round < rounds; ++round) {
      const int left = std::max(0, rounds - cold_rounds - round);
      // A course that has found no other by now may be closed.
      if (round == tied_rounds) mender_.use(loom_.free, loom_.free_matcher);
      mender_.share_weight = last_share_weight + (first_share_weight - last_share_weight) * left *
                                                     left / (rounds * rounds);

      mender_.may_erase = round >= sparing_rounds && !shares_.is_crowding(loom_.plain);
      mender_.warmth = first_warmth * left / rounds;
      for (int attempt = 0; round < planting_rounds && attempt < plantings_per_round; ++attempt)
        plant();
      const std::int64_t until = work * (round + 1) * 5 / (6 * rounds);
      if (round < tied_rounds)
        lead_loose_ends(mender_, loom_.tied, loom_.tied_matcher, wraps_ ? square_.width : 0,
                        (3 * mender_.work() + until) / 4, stream_);
      std::vector<Cell> flaws = mender_.flaws();
      if (round >= planting_rounds && mender_.may_erase) give_up_shares(flaws);
      mender_.mend(std::move(flaws), until);
    }
    mender_.share_weight = refill_share_weight;
    for (int attempt = 0; attempt < square_.area() && mender_.work() < work; ++attempt) {
      plant();
      // With many more, winding shapes would be drawn out straight.
      if (attempt % 8 == 0) mender_.nudge();
    }
    work -= mender_.work();
    return cropped(mender_.canvas(), square_);
  }

 private:
  /// In the end a plain flaw is worth whatever goes with it.
  void give_up_shares(std::vector<Cell>& flaws) {
    std::vector<Cell> plain = flaws;
    std::erase_if(plain, [&](Cell cell) { return mender_.flaw_at(cell) < plain_seam_cost; });
    if (plain.empty()) return;
    flaws = plain;
    mender_.share_weight = 0;
  }

  /// A part of a drawing that covers `box`, or as much of it as a drawing can.
  Patch any_patch(Rect box) {
    const Cells& sheet = loom_.tied_matcher.any_sheet(stream_);
    // Places past the border are moved in, or what lies along it would seldom be taken.
    const auto start = [&](int length, int room) {
      return std::clamp(below(room + length / 2, stream_) - 3 * length / 4, 0,
                        std::max(0, room - length));
    };
    return {&sheet,
            {start(box.width, sheet.rect().width) - box.x,
             start(box.height, sheet.rect().height) - box.y}};
  }

  void lay_blindly(Rect area) {
    const Rect drawn = loom_.free.sheets.front().rect();
    const int least_side = std::clamp((drawn.width + drawn.height) / 6, 4, square_.width / 3);
    Grid<bool> is_laid(area, false);
    for_each_in(area, [&](int x, int y) {
      if (is_laid(x, y)) return;
      const Rect box = Rect{x, y, least_side + below(2 * least_side, stream_),
                            least_side + below(2 * least_side, stream_)}
                           .overlap(area);
      Patch best{};
      std::vector<Cell> best_cells;
      std::int64_t least = INT64_MAX;
      for (int choice = 0; choice < 4; ++choice) {
        const Patch patch = any_patch(box);
        std::vector<Cell> cells;
        for_each_in(box.overlap(patch.covered()), [&](int u, int v) {
          if (!is_laid(u, v) && patch.at({u, v}) != 0) cells.push_back({u, v});
        });
        const std::int64_t price = shares_.price(mender_.canvas(), patch, cells);
        if (!cells.empty() && price < least)
          std::tie(least, best, best_cells) = std::tie(price, patch, cells);
      }
      for (const Cell cell : best_cells) {
        mender_.put(cell, best.at(cell));
        is_laid(cell.x, cell.y) = true;
      }
      mender_.count_work(box.area());
    });
  }

  /// Nothing, if a few looks find no cell of which the cloth has too few. The very scarcest would
  /// always be what cannot be used at all.
  std::optional<Cell> scarce_cell(const Cells& sheet) {
    for (int look = 0; look < 8; ++look) {
      const Cell cell = cell_in(sheet.rect(), stream_);
      const MotifId motif = sheet(cell.x, cell.y);
      if (motif != 0 && shares_.price(motif) < -Shares::unit_price / 5) return cell;
    }
    return std::nullopt;
  }

  /// Mending tends to wipe out whatever is hard to join, so this brings back what is scarce.
  void plant() {
    constexpr int places = 24;
    mender_.count_work(8);
    const Cells& sheet = loom_.tied_matcher.any_sheet(stream_);
    const std::optional<Cell> scarce = scarce_cell(sheet);
    if (!scarce) return;
    const int side = 2 + below(std::min(largest_core - 1, square_.width / 2), stream_);
    const Rect part = box_over(*scarce, side, stream_).overlap(sheet.rect());
    const Rect open = mender_.open();
    const Rect corners =
        wraps_ ? square_
               : Rect{open.x, open.y, open.width - part.width + 1, open.height - part.height + 1};
    Patch best{};
    Rect best_core;
    int least = INT_MAX;
    for (int place = 0; place < places; ++place) {
      const Cell corner = cell_in(corners, stream_);
      const Rect core{corner.x, corner.y, part.width, part.height};
      const Patch patch{&sheet, {part.x - core.x, part.y - core.y}};
      int misses = 0;
      for_each_on_rim(core, [&](Cell cell, Side side_out) {
        const Cell next = neighbour_of(cell, side_out);
        misses += mender_.fabric().edge(patch.at(cell), side_out) !=
                  mender_.fabric().edge(mender_.canvas()(next.x, next.y), opposite(side_out));
      });
      if (misses < least) std::tie(least, best, best_core) = std::tie(misses, patch, core);
    }
    mender_.count_work(places * (part.width + part.height) / 2);
    // With no gain to spend, the cut grows until it has the whole of a thing.
    const int gain =
        below(2, stream_) == 0 ? 0 : static_cast<int>(part.area() * mender_.share_weight / 256);
    mender_.try_patch(best, best_core, cut_reach, gain);
  }

  const Loom& loom_;
  Shares& shares_;
  Stream& stream_;
  Rect square_;
  bool wraps_;
  Mender mender_;
};

}  // namespace

Loom::Loom(const Fabric& drawn)
    : tied(with_tied_courses(drawn)),
      free(untied_again(tied)),
      tied_matcher(tied.fabric),
      free_matcher(free),
      plain(plain_motifs(drawn).front()) {}

Cells weave_wrapped(int side, const Weaving& weaving) {
  const Cells plain({0, 0, side, side}, weaving.loom.plain);
  return Weaver(plain, true, weaving).weave(weaving.work);
}

Cells weave_within(const Cells& square, const Weaving& weaving) {
  return Weaver(square, false, weaving).weave(weaving.work);
}

}  // namespace seedmap::quilt
