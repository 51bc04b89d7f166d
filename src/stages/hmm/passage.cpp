#include "stages/hmm/passage.h"

#include <set>

namespace seedmap::hmm {
namespace {

/// The cells of all pairs, times the jumps that are tried from each.
constexpr std::int64_t max_passage_work = 1 << 29;

/// The scenes that a segment gives rise to. At the level's opening it follows nothing, and so is
/// entered at its left.
enum Role { Itself, Opening, SpanBefore, SpanAfter };

/// Calls `visit` with each two things that can follow each other. Null is a span.
template <class Visit>
void for_each_pair(const Chain& chain, const Course& course, Visit visit) {
  const auto count = static_cast<int>(course.emissions.size());
  for_each_in({0, 0, count, count}, [&](int to, int from) {
    if (chain.table()[from][to] == 0) return;
    for (const Segment* left : course.emissions[from].options) {
      for (const Segment* right : course.emissions[to].options) visit(left, right);
    }
  });
}

/// The level end of a span, just wide enough to stand on.
Scene landing(int row, int width, std::optional<int> headroom) {
  Scene scene(Rect::between(0, row - headroom.value_or(0) - 1, width, row + 1), Matter::Air);
  scene.fill({0, row, width, 1}, Matter::Solid);
  if (headroom) scene.fill({0, scene.rect().y, width, 1}, Matter::Solid);
  return scene;
}

std::string column_text(const Segment& segment, int offset) {
  return fmt::format("column {} of {}", segment.first_column + segment.direction * offset,
                     segment.file);
}

[[noreturn]] void refuse_blockage(const Segment* left, const Segment* right, int farthest,
                                  Player player) {
  const int border = left ? left->width() : player.size.width;
  const bool blames_left = !right || (left && farthest < border - 1);
  const Segment& blamed = blames_left ? *left : *right;
  const auto edge = [](const Segment* segment, bool is_end) {
    return segment ? column_text(*segment, is_end ? segment->width() - 1 : 0) : "a span";
  };
  const std::string problem =
      farthest < 0 ? "has nowhere to stand in this segment"
      : farthest == border - 1
          ? fmt::format("cannot get from {} to {}", edge(left, true), edge(right, false))
          : fmt::format("gets no further than {}, on the way from {} to {}",
                        column_text(blamed, blames_left ? farthest : farthest - border),
                        edge(left, false), edge(right, true));
  blamed.place.fail(fmt::format(
      R"(a player of {} x {} cells who jumps {} high or {} far {}; change the drawing, the )"
      R"("jump" or the "parts", or write "passable": "unchecked")",
      player.size.width, player.size.height, player.jump.height, player.jump.length, problem));
}

}  // namespace

void refuse_groundless_edges(const Chain& chain, const Course& course) {
  for_each_pair(chain, course, [](const Segment* left, const Segment* right) {
    if (left ? right || left->exit : !right || right->entrance) return;
    const Segment& segment = left ? *left : *right;
    segment.place.fail(
        fmt::format(R"(a span can meet this segment, but {} has no ground to stand on; draw some, )"
                    R"(or say in "parts" what the ground is)",
                    column_text(segment, left ? segment.width() - 1 : 0)));
  });
}

void refuse_impassable(const Chain& chain, int start, const Course& course,
                       std::optional<int> headroom) {
  const Player player = course.player;
  std::vector<Scene> scenes;
  std::vector<const Segment*> owners;
  std::map<std::pair<const Segment*, Role>, int> indexes;
  const auto scene_at = [&](const Segment& segment, Role role) {
    const auto [entry, is_new] = indexes.emplace(std::pair(&segment, role), scenes.size());
    if (!is_new) return entry->second;
    const bool is_span = role == SpanBefore || role == SpanAfter;
    scenes.push_back(
        is_span ? landing((role == SpanBefore ? segment.entrance : segment.exit).value(),
                          player.size.width, headroom)
                : columns_of(segment.scene, 0, segment.width(), false, segment.scene.rect().y));
    owners.push_back(is_span ? nullptr : &segment);
    return entry->second;
  };

  std::set<Join> joins;
  std::int64_t work = 0;
  const std::vector<const Segment*>& openings = course.emissions[start].options;
  for_each_pair(chain, course, [&](const Segment* left, const Segment* right) {
    if (!left && !right) return;
    const Join join{left ? scene_at(*left, Itself) : scene_at(*right, SpanBefore),
                    right ? scene_at(*right, Itself) : scene_at(*left, SpanAfter)};
    joins.insert(join);
    if (left && std::ranges::count(openings, left) > 0)
      joins.insert({scene_at(*left, Opening), join.to});
    const Rect from = scenes[join.from].rect();
    const Rect to = scenes[join.to].rect();
    work += std::int64_t{from.width + to.width} * from.joined(to).height *
            (player.size.area() + std::int64_t{player.jump.height} * player.jump.length);
    if (work <= max_passage_work) return;
    (left ? left : right)
        ->place.fail(R"(too many pairs of segments can follow each other to try them all; spread )"
                     R"(them over more states, or write "passable": "unchecked")");
  });
  const std::vector<Blockage> found = blocked_joins(scenes, {joins.begin(), joins.end()}, player);
  if (!found.empty())
    refuse_blockage(owners[found[0].join.from], owners[found[0].join.to], found[0].farthest,
                    player);
}

}  // namespace seedmap::hmm
