// SeedmapNativeWorld: an api::Source with one api::World of it. Once it is open, any thread may use
// it.
#include "native_class.h"

namespace seedmap::gdextension {
namespace {

using Text = const std::string&;

class Opened {
 public:
  /// With a null seed it takes the key that a save recorded.
  void open(Text name, api::Options options, const Variant& seed) {
    if (world_) throw api::Error("the world is open already");
    source_.emplace(name, std::move(options));
    world_ = seed.type() == Type::Nil ? api::World(*source_)
                                      : api::World(*source_, {seed.as<std::uint32_t>()});
  }

  api::World& world() {
    if (!world_) throw api::Error("the world is not open");
    return *world_;
  }

  const api::Source& source() {
    world();
    return *source_;
  }

 private:
  std::optional<api::Source> source_;
  std::optional<api::World> world_;
};

/// `read` is a Callable, from a path to its bytes or null.
api::Options options_of(const Variant& read, const Variant& overrides, Text parameters,
                        bool accepts_changes) {
  api::Options options{.accept_changes = accepts_changes, .params = parameters};
  for (const Variant& assignment : overrides.items())
    options.set.push_back(assignment.as<std::string>());
  // The source keeps this function. A copy of `read` in it would keep the script's objects alive.
  options.read = [&read](Text path) -> std::optional<std::string> {
    const Variant found = read.call("call", {path});
    if (found.type() == Type::Nil) return std::nullopt;
    const auto bytes = found.as<std::span<const std::uint8_t>>();
    return std::string(bytes.begin(), bytes.end());
  };
  return options;
}

Variant picture_entry(const api::Picture& picture, Vector2i offset = {}) {
  return Variant::dictionary({{"size", Vector2i{picture.width, picture.height}},
                              {"offset", offset},
                              {"rgba", Variant(std::span(picture.rgba))}});
}

Variant object_entries(const std::vector<api::TypedObject>& objects,
                       const std::vector<std::string>& ids = {}) {
  const Variant entries = Variant::empty(Type::Array);
  for (std::size_t i = 0; i < objects.size(); ++i) {
    const auto& [type, place, tile, properties] = objects[i];
    Variant own = Variant::empty(Type::Dictionary);
    for (const auto& [key, value] : properties)
      own.set(key, std::visit([](const auto& either) { return Variant(either); }, value));
    entries.call("append", {Variant::dictionary({{"id", ids.empty() ? "" : ids[i]},
                                                 {"type", type},
                                                 {"area", place},
                                                 {"tile", tile},
                                                 {"properties", own}})});
  }
  return entries;
}

api::Property property_in(const Variant& value) {
  if (value.type() == Type::Int) return value.as<std::int64_t>();
  if (value.type() == Type::Float) return value.as<double>();
  if (value.type() == Type::Bool) return value.as<bool>();
  if (value.type() == Type::String) return value.as<std::string>();
  throw api::Error("a property is an int, a float, a bool or a String");
}

Variant layer_entries(const api::Map& map) {
  Variant entries = Variant::empty(Type::Dictionary);
  for (Text layer : map.layers()) {
    const std::vector<std::int32_t> cells = map.cells(layer);
    entries.set(layer, Variant::dictionary({{"cells", Variant(std::span(cells))},
                                            {"objects", object_entries(map.typed_objects(layer),
                                                                       map.object_ids(layer))}}));
  }
  return entries;
}

void add_source_methods(NativeClass& owner) {
  owner
      .method("open",
              [](Opened& self, Text name, const Variant& seed, const Variant& read,
                 const Variant& overrides, Text parameters, bool accepts_changes) {
                self.open(name, options_of(read, overrides, parameters, accepts_changes), seed);
              })
      .method("describe", [](Opened& self) { return self.source().describe(); })
      .method("value_name", [](Opened& self, Text layer,
                               int value) { return self.source().value_name(layer, value); })
      .method("sprite", [](Opened& self, Text layer, int value) {
        const auto [picture, x, y] = self.source().sprite(layer, value);
        return picture_entry(picture, {x, y});
      });
}

void add_reading_methods(NativeClass& owner) {
  owner.method("get_seed", [](Opened& self) { return self.world().key().seed; })
      .method("get_tick", [](Opened& self) { return self.world().key().tick; })
      .method("get_floor", [](Opened& self) { return self.world().key().floor; })
      .method("window", [](Opened& self,
                           api::Window area) { return layer_entries(self.world().window(area)); })
      .method("picture",
              [](Opened& self, api::Window area, int scale) {
                return picture_entry(self.world().window(area).picture(scale));
              })
      .method("locate",
              [](Opened& self, Text layer, Vector2i cell, Text type, int limit) {
                return object_entries(self.world().locate(layer, cell.x, cell.y, type, limit));
              })
      .method("roll_loot", [](Opened& self, Text stage, Text table, std::uint32_t seed,
                              std::uint32_t position, int offer) {
        api::Stream stream{seed, position};
        return object_entries(self.world().roll_loot(stage, table, stream, offer));
      });
}

void add_editing_methods(NativeClass& owner) {
  owner.method("set_tick", [](Opened& self, std::uint32_t tick) { self.world().set_tick(tick); })
      .method("set_floor", [](Opened& self, int floor) { self.world().set_floor(floor); })
      .method("edit", [](Opened& self, Text layer, Vector2i cell,
                         Text value) { self.world().edit(layer, cell.x, cell.y, value); })
      .method("take", [](Opened& self, Text layer, Vector2i cell,
                         Text which) { self.world().take(layer, cell.x, cell.y, which); })
      .method("set_property", [](Opened& self, Text layer, Vector2i cell, Text which, Text key,
                                 const Variant& value) {
        self.world().set_property(layer, cell.x, cell.y, which, key, property_in(value));
      });
}

void add_saving_methods(NativeClass& owner) {
  owner.method("get_game", [](Opened& self) { return self.world().game(); })
      .method("set_game", [](Opened& self, Text json) { self.world().set_game(json); })
      .method("get_stream",
              [](Opened& self, Text label) {
                const auto [seed, position] = self.world().stream(label);
                return Variant::dictionary({{"seed", seed}, {"position", position}});
              })
      .method("set_stream",
              [](Opened& self, Text label, std::uint32_t seed, std::uint32_t position) {
                self.world().set_stream(label, {seed, position});
              })
      .method("save", [](Opened& self) { return self.world().save(); });
}

}  // namespace

void add_world_class() {
  NativeClass& owner = NativeClass::add<Opened>("SeedmapNativeWorld");
  add_source_methods(owner);
  add_reading_methods(owner);
  add_editing_methods(owner);
  add_saving_methods(owner);
}

}  // namespace seedmap::gdextension
