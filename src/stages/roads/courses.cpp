#include "stages/roads/courses.h"

#include <map>

#include "algorithms/paths/route.h"
#include "core/sides.h"

namespace seedmap::roads {
namespace {

constexpr Lattice plan_lattice = Courses::lattice;
constexpr BlockGrid corridor_squares{16};
constexpr int usual_corridor = 6;

/// A road that is there already is cheaper to follow than a new one is to build. Its verges are
/// dearer, so that the new one joins it or keeps away.
void discount_trunks(const Links& links, Link link, const Survey& survey, Cells& ground) {
  constexpr int whole = 6;
  constexpr int on_trunk = 2;
  constexpr int on_verge = 12;
  std::map<Cell, int> shares;
  for (const Link trunk : links.trunks_of(link, survey)) {
    const auto course = Finder<Course>{survey.asker}(survey, trunk.subject());
    for (const Cell cell : *course) {
      if (!ground.rect().padded(-1).contains(cell)) continue;
      for (const Side side : all_sides) shares.emplace(neighbour_of(cell, side), on_verge);
      shares[cell] = on_trunk;
    }
  }
  for (const auto& [cell, share] : shares) {
    std::uint16_t& value = ground(cell.x, cell.y);
    const int cost = std::min(((value & ~water_bit) * share + whole - 1) / whole, water_bit - 1);
    value = static_cast<std::uint16_t>((value & water_bit) | cost);
  }
}

Course plan_course(const Links& links, PassId costs, int span, Link link, const Survey& survey) {
  const Rect nodes = plan_lattice.nodes_over(link.box());
  Cells ground(nodes.padded(2), 0);
  ground.copy(survey.sample(costs, nodes, plan_lattice.step), nodes);
  const Cell from = plan_lattice.node_near(link.from);
  const Cell to = plan_lattice.node_near(link.to);
  // A site on a shore or behind a house may have its nearest node where no road can go.
  for (const Cell end : {from, to}) {
    std::uint16_t& value = ground(end.x, end.y);
    value = std::max<std::uint16_t>(1, value & ~water_bit);
  }
  discount_trunks(links, link, survey, ground);
  return cheapest_route(ground, from, to, span == 0 ? 0 : plan_lattice.steps_over(span) + 1);
}

/// The ground within `reach` of a plan, and 0 elsewhere.
Cells corridor(const Course& plan, int reach, Rect box, PassId costs, const Survey& survey) {
  const auto around = [&](Cell node) {
    return square_around(plan_lattice.cell_of(node), reach).overlap(box);
  };
  Rect all;
  for (const Cell node : plan) all = all.joined(around(node));
  const Rect squares = corridor_squares.blocks_over(all);
  Grid<std::uint8_t> is_open(squares.padded(1), 0);
  for (const Cell node : plan) is_open.fill(corridor_squares.blocks_over(around(node)), 1);

  Cells sampled(all);
  for_each_in(squares, [&](int x, int y) {
    if (is_open(x, y) == 0 || is_open(x - 1, y) != 0) return;
    Rect run;
    for (int column = x; is_open(column, y) != 0; ++column)
      run = run.joined(corridor_squares.cells_of({column, y}));
    run = run.overlap(all);
    sampled.copy(survey.sample(costs, run), run);
  });
  Cells ground(all.padded(2), 0);
  for (const Cell node : plan) ground.copy(sampled, around(node));
  return ground;
}

}  // namespace

Courses add_courses(const Links& links, PassId ground, int span, StageBuilder& builder) {
  const auto find_plan = [=](const Survey& survey, Subject ends) {
    return plan_course(links, ground, span, Link(ends), survey);
  };
  const auto plans = add_finder(links.sites + std::vector{ground}, find_plan, builder);

  const auto find_cells = [=](const Survey& survey, Subject ends) {
    const Link link(ends);
    const auto plan = plans(survey, ends);
    Course course;
    for (const int reach : {usual_corridor, widest_corridor}) {
      if (plan->empty() || !course.empty()) break;
      Cells near = corridor(*plan, reach, link.box(), ground, survey);
      discount_trunks(links, link, survey, near);
      course = cheapest_route(near, link.from, link.to, span);
    }
    return course;
  };
  return {plans, add_finder(links.sites + std::vector{ground, plans.pass}, find_cells, builder)};
}

}  // namespace seedmap::roads
