#include "jobs/init/drawn/pieces.h"

#include "core/error.h"
#include "core/file_names.h"

namespace seedmap::init {
namespace {

constexpr std::size_t most_pieces = 128;

/// A thing's stacks, in row order.
struct Content {
  int width;
  std::vector<Stack> stacks;
  auto operator<=>(const Content&) const = default;
};

std::string sort_of(const Content& content, const PieceMark* mark, const Stacks& stacks,
                    const Catalog& catalog) {
  for (const char* sort : {"house", "tree"}) {
    if (mark && lowercase(mark->name).find(sort) != std::string::npos) return sort;
  }
  std::int64_t drawn = 0;
  std::int64_t green = 0;
  for (const Stack& stack : content.stacks) {
    const TileId tile = topmost_tile(stacks, stack);
    for (const Rgba pixel : tile == 0 ? std::vector<Rgba>{} : catalog.tile(tile).picture.pixels()) {
      drawn += pixel.alpha >= 224;
      green += pixel.alpha >= 224 && pixel.green > pixel.red && pixel.green > pixel.blue;
    }
  }
  if (5 * green >= 2 * drawn) return "tree";
  const std::int64_t cell = stacks.cell.size.area();
  return 2 * drawn >= 5 * cell && 5 * drawn >= 3 * cell * std::ssize(content.stacks) ? "house"
                                                                                     : "prop";
}

void add_cover(Grid<int>& cover, Rect box, int change) {
  for_each_in(box.overlap(cover.rect()), [&](int x, int y) { cover(x, y) += change; });
}

int cover_in(const Grid<int>& cover, Rect box) {
  int sum = 0;
  for_each_in(box.overlap(cover.rect()), [&](int x, int y) { sum += cover(x, y); });
  return sum;
}

class Lifter {
 public:
  explicit Lifter(Drawings& drawings)
      : drawings_(drawings), stacks_(drawings.stacks), looks_(stacks_, drawings.catalog) {
    lifted_.site_layer = static_cast<int>(stacks_.layers.size());
    if (lifted_.site_layer == max_stack_height)
      refuse("there are {0} layers, and the cloth needs one more for its sites; the limit is {0}",
             max_stack_height);
    std::string name = "sites";
    while (find_layer(stacks_.layers, name) < lifted_.site_layer) name += '_';
    for (int sheet = 0; sheet < std::ssize(stacks_.sheets); ++sheet)
      things_ = std::move(things_) + find_things(drawings, looks_, sheet);
    for (const Grid<int>& sheet : stacks_.sheets) {
      taken_.emplace_back(sheet.rect(), 0);
      alike_.emplace_back(sheet.rect(), 0);
    }
    stacks_.layers.push_back({name, {}, true});
    stacks_.is_scenery.push_back(false);
    for (Stack& stack : stacks_.stacks) stack.tiles.push_back(0);
    lifted_.bare = stacks_.stacks;
  }

  LiftedPieces lift() {
    std::map<Content, std::vector<const Thing*>> alike;
    for (const Thing& thing : things_) alike[content_of(thing)].push_back(&thing);
    std::vector<const decltype(alike)::value_type*> sorts;
    sorts.reserve(alike.size());
    for (const auto& entry : alike) sorts.push_back(&entry);
    // What was marked goes first, and then what covers most.
    std::ranges::stable_sort(sorts, {}, [](const auto* entry) {
      return std::pair(!entry->second.front()->mark,
                       -entry->second.front()->box.area() * std::ssize(entry->second));
    });
    sorts.resize(std::min(sorts.size(), most_pieces));
    for (const auto* entry : sorts) add_piece(entry->first, entry->second);
    return std::move(lifted_);
  }

 private:
  /// An object belongs to a thing if it lies within its box, and is no picture of its own. A
  /// certain mark takes those too, unless they are parts of a larger one.
  bool belongs(int number, Cell cell, const Thing& thing) const {
    const Object& object = stacks_.objects[number].object;
    const Rect cells{cell.x, cell.y, object.size.width, object.size.height};
    return (object.tile == 0 || (thing.is_certain() && !looks_.has_partner(object.tile))) &&
           thing.box.overlap(cells) == cells;
  }

  /// The cells that it has a tile in also give it their collision and their objects. Under a
  /// certain mark all cells give their objects.
  Content content_of(const Thing& thing) const {
    const Rect box = thing.box;
    Content content{box.width,
                    std::vector(box.area(), Stack{std::vector<TileId>(stacks_.layers.size())})};
    Grid<bool> has_tile(box, false);
    for (const auto [cell, layer] : thing.parts) {
      const Stack& drawn = stacks_.stacks[stacks_.sheets[thing.sheet](cell.x, cell.y)];
      Stack& own = content.stacks[(cell.y - box.y) * box.width + cell.x - box.x];
      for (int each = 0; each < std::ssize(own.tiles); ++each) {
        if (each == layer || !stacks_.is_scenery[each]) own.tiles[each] = drawn.tiles[each];
      }
      has_tile(cell.x, cell.y) = true;
    }
    for_each_in(box, [&, own = content.stacks.begin()](int x, int y) mutable {
      std::vector<int>& objects = own++->objects;
      const int drawn = stacks_.sheets[thing.sheet](x, y);
      if (drawn == no_stack || !(has_tile(x, y) || thing.is_certain())) return;
      objects = stacks_.stacks[drawn].objects;
      std::erase_if(objects, [&](int number) { return !belongs(number, {x, y}, thing); });
    });
    return content;
  }

  bool stands_free(const Thing& thing) const {
    // One large tile needs no site to stay whole.
    if (thing.box.area() == 1 || cover_in(taken_[thing.sheet], thing.box) > 0) return false;
    return thing.mark || cover_in(alike_[thing.sheet], thing.box.padded(1)) == thing.box.area();
  }

  int add_stack(const Stack& whole, const Stack& bare) {
    return number_stack(whole, bare, added_, stacks_, lifted_);
  }

  void take_out(const Thing& thing, const Content& content, int site) {
    for_each_in(thing.box, [&, own = content.stacks.begin()](int x, int y) mutable {
      const Stack& taken = *own++;
      int& number = stacks_.sheets[thing.sheet](x, y);
      if (number == no_stack) return;
      Stack whole = stacks_.stacks[number];
      Stack bare = lifted_.bare[number];
      const auto lowest = std::ranges::find_if(whole.tiles, [](TileId tile) { return tile != 0; }) -
                          whole.tiles.begin();
      for (int layer = 0; layer < std::ssize(bare.tiles); ++layer) {
        if (taken.tiles[layer] != 0) bare.tiles[layer] = layer == lowest ? thing.ground : 0;
      }
      std::erase_if(bare.objects,
                    [&](int object) { return std::ranges::count(taken.objects, object) > 0; });
      if (x == thing.box.x && y == thing.box.y) {
        whole.objects.insert(whole.objects.begin(), site);
        bare.objects.insert(bare.objects.begin(), site);
      }
      number = add_stack(whole, bare);
    });
    add_cover(taken_[thing.sheet], thing.box, 1);
  }

  std::string name_for(const std::string& sort, const PieceMark* mark) {
    const bool is_named = mark && !mark->name.empty();
    const std::string plain = is_named ? file_stems({mark->name})[0] : sort;
    std::string name = is_named ? plain : plain + "-1";
    for (int number = 2; find_name(names_, name); ++number)
      name = fmt::format("{}-{}", plain, number);
    return names_.emplace_back(name);
  }

  void add_piece(const Content& content, const std::vector<const Thing*>& alike) {
    const std::string sort = sort_of(content, alike.front()->mark, stacks_, drawings_.catalog);
    const Size size = alike.front()->box.size();
    const int site = static_cast<int>(stacks_.objects.size());
    bool has_sites = false;
    for (const Thing* thing : alike) add_cover(alike_[thing->sheet], thing->box, 1);
    for (const Thing* thing : alike) {
      if (!stands_free(*thing)) continue;
      take_out(*thing, content, site);
      has_sites = true;
    }
    for (const Thing* thing : alike) add_cover(alike_[thing->sheet], thing->box, -1);
    if (!has_sites && (sort == "prop" || (alike.size() < 3 && size.area() > 1))) return;
    LiftedPiece& piece = lifted_.pieces.emplace_back(LiftedPiece{
        sort, name_for(sort, alike.front()->mark), Grid<int>({0, 0, size.width, size.height})});
    std::ranges::transform(content.stacks, piece.stacks.values().begin(),
                           [&](const Stack& stack) { return add_stack(stack, stack); });
    if (!has_sites) return;
    piece.site = site;
    stacks_.objects.push_back({lifted_.site_layer, {piece.name, {}, 0, size}, false, true});
  }

  const Drawings& drawings_;
  Stacks& stacks_;
  TileLooks looks_;
  std::vector<Thing> things_;
  /// By sheet, how many boxes cover each cell: of the things that were lifted, and of the sort at
  /// hand.
  std::vector<Grid<int>> taken_;
  std::vector<Grid<int>> alike_;
  StackNumbers added_;
  Names names_;
  LiftedPieces lifted_{};
};

}  // namespace

int number_stack(const Stack& whole, const Stack& bare, StackNumbers& numbers, Stacks& stacks,
                 LiftedPieces& lifted) {
  const auto [entry, is_new] = numbers.try_emplace({whole, bare}, stacks.stacks.size());
  if (is_new) {
    stacks.stacks.push_back(whole);
    lifted.bare.push_back(bare);
  }
  return entry->second;
}

LiftedPieces lift_pieces(Drawings& drawings) { return Lifter(drawings).lift(); }

}  // namespace seedmap::init
