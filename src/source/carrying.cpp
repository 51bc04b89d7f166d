#include "source/carrying.h"

#include "records/layer_prints.h"
#include "source/new_names.h"
#include "source/old_names.h"
#include "world/object_ids.h"

namespace seedmap {
namespace {

std::string floor_prefix(int floor) { return floor == 0 ? "" : fmt::format("floor {}: ", floor); }

/// Gathers the cells of which the same is said into one sentence.
class Findings {
 public:
  void add(const std::string& layer, const std::string& finding, Cell cell) {
    cells_[{layer, finding}].push_back(fmt::format("{},{}", cell.x, cell.y));
  }

  Names sentences(int floor) const {
    Names all;
    all.reserve(cells_.size());
    for (const auto& [finding, cells] : cells_)
      all.push_back(fmt::format("{}{} at {}: {}", floor_prefix(floor), finding.first,
                                join(cells, " "), finding.second));
    return all;
  }

 private:
  std::map<std::pair<std::string, std::string>, Names> cells_;
};

std::string in_words(const std::string& met) {
  return met == "none" ? "nothing" : join(ids_met(met), " and ");
}

const std::string* name_at(const CellNames& names, const std::string& layer, Cell cell) {
  const auto cells = names.find(layer);
  if (cells == names.end()) return nullptr;
  const auto found = cells->second.find(cell);
  return found == cells->second.end() ? nullptr : &found->second;
}

/// Which of the alike objects of today is the one that `id` was among those of before. What lay in
/// a cell and still lies there is the same object, and the others keep their order.
std::optional<Sighting> counterpart(const std::string& id, const std::vector<Sighting>& before,
                                    std::vector<Sighting> now) {
  std::size_t moved_earlier = 0;
  bool is_passed = false;
  for (const Sighting& old : before) {
    const auto stayed = std::ranges::find(now, old.cell, &Sighting::cell);
    if (stayed != now.end() && old.id == id) return *stayed;
    is_passed |= old.id == id;
    if (stayed != now.end()) {
      now.erase(stayed);
    } else if (!is_passed) {
      ++moved_earlier;
    }
  }
  return moved_earlier < now.size() ? std::optional(now[moved_earlier]) : std::nullopt;
}

class FloorCarrier {
 public:
  FloorCarrier(const Recipe& recipe, const World& bare, Baseline baseline, NewNames& names)
      : recipe_(recipe),
        bare_(bare),
        baseline_(std::move(baseline)),
        names_(names),
        finder_(recipe, bare) {}

  void carry(const Edits& edits, Carried& carried) {
    for (const auto& [layer, cells] : edits.cells) {
      for (const auto& [cell, name] : cells) carry_name(layer, cell, name);
    }
    if (overlay_.size() <= max_met_edits) compare(edits.cells);
    for (const auto& [layer, cells] : edits.objects) {
      for (const auto& [cell, objects] : cells) {
        for (const auto& [id, edit] : objects) carry_object(layer, {cell, id}, edit);
      }
    }
    const int floor = bare_.floor.value_or(0);
    carried.differences = carried.differences + differences_.sentences(floor);
    carried.remarks = carried.remarks + remarks_.sentences(floor);
    if (overlay_.size() > 0) carried.floors[floor] = std::move(overlay_);
  }

 private:
  const Layer& layer_of(int stage) const { return recipe_.graph.stages[stage].layer; }

  std::string name_of_value(int stage, std::uint16_t value) const {
    return value_name(layer_of(stage), recipe_.catalog, value);
  }

  void carry_name(const std::string& layer, Cell cell, const std::string& name) {
    const std::optional<int> stage = names_.stage(layer);
    const auto value = stage ? names_.value(*stage, name) : std::nullopt;
    if (!stage || !value) {
      return differences_.add(
          layer,
          fmt::format(R"(the edit "{}" is dropped, since there is no "{}" now; if that has a )"
                      R"(new name, give it with --rename, or in the file's "renamed")",
                      name, stage ? name : layer),
          cell);
    }
    overlay_.set(*stage, cell, *value);
    if (const std::string now = name_of_value(*stage, *value); now != name)
      remarks_.add(layer, fmt::format(R"(the edit "{}" is now called "{}")", name, now), cell);
  }

  void compare(const CellNames& edits) {
    const CellNames meeting = what_edits_meet(recipe_, bare_, overlay_);
    for (const auto& [layer, cells] : edits) {
      const std::optional<int> stage = names_.stage(layer);
      if (!stage) continue;
      for (const auto& [cell, name] : cells) {
        const std::string* now = name_at(meeting, recipe_.graph.stages[*stage].name, cell);
        const std::string* was = name_at(baseline_.met, layer, cell);
        if (!now) continue;
        if (!was) {
          remarks_.add(layer,
                       fmt::format(R"(the edit "{}" now meets {}; what it met is not recorded)",
                                   name, in_words(*now)),
                       cell);
        } else if (layer_of(*stage).type == LayerType::Objects) {
          compare_objects(layer, *stage, cell, name, {*was, *now});
        } else if (names_.value(*stage, *was) != names_.value(*stage, *now)) {
          tell_of_meeting(layer, cell, name, {*was, *now});
        }
      }
    }
  }

  struct Meeting {
    const std::string& was;
    const std::string& now;
  };

  void tell_of_meeting(const std::string& layer, Cell cell, const std::string& name,
                       Meeting meeting, std::string_view outcome = "") {
    differences_.add(layer,
                     fmt::format(R"(the edit "{}" met {}, and now meets {}{})", name,
                                 in_words(meeting.was), in_words(meeting.now), outcome),
                     cell);
  }

  /// What the edit removed stays removed, wherever it lies now.
  void compare_objects(const std::string& layer, int stage, Cell cell, const std::string& name,
                       Meeting meeting) {
    if (meeting.was == meeting.now) return;
    const Names removed = ids_met(meeting.was);
    Names stayed;
    for (const std::string& id : removed) {
      if (const auto found = find(layer, stage, {cell, id}); found && found->cell == cell)
        stayed.push_back(found->id);
    }
    if (stayed.size() == removed.size() && stayed.size() == ids_met(meeting.now).size()) return;
    const bool only_cleared = names_.value(stage, name) == 0;
    if (only_cleared) overlay_.unset(stage, cell);
    if (meeting.now != "none")
      tell_of_meeting(layer, cell, name, meeting,
                      only_cleared ? "; only what it met is taken" : "");
    for (const std::string& id : removed) carry_object(layer, {cell, id}, {.is_taken = true});
  }

  void carry_object(const std::string& layer, const Sighting& old, const ObjectEdit& edit) {
    const std::optional<int> stage = names_.stage(layer);
    const std::optional<Sighting> found = stage && layer_of(*stage).type == LayerType::Objects
                                              ? find(layer, *stage, old)
                                              : std::nullopt;
    const char* done = edit.is_taken ? "taken" : "changed";
    if (!stage || !found) {
      return differences_.add(layer, fmt::format("{} was {}, and is no longer there", old.id, done),
                              old.cell);
    }
    const ObjectEdit carried = with_new_picture(edit, layer, old);
    if (!carried.is_taken && carried.properties.empty()) return;
    overlay_.edit_object(*stage, found->cell, found->id, carried);
    if (found->cell == old.cell) return;
    differences_.add(layer,
                     fmt::format("{} has moved to {},{}, and stays {}", old.id, found->cell.x,
                                 found->cell.y, done),
                     old.cell);
  }

  ObjectEdit with_new_picture(ObjectEdit edit, const std::string& layer, const Sighting& old) {
    const auto picture = edit.properties.find(picture_key);
    if (picture == edit.properties.end()) return edit;
    const std::string was = property_text(picture->second);
    if (const std::optional<std::string> now = names_.tile(was)) {
      picture->second = *now;
    } else {
      differences_.add(
          layer,
          fmt::format(R"({} gets its own picture back, since there is no "{}" now)", old.id, was),
          old.cell);
      edit.properties.erase(picture);
    }
    return edit;
  }

  std::optional<Sighting> find(const std::string& layer, int stage, const Sighting& old) {
    if (is_placed_id(old.id)) return find_placed(stage, old.cell);
    const ObjectCells& before = baseline_.alike[layer];
    for (const std::string& id : names_.ids(old.id)) {
      const std::vector<Sighting> now = finder_.alike(stage, {old.cell, id});
      if (now.empty()) continue;
      if (before.contains(old.id)) return counterpart(old.id, alike_among(before, old.id), now);
      const auto same = std::ranges::find(now, id, &Sighting::id);
      if (same != now.end()) return *same;
    }
    return std::nullopt;
  }

  std::optional<Sighting> find_placed(int stage, Cell cell) const {
    const Overlay::Values& values = overlay_.values_of(stage);
    const auto value = values.find(cell);
    if (value == values.end() || value->second == 0) return std::nullopt;
    Object object = layer_of(stage).sorts[value->second - 1];
    object.cell = cell;
    return Sighting{cell, placed_id(object)};
  }

  const Recipe& recipe_;
  World bare_;
  Baseline baseline_;
  NewNames& names_;
  ObjectFinder finder_;
  Overlay overlay_;
  Findings differences_;
  Findings remarks_;
};

std::string change_text(const Names& layers, const Names& floors) {
  const std::string where =
      floors == Names{"0"}
          ? ""
          : fmt::format("floor{} {}: ", floors.size() > 1 ? "s" : "", abridged(floors));
  return layers.size() == 1
             ? fmt::format("{}the layer {} is not as it was", where, layers[0])
             : fmt::format("{}the layers {} are not as they were", where, abridged(layers));
}

/// What was recorded is made however long it takes.
World recorded_floor(const Provenance& recorded, int floor) {
  World world(recorded.key);
  world.is_recorded = true;
  return bare_floor(world, floor);
}

}  // namespace

Carried carry_edits(const Provenance& recorded, const Baselines& baselines, const Recipe& recipe) {
  NewNames names(recipe, baselines.tile_places);
  Carried carried;
  for (const auto& [floor, edits] : recorded.edits) {
    const auto baseline = baselines.floors.find(floor);
    FloorCarrier(recipe, recorded_floor(recorded, floor),
                 baseline == baselines.floors.end() ? Baseline{} : baseline->second, names)
        .carry(edits, carried);
  }
  return carried;
}

Names changed_layers(const Provenance& recorded, const Baselines& baselines, const Recipe& recipe) {
  const NewNames names(recipe, {});
  std::map<Names, Names> floors_by_layers;
  for (const auto& [floor, baseline] : baselines.floors) {
    Names changed;
    const World bare = recorded_floor(recorded, floor);
    const LayerPrints now = layer_prints(recipe, bare, baselines.window);
    std::optional<Map> map;
    for (const auto& [layer, prints] : baseline.layers) {
      const std::optional<int> stage = names.stage(layer);
      const auto found = stage ? now.find(recipe.graph.stages[*stage].name) : now.end();
      if (found != now.end() && (found->second[0] == prints[0] || found->second[1] == prints[1]))
        continue;
      if (found != now.end() && !recipe.renamed.empty()) {
        if (!map) map = printed_map(recipe, bare, baselines.window);
        const auto same = std::ranges::find(map->layers, found->first,
                                            [](const MapLayer& each) { return each.stage->name; });
        if (was_only_renamed(*same, recipe, prints[1])) continue;
      }
      changed.push_back(json_string(layer));
    }
    if (!changed.empty()) floors_by_layers[changed].push_back(std::to_string(floor));
  }
  Names changes;
  for (const auto& [layers, floors] : floors_by_layers)
    changes.push_back(change_text(layers, floors));
  std::ranges::sort(changes);
  return changes;
}

}  // namespace seedmap
