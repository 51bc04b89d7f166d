// An exact number of sites: in an area, in a ring around a centre, or as near to one as can be.
#include "stages/places/places.h"
#include "stages/places/prospect.h"

namespace seedmap {
namespace {

constexpr int max_nearest_reach = 8192;
constexpr int max_counted_sites = 65536;

class Counter {
 public:
  Counter(const Value& settings, std::optional<PassId> mask, Size usual_size)
      : mask_(mask),
        count_(settings["count"].integer()),
        spacing_(settings.has("spacing") ? settings["spacing"].integer() : 1),
        place_(settings["count"].path()) {
    if (settings.has("near") && settings.has("area"))
      settings["area"].fail(R"(give either "area" or "near")");
    if (settings.has("distance")) {
      if (!settings.has("near")) settings["distance"].fail(R"(say from where, in "near")");
      const Size ring = settings["distance"].size();
      if (ring.width > ring.height) settings["distance"].fail("the least distance comes first");
      ring_ = {ring.width, ring.height};
    }
    if (settings.has("near")) return;
    area_ = {0, 0, usual_size.width, usual_size.height};
    if (!settings.has("area")) return;
    const std::vector<Value> numbers = settings["area"].items();
    area_ = {numbers[0].integer(), numbers[1].integer(), numbers[2].integer(),
             numbers[3].integer()};
    if (area_->empty() || std::max(area_->width, area_->height) > 1 << 20)
      settings["area"].fail("give x, y, width and height, the last two from 1 to {}", 1 << 20);
  }

  int count() const { return count_; }
  int spacing() const { return spacing_; }

  /// All that sites may lie in, if their centres lie in `centres`.
  Rect extent(Rect centres) const {
    return area_.value_or(centres.padded(ring_ ? ring_->second : max_nearest_reach));
  }

  /// Where the centres lie whose sites may be in `area`.
  Rect centres_over(Rect area) const { return area_ ? square_around({}, 0) : extent(area); }

  Work work_for(Rect window, const Listing& centres) const {
    const Rect asked = centres_over(window).overlap(centres.extent);
    // The nearest cells lie side by side, and share what was found out about them.
    if ((!area_ && !ring_) || asked.empty() || extent(asked).overlap(window).empty()) return {};
    const std::int64_t groups =
        std::max<std::int64_t>(1, centres.count.value() * std::int64_t{asked.width} /
                                      centres.extent.width * asked.height / centres.extent.height);
    // About every other close look is in vain.
    return {
        .setting = place_,
        .advice =
            R"(the land is worked out anew around each of these sites; lower "count", or give them less room)",
        .looks = 2 * groups * count_,
        .extent = extent(asked)};
  }

  /// Tries a few times, and looks more closely as it goes.
  std::vector<Cell> around(Cell centre, const Survey& survey) const {
    Stream stream(cell_value(label(survey.seed, "count"), centre.x, centre.y));
    std::vector<Cell> best;
    for (const Prospect::Plan& plan : plans(centre)) {
      Prospect prospect(plan, survey, stream);
      std::vector<Cell> found = fill(prospect, centre, plan);
      if (std::ssize(found) == count_) return found;
      if (found.size() > best.size()) best = std::move(found);
    }
    refuse_count(centre, best.size());
  }

 private:
  std::vector<Prospect::Plan> plans(Cell centre) const {
    const int patience = 32 + count_;
    std::vector<Prospect::Plan> all;
    if (!area_ && !ring_) {
      for (int reach = 16; reach <= max_nearest_reach; reach *= 2)
        all.push_back({mask_, square_around(centre, reach), 128, centre, patience});
      return all;
    }
    const Rect area = extent(square_around(centre, 0));
    for (const int fineness : {32, 64, 64, 64, 128, 128})
      all.push_back({mask_, area, fineness, {}, patience});
    // Such a close look at a larger area would take minutes.
    if (std::max(area.width, area.height) <= 8192) all.push_back({mask_, area, 1024, {}, patience});
    return all;
  }

  std::vector<Cell> fill(Prospect& prospect, Cell centre, const Prospect::Plan& plan) const {
    const auto [least, most] = ring_.value_or(std::pair{0, plan.area.width / 2});
    Spread spread(spacing_);
    std::vector<Cell> found;
    const auto is_wanted = [&, low = std::int64_t{least} * least,
                            high = std::int64_t{most} * most](Cell cell) {
      const bool is_in_range = area_ || (squared_distance(cell, centre) >= low &&
                                         squared_distance(cell, centre) <= high);
      return is_in_range && chessboard_distance(cell) <= world_limit && spread.has_room_for(cell);
    };
    while (std::ssize(found) < count_) {
      const std::optional<Cell> next = prospect.next(is_wanted);
      if (!next) break;
      spread.add(found.emplace_back(*next));
    }
    return found;
  }

  [[noreturn]] void refuse_count(Cell centre, std::size_t most_found) const {
    const std::string where =
        area_   ? fmt::format("in the {} x {} cells from {},{}", area_->width, area_->height,
                              area_->x, area_->y)
        : ring_ ? fmt::format("from {} to {} cells of {},{}", ring_->first, ring_->second, centre.x,
                              centre.y)
                : fmt::format("within {} cells of {},{}", max_nearest_reach, centre.x, centre.y);
    if (most_found == 0)
      place_.fail(fmt::format(
          R"(with this seed, no cell that meets "where" was found {}; loosen it, or allow more room)",
          where));
    place_.fail(fmt::format(
        R"(with this seed, only {} of {} sites found room {}, at least {} apart; lower "spacing" or "count", or allow more room)",
        most_found, count_, where, counted(spacing_, "cell")));
  }

  std::optional<PassId> mask_;
  int count_;
  int spacing_;
  JsonPath place_;
  std::optional<Rect> area_;
  /// The least and the greatest distance.
  std::optional<std::pair<int, int>> ring_;
};

Places centres_of(const Value& settings, StageBuilder& builder) {
  if (settings.has("near") && settings["near"].is_text()) {
    Places sites = places_of(sites_layer(settings["near"], builder));
    if (!sites.listing.count) {
      settings["near"].fail(
          R"(there is no end to these sites, so some would lack room for an exact "count"; a "cluster" takes as many as fit)");
    }
    return sites;
  }
  const Cell centre = settings.has("near") ? settings["near"].cell() : Cell{};
  return {[centre](const Survey&, Rect area) {
            return std::vector<Place>(area.contains(centre) ? 1 : 0, {centre, ""});
          },
          {},
          {1, 1, 1, square_around(centre, 0)}};
}

}  // namespace

Places add_counted(const Value& settings, std::optional<PassId> mask, const std::string& prefix,
                   StageBuilder& builder) {
  const Counter counter(settings, mask, builder.usual_size());
  const Places centres = centres_of(settings, builder);
  const std::int64_t total = std::int64_t{counter.count()} * centres.listing.count.value();
  if (total > max_counted_sites)
    settings["count"].fail("that makes {} sites, past the limit of {}", total, max_counted_sites);
  const Listing listing{centres.listing.count == 1 ? counter.spacing() : 1, 1,
                        static_cast<int>(total), counter.extent(centres.listing.extent)};
  const auto finder = add_finder(
      lookups_of(mask),
      [counter](const Survey& survey, Subject centre) {
        return counter.around({centre[0], centre[1]}, survey);
      },
      builder, false,
      [counter, around = centres.listing](Rect window, Tick /*tick*/) {
        return counter.work_for(window, around);
      });
  const auto list = [=](const Survey& survey, Rect area) {
    std::vector<Place> places;
    if (area.overlap(listing.extent).empty()) return places;
    for (const Place& centre : centres.in(survey, counter.centres_over(area))) {
      const auto cells = finder(survey, {centre.cell.x, centre.cell.y});
      const std::string start = centres.listing.count == 1 ? prefix : prefix + centre.id + '/';
      for (int number = 0; const Cell cell : *cells) {
        ++number;
        if (area.contains(cell))
          places.push_back({cell, start + std::to_string(number), centre.id});
      }
    }
    return places;
  };
  return {list, centres.lookups + std::vector{finder.pass}, listing};
}

}  // namespace seedmap
