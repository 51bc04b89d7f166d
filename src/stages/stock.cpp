#include "stages/stock.h"

#include "stages/expressions/measures.h"
#include "stages/findings.h"
#include "stages/object_tiles.h"
#include "stages/where.h"

namespace seedmap {
namespace {

/// A room in the open is taken to hold about so many objects, when work is estimated.
constexpr int usual_haul = 4;

Objects fill_alone(const Stock::Filler& fill, Room room, int slot, const Survey& survey) {
  const Seed seed = cell_value(survey.seed, room.box.x, room.box.y);
  const Rooms rooms = {std::move(room)};
  Objects objects =
      fill({rooms, slot, seed, survey.run_seed, survey.floor.value(), std::nullopt, survey});
  for (Object& object : objects) object.properties.erase("room");
  return objects;
}

/// The cells of `box` that `belongs` and the mask allow, of which each slot has half.
template <class Belongs>
Objects fill_open_room(const Stock::Filler& fill, const std::string& kind, Rect box,
                       Belongs belongs, int half, std::optional<PassId> mask,
                       const Survey& survey) {
  const Cells allowed = mask ? survey.sample(*mask, box) : Cells(box, 1);
  std::vector<Cell> cells;
  for_each_in(box, [&](int x, int y) {
    if (allowed(x, y) != 0 && static_cast<int>(cell_value(0, x, y) & 1) == half &&
        belongs(Cell{x, y}))
      cells.push_back({x, y});
  });
  const Seed seed = cell_value(survey.seed, box.x, box.y);
  Stream(label(seed, "cells")).shuffle(std::span(cells));
  return fill_alone(fill, {kind, box, 1, {std::move(cells)}}, 0, survey);
}

Layer open_layer(std::vector<PassId> lookups, Lister list, Listing listing, StageBuilder& builder) {
  return {.type = LayerType::Objects,
          .pass = builder.add(listing_pass(std::move(lookups), std::move(list))),
          .obeys_mask = true,
          .listing = listing};
}

}  // namespace

Fields stock_fields(const std::string& usual_slot) {
  using namespace type;
  return {
      {"from", text("layer"), required,
       "A floor, whose rooms are filled: a `dungeon`, `level`, `grid` or `choose` stage. With a "
       "layer of sites, the ground around each is a room. Any other layer is cut into squares, "
       "each with one room."},
      {"slot", text("name"), json_string(usual_slot),
       "Which of the floor's `slots` to fill. No other stage may take the same. Elsewhere "
       "`enemies` has half the cells, and any other name the rest."},
      {"radius", integer(1, 64), "5", "Around a site: how far its room reaches."},
      {"square", integer(8, 256), "32",
       "On any other layer: the side of the squares. Those that are partly empty have a room "
       "less often."}};
}

Field rooms_field() {
  return {"rooms", names_type(), optional,
          "The kinds of room to use, which may be types of site or classes. Otherwise all."};
}

Stock::Stock(const Value& settings, StageBuilder& builder)
    : from_(builder.layer(settings["from"].text(), settings["from"])),
      radius_(settings["radius"].integer()),
      square_(settings["square"].integer()) {
  const std::string& from = settings["from"].text();
  const Value name = settings["slot"];
  for (const Object& sort : from_.sorts) {
    if (is_floor() ? sort.type == "room" : from_.listing.has_value()) kinds_.push_back(sort.name());
  }
  if (!is_floor()) {
    if (!from_.listing) kinds_ = from_.classes.empty() ? Names{from} : from_.classes;
    slot_ = equal_ignoring_case(name.text(), "enemies") ? 0 : 1;
    return;
  }
  slot_ = name.index_in(from_.claimable, name.text(), "slot");
  if (const auto rival = builder.claim(lowercase(from + '\n' + name.text()))) {
    name.fail("\"{}\" fills the slot \"{}\" too; add another to the \"slots\" of \"{}\"", *rival,
              name.text(), from);
  }
}

Names Stock::room_kinds(const Value& owner) const {
  if (!owner.has("rooms")) return kinds_;
  Names kinds;
  for (const std::string& name : owner["rooms"].names())
    kinds.push_back(kinds_[owner["rooms"].index_in(kinds_, name, "kind of room")]);
  return kinds;
}

Layer Stock::add_layer(const Filler& fill, Objects sorts, StageBuilder& builder,
                       const std::vector<PassId>& lookups) const {
  const std::vector<PassId> all = lookups + lookups_of(builder.mask());
  Layer layer = is_floor()      ? add_floor_layer(fill, lookups, builder)
                : from_.listing ? add_site_layer(fill, all, builder)
                                : add_square_layer(fill, all, builder);
  layer.sorts = std::move(sorts);
  return layer;
}

/// It lists the objects of the whole floor, whatever the job's area.
Layer Stock::add_floor_layer(const Filler& fill, const std::vector<PassId>& lookups,
                             StageBuilder& builder) const {
  const auto fill_and_draw = [fill, slot = slot_](const Job& job) {
    const Product& floor = *job.inputs[0];
    const Interior& interior = interior_of(floor);
    if (interior.is_endless) {
      for (const Room& room : interior.rooms)
        job.objects = std::move(job.objects) + fill_alone(fill, room, slot, job.survey);
    } else {
      const Cell entrance = std::ranges::find(floor.objects, "entrance", &Object::type)->cell;
      job.objects = fill(
          {interior.rooms, slot, job.seed, job.run_seed, job.floor.value(), entrance, job.survey});
    }
    draw_objects(job);
  };
  return {LayerType::Objects, builder.add({.reads = {{from_.pass}},
                                           .compute = fill_and_draw,
                                           .makes_objects = true,
                                           .reads_floor = true,
                                           .lookups = lookups})};
}

Layer Stock::add_site_layer(const Filler& fill, const std::vector<PassId>& lookups,
                            StageBuilder& builder) const {
  const auto find = [fill, *this, mask = builder.mask()](const Survey& survey, Subject site) {
    const Cell centre{site[0], site[1]};
    const auto is_near = [&](Cell cell) {
      return cell != centre && squared_distance(cell, centre) <= std::int64_t{radius_} * radius_;
    };
    return fill_open_room(fill, kinds_[site[2]], square_around(centre, radius_), is_near, slot_,
                          mask, survey);
  };
  const auto hauls = add_finder(lookups, find, builder, true);
  const auto list = [hauls, *this](const Survey& survey, Rect area) {
    Objects found;
    for (const Object& site : survey.objects(from_.pass, area.padded(radius_))) {
      const auto haul =
          hauls(survey, {site.cell.x, site.cell.y, find_name(kinds_, site.name()).value_or(0)});
      for (const Object& object : *haul) {
        if (!area.contains(object.cell)) continue;
        found.push_back(object);
        if (const std::string* id = site.text_of("id")) found.back().properties["near"] = *id;
      }
    }
    return found;
  };
  return open_layer({from_.pass, hauls.pass}, list,
                    from_.listing.value().scattered(usual_haul, radius_, 1), builder);
}

/// A chance cell of each square says which class its room has, so that each class gets objects in
/// proportion to its area.
Layer Stock::add_square_layer(const Filler& fill, const std::vector<PassId>& lookups,
                              StageBuilder& builder) const {
  const PassId source =
      from_.type == LayerType::Objects ? add_covered_cells({from_, {}}, builder) : from_.pass;
  const BlockGrid squares{square_};
  const auto find = [fill, *this, source, squares, mask = builder.mask()](const Survey& survey,
                                                                          Subject square) {
    const Rect box = squares.cells_of({square[0], square[1]});
    const Cells cells = survey.sample(source, box);
    const auto kind_at = [&](Cell cell) -> int {
      return from_.classes.empty() ? cells(cell.x, cell.y) != 0 : cells(cell.x, cell.y);
    };
    Stream stream(cell_value(label(survey.seed, "kind"), box.x, box.y));
    const Cell chosen{box.x + static_cast<int>(stream.below(square_)),
                      box.y + static_cast<int>(stream.below(square_))};
    const int kind = kind_at(chosen);
    if (kind == 0 || (mask && survey.sample(*mask, square_around(chosen, 0)).values()[0] == 0))
      return Objects{};
    return fill_open_room(
        fill, kinds_[kind - 1], box, [&](Cell cell) { return kind_at(cell) == kind; }, slot_, mask,
        survey);
  };
  const auto hauls = add_finder(lookups + std::vector{source}, find, builder, true);
  const auto list = [hauls, squares](const Survey& survey, Rect area) {
    Objects found;
    for_each_in(squares.blocks_over(area), [&](int x, int y) {
      const auto haul = hauls(survey, {x, y});
      std::ranges::copy_if(*haul, std::back_inserter(found),
                           [&](const Object& object) { return area.contains(object.cell); });
    });
    return found;
  };
  return open_layer({hauls.pass}, list, {1, square_ * square_ / usual_haul}, builder);
}

}  // namespace seedmap
