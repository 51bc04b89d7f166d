#include "stages/plans/floor_plan.h"

#include "stages/findings.h"

namespace seedmap::plans {
namespace {

Lock read_lock(const std::string& name, ObjectTiles& tiles) {
  const std::string prefix = name.empty() ? "" : name + ' ';
  Lock lock{
      std::array{
          Object{"door", {}, tiles.of({prefix + "door", "door"})},
          Object{
              "door", {}, tiles.of({prefix + "door side", prefix + "door", "door side", "door"})}},
      Object{"key", {}, tiles.of({prefix + "key", "key"})}};
  if (name.empty()) return lock;
  for (Object* object : {&lock.doors[0], &lock.doors[1], &lock.key})
    object->properties["lock"] = name;
  return lock;
}

void deliver(const Cells& cells, Objects objects, Interior interior, const Job& job) {
  job.out.copy(cells, job.area);
  job.objects = std::move(objects);
  job.attachment = attached(std::move(interior));
}

/// The floor is a finding, so that its review need not make it a second time.
void add_review(const FloorMaking& making, Pass& pass, StageBuilder& builder) {
  const auto find = [make = making.make](const Survey& survey, Subject) {
    auto floor = std::make_shared<const FloorPlan>(make(survey));
    constexpr std::size_t per_cell = 16;
    const std::size_t bytes = floor->cells.values().size() * per_cell;
    return Attachment{std::move(floor), bytes};
  };
  const Finder<FloorPlan> finder{builder.add(
      {.reads = {}, .compute = {}, .reads_floor = true, .lookups = making.lookups, .find = find})};
  pass.lookups = {finder.pass};
  pass.compute = [finder](const Job& job) {
    const auto floor = finder(job.survey, {});
    deliver(floor->cells, floor->objects, floor->interior, job);
  };
  pass.review = [finder, bounds = pass.bounds.value()](const Survey& survey, Rect area) {
    return area.overlap(bounds).empty() ? Names{} : finder(survey, {})->shortfalls;
  };
}

}  // namespace

Grid<bool> walkable_cells(const Cells& plan) {
  Grid<bool> open(plan.rect());
  std::ranges::transform(plan.values(), open.values().begin(), is_walkable);
  return open;
}

Names distinct_names(const Value& list) {
  Names names;
  for (const Value& item : list.items()) {
    if (item.text().empty() || find_name(names, item.text()))
      item.fail("each needs a name of its own");
    names.push_back(item.text());
  }
  return names;
}

Grid<bool> FloorPlan::cells_with_objects() const {
  Grid<bool> taken(cells.rect(), false);
  for (const Object& object : objects) taken(object.cell.x, object.cell.y) = true;
  return taken;
}

Grid<bool> FloorPlan::furnished_cells() const {
  Grid<bool> furnished = cells_with_objects();
  for (const LaidDecor& laid : interior.decor) {
    const Cells& furniture = laid.decor->furniture;
    for_each_in(furniture.rect(), [&](int x, int y) {
      const Cell cell{laid.corner.x + x, laid.corner.y + y};
      if (furniture(x, y) != 0 && cells.rect().contains(cell)) furnished(cell.x, cell.y) = true;
    });
  }
  return furnished;
}

void FloorPlan::add_room(Room room, const std::vector<Cell>& free_cells, int slot_count) {
  const auto start = [&](int slot) {
    return free_cells.begin() + (std::ssize(free_cells) * slot + slot_count - 1) / slot_count;
  };
  for (int slot = 0; slot < slot_count; ++slot)
    room.slots.emplace_back(start(slot), start(slot + 1));
  const auto number = static_cast<std::int64_t>(interior.rooms.size());
  objects.push_back({"room",
                     {room.box.x, room.box.y},
                     0,
                     room.box.size(),
                     {{"distance", room.distance}, {"kind", room.kind}, {"room", number}}});
  interior.rooms.push_back(std::move(room));
}

Fittings::Fittings(const Value& settings, const Names& lock_names, ObjectTiles& tiles)
    : entrance{"entrance", {}, tiles.of({"entrance"})},
      exit{"exit", {}, tiles.of({"exit"})},
      unlocked(read_lock("", tiles)),
      slots(distinct_names(settings["slots"])) {
  for (const std::string& name : lock_names) locks.push_back(read_lock(name, tiles));
}

Objects Fittings::sorts(const Names& kinds) const {
  Objects sorts = {entrance, exit, unlocked.doors[0], unlocked.key};
  for (const Lock& lock : locks) sorts.insert(sorts.end(), {lock.doors[0], lock.key});
  for (const std::string& kind : kinds)
    sorts.push_back({.type = "room", .cell = {}, .properties = {{"kind", kind}}});
  return sorts;
}

Objects Fittings::essentials() const {
  Objects all = {entrance, exit};
  for (const Lock& lock : locks) all.insert(all.end(), {lock.doors[0], lock.key});
  return all;
}

Field size_field(int least_side) {
  return {"size", type::pair(least_side, max_side), optional,
          "The floor's cells, from 0,0. Otherwise the file's `size`."};
}

Field slots_field() {
  return {"slots", type::texts("name", 1, 8), R"(["enemies", "items"])",
          "The shares into which each room's free cells are dealt, one for each `spawn` or `loot` "
          "stage."};
}

Field locks_field() {
  return {"locks", type::texts("name", 0, max_locks), "[]",
          "A locked door and its key for each name, as far as there are corridors to lock."};
}

Field stairs_field() {
  return {"stairs", type::choice({"free", "aligned"}), R"("free")",
          "`aligned` puts each floor's entrance on the cell of the exit above it. That holds for "
          "all floors of one size, whichever stage makes them."};
}

Size floor_size(const Value& settings, const StageBuilder& builder) {
  const Size size = settings.has("size") ? settings["size"].size() : builder.usual_size();
  if (std::max(size.width, size.height) > max_side)
    settings.fail("a floor has at most {} cells a side; give this stage a \"size\"", max_side);
  return size;
}

Cell stairwell(Size size, int floor, Draw along, Draw across) {
  const auto [breadth, length] = std::minmax(size.width, size.height);
  const int margin = std::max(1, breadth / 5);
  const int inward = margin + static_cast<int>(scale_draw(along, 1 + (length - 2 * margin) / 8));
  const int first = floor % 2 == 0 ? inward : length - 1 - inward;
  const int second = margin + static_cast<int>(scale_draw(across, breadth - 2 * margin));
  return size.width >= size.height ? Cell{first, second} : Cell{second, first};
}

Stairs aligned_stairs(Size size, const Survey& survey) {
  const Seed seed = label(survey.world_seed, "stairs");
  const auto below = [&](int floor) {
    return stairwell(size, floor, cell_value(seed, floor, 0), cell_value(seed, floor, 1));
  };
  return {below(survey.floor.value() - 1), below(survey.floor.value())};
}

Layer add_floor(const FloorMaking& making, Layer plan, const Value& settings,
                StageBuilder& builder) {
  if (builder.mask()) settings["where"].fail("a floor with parts cut out could not be finished");
  const auto make_and_deliver = [make = making.make](const Job& job) {
    FloorPlan floor = make(job.survey);
    deliver(floor.cells, std::move(floor.objects), std::move(floor.interior), job);
  };
  Pass pass{.reads = {},
            .compute = make_and_deliver,
            .bounds = Rect{0, 0, making.size.width, making.size.height},
            .makes_objects = true,
            .lookups = making.lookups};
  if (making.may_fall_short) add_review(making, pass, builder);
  plan.pass = builder.add(std::move(pass));
  plan.end_in_wall(Wall);
  plan.largest_object = std::max(making.size.width, making.size.height);
  offer_objects(plan, builder);
  return plan;
}

void offer_objects(const Layer& plan, StageBuilder& builder) {
  Layer objects = add_objects_of(plan, builder);
  objects.is_on_request = true;
  builder.add_layer("objects", objects);
}

}  // namespace seedmap::plans
