// Dungeon walls in three-quarter view. Face and coping lie within the wall's own cell, so a wall
// may be one cell thick and never hides a corridor.
#include "dungeon_parts.h"
#include "sprite.h"
#include "textures.h"
#include "tilesets.h"

namespace art {
namespace {

using namespace palette;

constexpr int wall_face_height = 10;
constexpr int face_top = tile_size - wall_face_height;
constexpr int coping_width = 5;
constexpr Point brick{8, 3};

bool on_top(Blob blob, Point p) {
  return blob.covers(p) && blob.covers(p + south * wall_face_height);
}

/// Pixels from the edge of the wall's top, counted from 1 and no further than just past the coping.
int inset(Blob blob, Point p) {
  int reach = 1;
  const auto holds = [&](Point other) { return on_top(blob, other); };
  while (reach <= coping_width + 1 &&
         std::ranges::all_of(points(around(p, {reach, reach})), holds)) {
    ++reach;
  }
  return reach;
}

int coping_tone(Blob blob, Point p, Seed seed) {
  const int depth = inset(blob, p);
  const auto ends = [&](Point side) { return !on_top(blob, p + side * depth); };
  if (depth == 1) {
    return ends(south) && !ends(east) && !ends(west) ? 5 : 0;
  }
  if (depth == coping_width) {
    return 2;
  }
  const bool runs_across = ends(north) || ends(south);
  const bool runs_down = ends(east) || ends(west);
  if (runs_across != runs_down && (runs_across ? p.x : p.y) % brick.x == brick.x - 1) {
    return 3;
  }
  if (depth == 2 && (ends(north) || ends(west))) {
    return 5;
  }
  return speckle(seed, p, 14) == 0 ? 3 : 4;
}

int face_tone(Blob blob, Point p, Seed seed) {
  if (p.y == tile_size - 1 || !blob.covers(p + east) || !blob.covers(p + west)) {
    return 0;
  }
  const int course = (p.y - face_top) / brick.y;
  const int along = (p.x + (course % 2 == 0 ? 5 : 1)) % tile_size;
  const int row = (p.y - face_top) % brick.y;
  if (row == 0 || along % brick.x == 0) {
    return 1;
  }
  // The brick that spans two tiles must be the same in every variant.
  const bool dark = along < brick.x ? course == 2 : speckle(seed, {0, course}, 2) == 0;
  return row == 1 && (!dark || along % brick.x < 3) ? 3 : 2;
}

Canvas wall(const Theme& theme, Blob blob, Seed seed) {
  Canvas tile = Texture{theme.rock, Marks::stones}.draw(seed);
  for (const Point p : points(tile_area)) {
    const int depth = inset(blob, p);
    if (!on_top(blob, p)) {
      tile.put(p, theme.wall[face_tone(blob, p, seed)]);
    } else if (depth <= coping_width) {
      const int tone = coping_tone(blob, p, seed);
      const bool overgrown = theme.decay == Decay::growth && tone > 0 && ripple(seed, p, 4) > 30;
      tile.put(p, (overgrown ? lichen : theme.wall)[tone]);
    } else if (depth == coping_width + 1) {
      tile.put(p, theme.rock[0]);
    }
  }
  return tile;
}

constexpr std::string_view crack = R"(
    ...0...
    ..03...
    ..00...
    ...00..
    ..0.30.
    .03..0.
    .0.....)";

constexpr std::string_view grate = R"(
    ..444444..
    .40c00c04.
    300c00c002
    30bdbbdb02
    300c00c002
    300b00b002
    3444444442)";

constexpr std::string_view banner = R"(
    ABEEEEEEBA
    .dddddddc.
    .dcccccbb.
    .dccFccbb.
    .dcEEDcbb.
    .dccDccbb.
    .dcccccbb.
    .dccbccbb.
    .dcb~bcbb.
    .db~~.bbb.)";

constexpr std::string_view wall_torch = R"(
    ..3..
    ..43.
    .343.
    34543
    35553
    .454.
    abcba
    .aca.
    ..b..
    ..a..)";

Canvas decay_mark(const Theme& theme) {
  if (theme.decay == Decay::growth) {
    return sprite({lichen}, R"(
        .4554.4454.
        3443233.432
        .32..42..3.
        .43...3..42
        ..3..32...2
        .32...2....
        ..3........
        ..2........)");
  }
  if (theme.decay == Decay::heat) {
    return sprite({lava}, R"(
        .....1....
        .....2....
        .1234431..
        ..4....3..
        ..3....2..
        1254321...
        ...2......)");
  }
  return sprite({theme.wall, plaster}, R"(
      ..4444..
      .400003.
      400ee002
      40eeed02
      40adac02
      400dc002
      34444432)");
}

/// The long runs of wall, which are most of what a player sees, get things to look at.
void add_ornate_faces(Tileset& set, const Theme& theme, Blob blob, Dice& dice) {
  const auto add = [&](const Canvas& ornament, int top, int weight, Color light = {}) {
    Canvas tile = wall(theme, blob, dice.next());
    for (const int ring : {7, 5, 3}) {
      tile.fill_oval({7, 8}, {ring, ring}, light);
    }
    tile.paste(ornament, {(tile_size - ornament.area().width) / 2, top});
    set.add({tile, "", "face", blob.labels(theme.name), weight});
  };
  add(sprite({theme.wall}, crack), face_top + 1, 4);
  add(decay_mark(theme), face_top + (theme.decay == Decay::growth ? -1 : 1),
      theme.decay == Decay::growth ? 9 : 3);
  add(sprite({theme.wall, steel}, grate), face_top + 1, 2);
  add(sprite({theme.wall, theme.cloth, gold}, banner), face_top - 1, 2);
  add(sprite({flame, wood}, wall_torch), face_top - 2, 5, faded(flame[3], 40));
}

void add_walls(Tileset& set, const Theme& theme) {
  Dice dice(seed_of(theme.name));
  for (const Blob blob : joined_blobs()) {
    const bool face = !blob.reaches(south);
    const bool across = blob.reaches(east) && blob.reaches(west);
    const bool down = blob.reaches(north) && blob.reaches(south);
    // A straight run has rock all along one side, or is one cell thick.
    const std::size_t joins = blob.joins.count();
    const bool straight = across != down && (joins == 2 || joins == 5);
    const int variants = straight || blob.joins.all() ? 4 : 1;
    for (int i = 0; i < variants; ++i) {
      set.add({wall(theme, blob, dice.next()), "", face ? "face" : "", blob.labels(theme.name),
               face && straight ? 12 : 1});
    }
    if (face && straight) {
      add_ornate_faces(set, theme, blob, dice);
    }
  }
  set.add({wall(theme, {}, dice.next()), std::string(theme.name) + "_block", "face"});
}

}  // namespace

Tileset dungeon_walls() {
  Tileset set("dungeon_walls", "mixed");
  for (const Theme& theme : themes) {
    add_walls(set, theme);
  }
  add_theme_sets(set, "wall");
  return set;
}

}  // namespace art
