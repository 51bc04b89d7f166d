// What a player has changed on one floor. Edits lie on top of the finished layers; only those of a
// layout may be seen by other stages, if the recipe retiles.
#pragma once

#include <map>

#include "world/object_list.h"
#include "world/recipe.h"

namespace seedmap {

/// For each layer's name, the name of the tile, class or level in some cells.
using CellNames = std::map<std::string, std::map<Cell, std::string>>;

/// As the key of an edit's property, it gives the object another picture, by a tile's reference.
/// The object's own property of that name is then called as in map.json.
constexpr const char* picture_key = "tile";
constexpr const char* escaped_picture_key = "own_tile";

struct ObjectEdit {
  bool is_taken = false;
  std::map<std::string, Property> properties{};
};

/// By the object's cell, and then by its id.
using ObjectEdits = std::map<Cell, std::map<std::string, ObjectEdit>>;

/// By name, as files hold them.
struct Edits {
  CellNames cells{};
  std::map<std::string, ObjectEdits> objects{};

  bool empty() const { return cells.empty() && objects.empty(); }
};

/// How edits name a value of a layer: "props/oak", "water", "40000" or "none". In a layer of
/// objects a value is one of its sorts, from 1.
std::string value_name(const Layer& layer, const Catalog& catalog, std::uint16_t value);

/// Also takes a terrain, for the first tile that it covers. Errors begin with `place`.
std::uint16_t named_value(const Layer& layer, const Catalog& catalog, const std::string& name,
                          const JsonPath& place);

/// The index of the stage. Errors name `place`.
int exported_stage(const Recipe& recipe, const std::string& name, const JsonPath& place);

/// Edits with their names looked up.
class Overlay {
 public:
  Overlay() = default;

  /// Refuses an unknown layer or tile, naming `place`.
  Overlay(const Edits& edits, const Recipe& recipe, const JsonPath& place);

  using Values = std::map<Cell, std::uint16_t>;

  /// What an earlier edit put in the cell is gone, and so are the edits to that object.
  void set(int stage, Cell cell, std::uint16_t value);
  void unset(int stage, Cell cell) { values_[stage].erase(cell); }
  /// Adds to the object's earlier edits.
  void edit_object(int stage, Cell cell, const std::string& id, const ObjectEdit& edit);

  /// By stage.
  const std::map<int, Values>& values() const { return values_; }
  const Values& values_of(int stage) const;
  const ObjectEdits& objects_of(int stage) const;
  std::size_t size() const;

  void clear(int stage, Rect area);
  Overlay within(Rect area) const;
  /// The edits of the layers of classes.
  Overlay layouts(const Recipe& recipe) const;
  /// All that can change a cell of the window.
  Overlay reaching(Rect window, const Recipe& recipe, int floor) const;

  void apply(int stage, Cells& cells) const;
  /// An edit removes the objects in its cell, and adds one unless it is "none".
  void apply(int stage, const Layer& layer, Cells& cells, ObjectList& objects) const;

  /// With the names in their usual form.
  Edits named(const Recipe& recipe) const;

 private:
  std::map<int, Values> values_;
  std::map<int, ObjectEdits> objects_;
};

}  // namespace seedmap
