// What a release wrote must open in every later one, and give the same map.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "params/presets.h"
#include "records/manifest.h"
#include "records/save_file.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// Keys with the same help are one option, whichever kinds of stage have it.
using Options = std::set<std::string>;

std::string option_of(const Field& field) { return field.name + ": " + field.help; }

void add_all(const Type& type, const std::string& key, Options& options) {
  for (const std::string& choice : type.choices) options.insert(key + '=' + choice);
  for (const Type& part : type.parts) add_all(part, key, options);
  for (const Field& field : type.fields) {
    options.insert(option_of(field));
    add_all(field.type, field.name, options);
  }
}

void add_used(const Json& value, const Type& type, const std::string& key, Options& options) {
  if (value.is_string()) options.insert(key + '=' + value.get<std::string>());
  for (const Type& part : type.parts) {
    if (type.form == Type::Form::Either) {
      add_used(value, part, key, options);
    } else if (value.is_structured()) {
      for (const Json& entry : value) add_used(entry, part, key, options);
    }
  }
  const bool is_kinds = type.form == Type::Form::Kinds;
  for (const Field& field : type.fields) {
    if (is_kinds ? value["kind"] != field.name : !value.contains(field.name)) continue;
    options.insert(option_of(field));
    add_used(is_kinds ? value : value[field.name], field.type, field.name, options);
  }
}

/// The manifests and saves of both formats, from the folder of the tests.
std::set<fs::path> stored_files() {
  std::set<fs::path> files;
  for (const fs::path folder : {"format1/stored", "format2/stored"}) {
    for (const fs::path& path : fs::directory_iterator(project_dir() / "tests" / folder)) {
      if (!fs::is_directory(path)) files.insert(folder / path.filename());
    }
  }
  return files;
}

/// One to a line.
std::string unused_options(const Type& type, const std::vector<fs::path>& files) {
  Options unused;
  add_all(type, "", unused);
  REQUIRE(unused.size() > 20);
  for (const fs::path& file : files) {
    Options used;
    add_used(parse_json(read_file(file), ""), type, "", used);
    for (const std::string& option : used) unused.erase(option);
  }
  return join(Names(unused.begin(), unused.end()), "\n");
}

/// PNG files may differ with the compression library.
Json without_pictures(const Json& files) {
  Json kept = Json::object();
  for (const auto& file : files.items()) {
    if (!file.key().ends_with(".png")) kept[file.key()] = file.value();
  }
  return kept;
}

}  // namespace

TEST_CASE("the frozen worlds use every kind, key and choice") {
  std::vector<fs::path> files;
  for (const ParameterFile& world : sample_worlds()) {
    if (!world.built_in) files.push_back(world.path);
  }
  CHECK(unused_options(parameter_file_type(), files) == "");
}

TEST_CASE("the stored manifests and saves use every key and choice") {
  std::vector<fs::path> manifests;
  std::vector<fs::path> saves;
  for (const fs::path& path : stored_files())
    (path.stem().extension() == ".save" ? saves : manifests)
        .push_back(project_dir() / "tests" / path);
  CHECK(unused_options(manifest_type(), manifests) == "");
  CHECK(unused_options(save_type(), saves) == "");
}

TEST_CASE("every stored manifest and save gives its map again") {
  // A map that links to its tilesets has the way to them, so it is made beside `stored`.
  const Scratch folder;
  for (const char* format : {"format1", "format2"})
    copy_into(project_dir() / "tests" / format, folder / format);
  Names presets;
  for (const fs::path& path : stored_files()) {
    CAPTURE(path);
    const Json stored = read_json(folder / replaced(path.string(), ".save.", ".manifest."));
    succeed(folder, fmt::format("generate '{}' --threads 1 -o format2/out", path.generic_string()));
    const Json made = read_json(folder / "format2/out/manifest.json");
    CHECK(made["layers"] == stored["layers"]);
    CHECK(without_pictures(made["files"]) == without_pictures(stored["files"]));
    presets.push_back(stored["params"].value("preset", ""));
  }
  for (const std::string& edition : preset_editions())
    CHECK_MESSAGE(find_name(presets, edition), edition);
}

TEST_CASE("an edition of a preset is found after the preset has moved on") {
  const BuiltInFile files[] = {{"isles.json", R"({"version": "3"})"},
                               {"old/isles@1/isles.json", R"({"version": "1"})"},
                               {"old/isles@1/art/sea.tsx", ""}};
  CHECK(preset_editions(files) == Names{"isles@3", "isles@1"});
  CHECK(preset_path("isles", files) == "isles.json");
  CHECK(preset_path("Isles@3", files) == "isles.json");
  CHECK(preset_path("isles@1", files) == "old/isles@1/isles.json");
  CHECK_FALSE(preset_path("isles@2", files));

  const Scratch folder;
  succeed(folder, "generate caves@1 --seed 1 --size 8x8 --set version=mine");
  const std::string manifest = folder.read("out/manifest.json");
  CHECK_HAS(manifest, R"("preset": "caves@1")");
  folder.write("newer.json", replaced(manifest, "caves@1", "caves@99"));
  CHECK_HAS(run(folder, "generate newer.json").err, "a newer seedmap");
}
