#include "support/random_file.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "support/labelled_tiles.h"
#include "support/paths.h"

namespace seedmap::test {
namespace {

std::string art_path(const char* name) {
  return (project_dir() / "tests/format2/worlds/art" / name).string();
}

/// Guesses values that have the right type, and keeps those with which the file still loads.
class FileDrawer {
 public:
  explicit FileDrawer(Seed seed) : stream_(seed), guest_(kinds_[seed % kinds_.size()]) {}

  Json draw() {
    std::set<std::string> tiles = corner_tiles({"ab", "bc"});
    for (const char* rare : {"abab", "baba", "bccb"}) {
      if (stream_.below(4) == 0) tiles.erase(rare);
    }
    file_ = Json::parse('{' + labelled_set(tiles, "corners") +
                        R"(, "format": 1, "tile_ids": "stable", "size": [40, 30], "stages": []})");
    file_["chunk"] = stream_.between(8, 40);
    // Many kinds can read these, which chance would seldom bring.
    for (const char* kind : {"noise", "sites"}) {
      if (stream_.below(3) == 0) add_stage(kind_called(kind));
    }
    while (layers_.size() < 4) add_stage(one_of(kinds_));
    for (int tries = 0; tries < 8 && file_["stages"].back()["kind"] != guest_.name; ++tries)
      add_stage(guest_);
    while (layers_.size() < 6) add_stage(one_of(kinds_));
    file_["layers"] = layers_;
    return file_;
  }

 private:
  template <class Items>
  const typename Items::value_type& one_of(const Items& items) {
    return items[stream_.below(static_cast<std::uint32_t>(items.size()))];
  }

  const Field& kind_called(const char* name) const {
    return *std::ranges::find(kinds_, name, &Field::name);
  }

  /// Returns its name.
  std::string add_fixed(Json stage) {
    stage["name"] = layers_.emplace_back(fmt::format("s{}", layers_.size()));
    file_["stages"].push_back(stage);
    return layers_.back();
  }

  /// The keys that chance would never get right. It adds the stages that they name.
  Json given_keys(const std::string& kind) {
    Json keys = Json::object();
    if (kind == "grid")
      keys["rooms"]["a"]["rows"] = {"##.###", "#....#", "..o...", "#....#", "##.###"};
    if (kind == "quilt") keys["cloth"] = art_path("cloth.tmx");
    if (kind == "rivers") keys["from"] = add_fixed({{"kind", "noise"}, {"period", 100}});
    if (kind == "roads" || (kind == "prefabs" && stream_.below(2) == 0))
      keys[kind == "roads" ? "between" : "at"] = add_fixed({{"kind", "sites"}, {"spacing", 30}});
    if (kind == "connect" || kind == "rules" || kind == "paint")
      keys["from"] = add_fixed({{"kind", "automaton"}});
    if (kind == "paint") keys["tiles"] = {{"wall", "aaaa"}};
    if (kind == "merge") {
      add_stage(kind_called("quilt"));
      keys["from"] = layers_.back();
    }
    if (kind != "choose") return keys;
    add_stage(kind_called("dungeon"));
    const std::string layout = layers_.back();
    const std::string theme = add_fixed({{"kind", "theme"}, {"themes", {"a", "b"}}});
    return {{"by", theme}, {"layouts", {{"a", layout}, {"b", layout}}}};
  }

  void add_stage(const Field& kind) {
    const Json given = given_keys(kind.name);
    const std::string name = fmt::format("s{}", layers_.size());
    Json stage;
    bool loads = false;
    for (int tries = 0; tries < 30 && !loads; ++tries) {
      stage = record_of(kind.type, tries % 2 == 0 ? 1000 : 4);
      stage.update({{"kind", kind.name}, {"name", name}});
      stage.update(given);
      loads = loads_with(stage);
    }
    if (!loads) return;
    for (const Field& field : kind.type.fields) {
      for (int tries = stream_.below(2) ? 2 : 0; tries > 0 && !stage.contains(field.name);
           --tries) {
        stage[field.name] = value_of(field.type);
        if (!loads_with(stage)) stage.erase(field.name);
      }
    }
    file_["stages"].push_back(stage);
    layers_.push_back(name);
  }

  bool loads_with(const Json& stage) const try {
    Json file = file_;
    file["stages"].push_back(stage);
    load_document(file);
    return true;
  } catch (const InputError&) {
    return false;
  }

  /// With one in `rarity` of its optional keys.
  Json record_of(const Type& type, std::uint32_t rarity) {
    Json record = Json::object();
    for (const Field& field : type.fields) {
      if (field.fallback == required || stream_.below(rarity) == 0)
        record[field.name] = value_of(field.type);
    }
    return record;
  }

  Json value_of(const Type& type) {
    using enum Type::Form;
    Json value;
    switch (type.form) {
      case Boolean:
        return stream_.below(2) == 0;
      case Integer:
        return integer_of(type);
      case Number:
        return static_cast<double>(stream_.below(9)) / (type.most > 1 ? 2 : 8);
      case Text:
        return one_of(words_for(type.noun));
      case Choice:
        return one_of(type.choices);
      case Record:
        return record_of(type, 3);
      case Either:
        return value_of(one_of(type.parts));
      case List:
        for (auto left = std::clamp(stream_.between(1, 3), type.least, type.most); left > 0; --left)
          value.push_back(value_of(type.parts[0]));
        return value;
      case Table: {
        // Tables that name each other's keys agree only if both have them all.
        const Names keys = words_for(type.noun);
        const bool whole = type.noun.ends_with("state") || type.noun == "table";
        for (const std::string& key : whole ? keys : Names{one_of(keys), one_of(keys)})
          value[key] = value_of(type.parts[0]);
        // The tables of loot may not lead back to themselves.
        for (const std::string& key : type.noun == "table" ? keys : Names{}) {
          if (value[key].is_object() && !value[key].empty())
            value[key] = {{"gold", value[key].front()}, {"gem", value[key].back()}};
        }
        return value;
      }
      default:
        return {{"stream", stream_.next()}};
    }
  }

  /// Mostly small, and now and then at a bound.
  std::int64_t integer_of(const Type& type) {
    if (stream_.below(12) == 0)
      return stream_.below(2) && (type.most <= 64 || type.most > 4096) ? type.most : type.least;
    const std::int64_t low = std::max<std::int64_t>(type.least, -8);
    return stream_.between(low, std::min(type.most, low + 24));
  }

  Names words_for(const std::string& noun) const {
    if (noun == "layer" && !layers_.empty()) return layers_;
    if (noun.starts_with("tile")) return {"aaaa", "bbbb", "cccc", "aabb"};
    if (noun == "name") return {"a", "b", "floor", "wall"};
    if (noun == "table") return {"a", "b", "floor", "wall"};
    if (noun == "path")
      return {art_path("hill.png"), art_path("ledges.tmx"), art_path("house.tmx")};
    if (noun == "expression") {
      const std::string last = layers_.empty() ? "x" : layers_.back();
      return {"1 + radius(3, 4) / 50", last + " * 2 + tick / 99", "at(" + last + ", 2, -1) > 0.45",
              "distance(" + last + " > 0.6, 5) < 4", "rank(" + last + ") < 0.7"};
    }
    if (noun == "dice") return {"1", "2d4", "1d6+2"};
    if (noun == "floors") return {"1", "2..4", "5.."};
    if (noun == "rule") return {"B3/S23", "B678/S345678", "B0/S8"};
    if (noun == "height") return {"-3", "0", "4"};
    if (noun == "feature") return {"none", "gap", "hazard", "platform"};
    return {"a", "b", "c"};
  }

  const Fields& kinds_ =
      std::ranges::find(parameter_file_type().fields, "stages", &Field::name)->type.parts[0].fields;
  Stream stream_;
  /// The kinds take turns at this, so that each is met.
  const Field& guest_;
  Json file_;
  Names layers_;
};

}  // namespace

Json random_parameter_file(Seed seed) { return FileDrawer(seed).draw(); }

Recipe load_document(const Json& document) {
  return load_recipe({"drawn.json", false, [text = document.dump()](const fs::path& path) {
                        return path == "drawn.json" ? text : read_file(path);
                      }});
}

}  // namespace seedmap::test
