// Art and kept versions as editors, version control and other systems save them.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace saved_files_test {
namespace {

std::string with_line_ends(const std::string& text, std::string_view end) {
  std::string changed;
  for (const char letter : text) changed += letter == '\n' ? end : std::string_view(&letter, 1);
  return changed;
}

std::map<std::string, std::string> ways_to_save(const std::string& text) {
  return {{"a byte-order mark", "\xEF\xBB\xBF" + text},
          {"CR LF", with_line_ends(text, "\r\n")},
          {"CR", with_line_ends(text, "\r")},
          {"trailing blanks", with_line_ends(text, " \t\n")},
          {"indented and empty lines", with_line_ends(text, "\n\n\t")},
          {"no last line end", std::string(trimmed(text))}};
}

void copy_art(const Scratch& folder) {
  copy_into(project_dir() / "tests/format2/worlds/art", folder.path());
  copy_into(project_dir() / "tests/fuzz/samples", folder.path());
}

void check_any_saving(const Scratch& folder, const fs::path& file, const std::string& source) {
  const std::string command = "generate " + source + " --seed 1 --size 40x40 --format json -o -";
  const std::string usual = succeed(folder, command);
  for (const auto& way : ways_to_save(folder.read(file))) {
    INFO(file.string(), " with ", way.first);
    folder.write(file, way.second);
    CHECK(succeed(folder, command) == usual);
  }
}

}  // namespace

TEST_CASE("Godot's and LDtk's files give the same map however they were saved") {
  const Scratch folder;
  copy_art(folder);
  for (const std::string stem : {"scene.tscn", "shore.tres", "ledges.ldtk", "worlds.ldtk"}) {
    succeed(folder, "init -o start --from " + stem);
    check_any_saving(folder, stem, "start/" + fs::path(stem).stem().string() + ".json");
  }
}

TEST_CASE("a drawn map and an expression give the same map however they were saved") {
  const Scratch folder;
  copy_art(folder);
  folder.write("world.json", R"({"format": 2, "stages": [
      {"kind": "noise"},
      {"kind": "prefabs", "spacing": 24, "maps": "drawn.tmx", "where": "rank(noise) > 0.1"}]})");
  check_any_saving(folder, "drawn.tmx", "world.json");
  check_any_saving(folder, "world.json", "world.json");
  const std::string command = "generate world.json --seed 1 --format txt -o - ";
  CHECK(succeed(folder, command) ==
        succeed(folder, command + R"(--set 'prefabs.where="\tRANK( Noise )\r\n>.10 "')"));
}

TEST_CASE("a sheet is found by its content, whatever its name's case or ending") {
  const Scratch folder;
  copy_art(folder);
  const auto map_from = [&](const std::string& stem, const std::string& ending) {
    folder.write(stem + ending, folder.read("box.ase"));
    succeed(folder, fmt::format("init -o '{0}' --from '{0}{1}'", stem, ending));
    const std::string map = succeed(
        folder,
        fmt::format("generate '{0}/{0}.json' --seed 1 --size 40x40 --format json -o -", stem));
    return Json::parse(map)["layers"];
  };
  const Json usual = map_from("plain", ".ase");
  CHECK(map_from("LOUD", ".ASEPRITE") == usual);
  CHECK(map_from("prés & lacs (2)", ".png") == usual);
}

TEST_CASE("a kept version outlives version control's changes to its files") {
  const Scratch folder;
  copy_art(folder);
  const std::string world = R"({"format": 2, "catalog": [{"file": "shore.tres"}], "stages": [
      {"kind": "automaton", "classes": ["water", "grass"]},
      {"kind": "wfc", "follow": "automaton"}]})";
  folder.write("world.json", world);
  succeed(folder, "save world.json --seed 1 -o slot.json");
  succeed(folder, "keep world.json");
  folder.write("world.json", replaced(world, R"("water", "grass")", R"("grass", "water")"));
  const Json copies = read_json(folder / "world.kept/index.json")["kept"][0]["files"];
  for (const std::string name : {Json("index.json"), copies["."], copies["shore.tres"]})
    check_any_saving(folder, "world.kept/" + name, "slot.json");
}

}  // namespace saved_files_test
