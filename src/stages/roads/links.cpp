#include "stages/roads/links.h"

#include "core/roots.h"

namespace seedmap::roads {
namespace {

int margin_for(int length) { return length / 4 + 32; }

/// In row order, and each once.
std::vector<Cell> sites_in(const std::vector<PassId>& layers, Rect area, const Survey& survey) {
  std::vector<Cell> cells;
  for (const PassId layer : layers) {
    for (const Object& site : survey.objects(layer, area)) cells.push_back(site.cell);
  }
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

bool has_shortcut(Link link, std::span<const Cell> sites) {
  const std::int64_t direct = squared_distance(link.from, link.to);
  return std::ranges::any_of(sites, [&](Cell site) {
    return squared_distance(site, link.from) < direct && squared_distance(site, link.to) < direct;
  });
}

}  // namespace

int Link::length() const { return static_cast<int>(whole_root(squared_distance(from, to))) + 1; }

Rect Link::box() const {
  return square_around(from, 0).joined(square_around(to, 0)).padded(margin_for(length()));
}

std::vector<Link> Links::over(Rect area, const Survey& survey) const {
  const Rect around = area.padded(longest + margin_for(longest + 1));
  const std::vector<Cell> cells = sites_in(sites, around, survey);
  std::vector<Link> links;
  for (auto from = cells.begin(), first_near = from; from != cells.end(); ++from) {
    while (first_near->y < from->y - longest) ++first_near;
    std::vector<Cell> near;
    for (auto other = first_near; other != cells.end() && other->y <= from->y + longest; ++other) {
      if (squared_distance(*from, *other) <= std::int64_t{longest} * longest)
        near.push_back(*other);
    }
    for (const Cell to : near) {
      const Link link(*from, to);
      if (!(*from < to) || link.box().overlap(area).empty() || has_shortcut(link, near)) continue;
      const Rect between =
          square_around(link.from, link.length()).overlap(square_around(link.to, link.length()));
      if (between.overlap(around) == between ||
          !has_shortcut(link, sites_in(sites, between, survey)))
        links.push_back(link);
    }
  }
  return links;
}

std::vector<Link> Links::trunks_of(Link link, const Survey& survey) const {
  std::vector<Link> trunks;
  for (const Cell end : {link.from, link.to}) {
    std::vector<Cell> others = sites_in(sites, square_around(end, link.length()), survey);
    std::erase(others, end);
    const Link shortest(end, *std::min_element(others.begin(), others.end(), [&](Cell a, Cell b) {
                          return squared_distance(a, end) < squared_distance(b, end);
                        }));
    if (squared_distance(shortest.from, shortest.to) < squared_distance(link.from, link.to))
      trunks.push_back(shortest);
  }
  return trunks;
}

}  // namespace seedmap::roads
