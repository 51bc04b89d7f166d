// seedmap for C++20: the cells that the command line gives, inside a running game.
//
// Any thread may call any function, but a Stream belongs to one at a time. Text is UTF-8. Nothing
// here prints or exits. docs/library.md has examples.
#pragma once

#if __cplusplus < 202002L && !defined(_MSC_VER)
#error "seedmap.hpp needs C++20, such as -std=c++20; seedmap.h does not"
#endif

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "seedmap/export.h"

namespace seedmap::api {

/// Bad input. The message says where, what, and what to do.
struct SEEDMAP_API Error : std::runtime_error {
  using runtime_error::runtime_error;
};

/// As `--seed`, `--code` and `--phrase` read their text.
SEEDMAP_API std::uint32_t seed_from_number(std::string_view digits);
SEEDMAP_API std::uint32_t seed_from_code(std::string_view code);
SEEDMAP_API std::uint32_t seed_from_phrase(std::string_view phrase);

/// The seven characters that `seed_from_code` reads, for a player to pass on.
SEEDMAP_API std::string code_from_seed(std::uint32_t seed);

/// What `--code` says of a code that is past 32 bits and wraps round; empty for any other.
SEEDMAP_API std::string code_notice(std::string_view code);

/// What selects one world of a source, and one moment of it.
struct Key {
  std::uint32_t seed = 0;
  std::uint32_t tick = 0;
  /// From 1. With 0 there is none, as without `--floor`.
  std::int32_t floor = 0;
};

struct Options {
  /// Bytes by path. They stand in for the files on disk.
  std::map<std::string, std::string> files{};
  /// As `--set` and `--accept-changes`.
  std::vector<std::string> set{};
  bool accept_changes = false;
  /// For the work that neighbouring windows share, in all worlds of the source together.
  std::size_t cache_bytes = std::size_t{32} << 20;
  /// As `--params`: where the parameter file of a manifest or a save lies now, unless it is empty.
  std::string params{};
  /// Stands in for the disk, as in a game's archive: gives the bytes of a file that `files` lacks,
  /// or nothing if there is none. It is called only while the source is being opened.
  std::function<std::optional<std::string>(const std::string& path)> read{};
};

struct Tile {
  std::string tileset;
  std::string name;
  int index = 0;
  /// Quarter turns anticlockwise, plus 4 if it is then mirrored.
  int orientation = 0;
  std::vector<std::string> tags{};
  /// Those at its corners and edges, each once.
  std::vector<std::string> terrains{};
};

struct Picture {
  int width = 0;
  int height = 0;
  /// Four bytes to a pixel, in row order, not premultiplied.
  std::vector<std::uint8_t> rgba{};
};

/// What one cell shows, for a game that draws the cells itself.
struct Sprite {
  /// Of no size if the cell shows nothing.
  Picture picture{};
  /// From the top left corner of the cell to that of the picture, in the art's pixels.
  int x = 0;
  int y = 0;
};

/// A loaded parameter file with its art. Copies share it.
class SEEDMAP_API Source {
 public:
  /// `name` is a parameter file, a preset, a manifest or a save.
  explicit Source(const std::string& name, Options options = {});

  /// Only a manifest or a save has one.
  std::optional<Key> recorded_key() const;
  int chunk_side() const;
  /// By its id, as a layer's cells have it.
  Tile tile(int id) const;
  /// What `World::edit` calls a value of the layer's cells: "props/oak", "water" or "none".
  std::string value_name(const std::string& layer, std::int32_t value) const;
  /// How map.png draws a value of the layer's cells, before the layer's own offset and tint.
  Sprite sprite(const std::string& layer, std::int32_t value) const;
  /// As JSON: its name, sizes, layers and tiles, and as warnings all that the command line would
  /// say on opening it. `origins` has the place of each tile that came from a Godot TileSet, by its
  /// id: "FILE[::SUBRESOURCE]#SOURCE:X,Y:ALTERNATIVE+X,Y". The last pair is the cell of a large
  /// tile. `parts` says by id what a tile was pieced together from: for each `tile`, what lies
  /// within an `outline` after a `shift`, in pixels from the picture's top left corner.
  std::string describe() const;

 private:
  friend class World;
  friend class Map;
  struct State;
  std::shared_ptr<State> state_;
};

struct Window {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
};

struct Object {
  std::string type;
  /// In world cells.
  Window place;
  /// The id of its picture, or 0.
  int tile = 0;
  /// True, false and decimals, which only a drawn map or an edit can bring, are text here.
  std::map<std::string, std::variant<std::int64_t, std::string>> properties{};
};

using Property = std::variant<std::int64_t, std::string, bool, double>;

/// An `Object` whose properties all have their own types.
struct TypedObject {
  std::string type;
  Window place;
  int tile = 0;
  std::map<std::string, Property> properties{};
};

/// One window of a world, as it was when it was asked for. Copies share it.
class SEEDMAP_API Map {
 public:
  Window window() const;
  /// Bottom first.
  std::vector<std::string> layers() const;
  /// In row order, with the numbers of map.json. A layer of objects gives their tiles.
  std::vector<std::int32_t> cells(const std::string& layer) const;
  std::vector<Object> objects(const std::string& layer) const;
  std::vector<TypedObject> typed_objects(const std::string& layer) const;
  /// In the order of `objects`. An id is the same in every window, and stays with its object when a
  /// change to the rules moves that.
  std::vector<std::string> object_ids(const std::string& layer) const;
  /// As map.png, with `scale` pixels to a cell.
  Picture picture(int scale) const;

 private:
  friend class World;
  struct State;
  explicit Map(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  std::shared_ptr<const State> state_;
};

struct Stream;

/// One run: a source, a key, the player's edits on every floor, and what the game keeps with them.
/// Copies share it.
class SEEDMAP_API World {
 public:
  World(const Source& source, Key key);
  /// With the recorded key of a manifest or a save.
  explicit World(const Source& source);

  Key key() const;
  void set_tick(std::uint32_t tick);
  /// Each floor keeps its own edits.
  void set_floor(std::int32_t floor);

  Map window(Window cells) const;
  Map chunk(std::int32_t x, std::int32_t y) const;

  /// As `seedmap locate`: up to `limit` sites of a layer, nearest to the cell first. An empty
  /// `type` takes any.
  std::vector<TypedObject> locate(const std::string& layer, std::int32_t x, std::int32_t y,
                                  const std::string& type = "", std::int32_t limit = 1) const;

  /// `value` is a tile, terrain, class, level or object, or "none".
  void edit(const std::string& layer, std::int32_t x, std::int32_t y, const std::string& value);
  /// Removes objects of a cell for good. `which` is an id, a name or a type; empty takes them all.
  void take(const std::string& layer, std::int32_t x, std::int32_t y,
            const std::string& which = "");
  void set_property(const std::string& layer, std::int32_t x, std::int32_t y,
                    const std::string& which, const std::string& key, const Property& value);

  /// Picks up to `offer` different items from a table of a `loot` stage, as it is on this floor,
  /// with their counts, prices and looks. It spends one draw. A pick of `none` gives no item.
  std::vector<TypedObject> roll_loot(const std::string& stage, const std::string& table,
                                     Stream& stream, std::int32_t offer = 1) const;

  /// As `set_stream` left it, or else `Stream{seed}.labelled(label)`.
  Stream stream(const std::string& label) const;
  void set_stream(const std::string& label, const Stream& stream);
  /// The game's own JSON, without blanks and with sorted keys; "null" until it is set.
  std::string game() const;
  void set_game(std::string_view json);

  /// The text of a save file that is to lie in `folder`. The first call generates the source's
  /// window on each floor that has edits, and later ones only what is new.
  std::string save(const std::string& folder = ".") const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

/// Random numbers for gameplay, equal to those of `seedmap rng`. To restore a stream, keep its two
/// numbers.
struct SEEDMAP_API Stream {
  std::uint32_t seed = 0;
  std::uint32_t position = 0;

  /// A stream of its own for one purpose, from position 0.
  Stream labelled(std::string_view label) const;

  std::uint32_t next();
  /// Both ends are included.
  std::int32_t integer(std::int32_t low, std::int32_t high);
  bool chance(double probability);
  /// An index below `count`.
  std::uint32_t pick(std::uint32_t count);
  std::uint32_t weighted_pick(std::span<const double> weights);
  /// Such as "2d6+1".
  std::int32_t roll(std::string_view dice);

  template <class Items>
  void shuffle(Items&& items) {
    for (auto left = static_cast<std::uint32_t>(std::size(items)); left > 1; --left) {
      using std::swap;
      swap(items[left - 1], items[pick(left)]);
    }
  }
};

}  // namespace seedmap::api
