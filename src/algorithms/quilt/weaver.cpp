#include "algorithms/quilt/weaver.h"

#include <climits>

#include "algorithms/quilt/draft.h"
#include "algorithms/quilt/loose_ends.h"

namespace seedmap::quilt {

namespace {

constexpr int rounds = 32;
constexpr int sparing_rounds = 10;
constexpr int tied_rounds = 18;

constexpr int planting_rounds = 22;
constexpr int cold_rounds = 4;

constexpr int first_warmth = 100;
constexpr int cells_per_planting = 324;
/// With less, the easiest way to lose a seam is to wipe out all around it. With more, seams are
/// kept for the sake of what lies beside them.
constexpr int first_share_weight = 1024;
constexpr int last_share_weight = 192;
constexpr int refill_share_weight = 64;

Fabric untied_again(const TiedFabric& tied) {
  Fabric fabric{tied.fabric.edges, {}, {}, tied.fabric.drawn, tied.fabric.kin, tied.fabric.wanted};
  for (const MotifId motif : tied.untied) fabric.motifs.push_back(tied.fabric.motifs[motif]);
  for (const Cells& sheet : tied.fabric.sheets)
    fabric.sheets.push_back(cropped(sheet, sheet.rect()));
  return fabric;
}

class Weaver {
 public:
  Weaver(const Cells& square, bool wraps, const Weaving& weaving)
      : loom_(weaving.loom),
        shares_(loom_.free, square),
        stream_(weaving.stream),
        square_(square.rect()),
        wraps_(wraps),
        mender_(loom_.tied.fabric, loom_.tied_matcher, square, wraps, stream_, &shares_) {}

  Cells weave(std::int64_t work) {
    // What crosses a fixed border needs some room to be mended in.
    lay_draft(mender_, loom_.tied_matcher, shares_, wraps_ ? square_ : square_.padded(-4), stream_);

    for (int round = 0; round < rounds; ++round) {
      const int left = std::max(0, rounds - cold_rounds - round);
      // A course that has found no other by now may be closed.
      if (round == tied_rounds) mender_.use(loom_.free, loom_.free_matcher);
      mender_.share_weight = last_share_weight + (first_share_weight - last_share_weight) * left *
                                                     left / (rounds * rounds);

      mender_.may_erase = round >= sparing_rounds;
      mender_.warmth = first_warmth * left / rounds;
      for (int attempt = 0;
           round < planting_rounds && attempt < square_.area() / cells_per_planting; ++attempt)
        plant();
      const std::int64_t until = work * (round + 1) * 5 / (6 * rounds);
      if (round < tied_rounds)
        lead_loose_ends(mender_, loom_.tied, loom_.tied_matcher, wraps_ ? square_.width : 0,
                        (3 * mender_.work() + until) / 4, stream_);
      std::vector<Cell> flaws = mender_.flaws();
      if (round >= planting_rounds) give_up_shares(flaws);
      mender_.mend(std::move(flaws), until);
    }
    mender_.share_weight = refill_share_weight;
    for (int attempt = 0; attempt < square_.area() && mender_.work() < work; ++attempt) {
      plant();
      mender_.vary();
      // With many more, winding shapes would be drawn out straight.
      if (attempt % 8 == 0) mender_.nudge();
    }
    return cropped(mender_.canvas(), square_);
  }

 private:
  /// In the end a plain flaw is worth whatever goes with it, unless too much has gone there.
  void give_up_shares(std::vector<Cell>& flaws) {
    std::vector<Cell> plain = flaws;
    std::erase_if(plain, [&](Cell cell) {
      return mender_.flaw_at(cell) < plain_seam_cost || shares_.is_crowding(cell, loom_.plain);
    });
    if (plain.empty()) return;
    flaws = plain;
    mender_.share_weight = 0;
  }

  /// Nothing, if a few looks find no cell of which there are too few near that one. The very
  /// scarcest would always be what cannot be used at all.
  std::optional<Cell> scarce_cell(const Cells& sheet, Cell near) {
    for (int look = 0; look < 8; ++look) {
      const Cell cell = cell_in(sheet.rect(), stream_);
      const MotifId motif = sheet(cell.x, cell.y);
      if (motif != 0 && shares_.price(near, motif) < -Shares::unit_price / 5) return cell;
    }
    return std::nullopt;
  }

  /// Mending tends to wipe out whatever is hard to join, so this brings back what is scarce.
  void plant() {
    constexpr int places = 24;
    constexpr int planting_reach = 24;
    mender_.count_work(8);
    const Cells& sheet = loom_.tied_matcher.any_sheet(stream_);
    const Cell near = cell_in(square_, stream_);
    const std::optional<Cell> scarce = scarce_cell(sheet, near);
    if (!scarce) return;
    const int side = 2 + below(largest_core - 1, stream_);
    const Rect part = box_over(*scarce, side, stream_).overlap(sheet.rect());
    const Rect open = mender_.open();
    const Rect room =
        wraps_ ? square_
               : Rect{open.x, open.y, open.width - part.width + 1, open.height - part.height + 1};
    const Rect corners =
        square_around({near.x - part.width / 2, near.y - part.height / 2}, planting_reach)
            .overlap(room);
    if (corners.empty()) return;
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
  Shares shares_;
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
