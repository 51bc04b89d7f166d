#include "support/program.h"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "params/presets.h"
#include "support/shell.h"

namespace seedmap::test {

Result run(const Scratch& folder, const std::string& arguments, const std::string& setup) {
  const Scratch streams;
  const int status = shell(fmt::format("cd {} && ({} {} {}) >{} 2>{}", shell_word(folder.path()),
                                       setup, shell_word(program_path()), arguments,
                                       shell_word(streams / "out"), shell_word(streams / "err")));
  return {status, streams.read("out"), with_slashes(streams.read("err"))};
}

std::string succeed(const Scratch& folder, const std::string& arguments) {
  const Result result = run(folder, arguments);
  REQUIRE_MESSAGE(result.status == 0, arguments, ": ", result.err);
  return result.out;
}

Json read_json(const fs::path& path) { return Json::parse(read_file(path)); }

bool is_crop(const Json& part, const Json& whole) {
  const int left = part["origin"][0].get<int>() - whole["origin"][0].get<int>();
  const int top = part["origin"][1].get<int>() - whole["origin"][1].get<int>();
  const int width = part["size"][0];
  const int whole_width = whole["size"][0];
  bool same = part["tiles"] == whole["tiles"] && part["layers"].size() == whole["layers"].size();
  for (std::size_t layer = 0; same && layer < part["layers"].size(); ++layer) {
    if (part["layers"][layer].contains("objects")) {
      const Rect window{part["origin"][0], part["origin"][1], width, part["size"][1]};
      Json inside = Json::array();
      for (const Json& object : whole["layers"][layer]["objects"]) {
        if (window.contains({object["x"], object["y"]})) inside.push_back(object);
      }
      same &= inside == part["layers"][layer]["objects"];
      continue;
    }
    const Json& small = part["layers"][layer]["data"];
    const Json& large = whole["layers"][layer]["data"];
    for_each_in({0, 0, width, part["size"][1]}, [&](int x, int y) {
      same &= small.at(y * width + x) == large.at((top + y) * whole_width + left + x);
    });
  }
  return same;
}

std::vector<ParameterFile> sample_worlds() {
  std::vector<ParameterFile> worlds;
  for (const char* format : {"format1", "format2"}) {
    const fs::directory_iterator folder(project_dir() / "tests" / format / "worlds");
    for (const fs::path& path : std::set<fs::path>(begin(folder), end(folder))) {
      if (!fs::is_directory(path)) worlds.push_back({path});
    }
  }
  for (const std::string& name : preset_names()) {
    // Its cold chunks would double the sanitizers' time. The island has its kinds, and it has a
    // test of its own.
    if (!is_sanitized || name != "continent") worlds.push_back(ParameterFile::preset(name));
  }
  return worlds;
}

fs::path sample_world(const std::string& name) {
  const fs::path frozen = project_dir() / "tests/format1/worlds" / (name + ".json");
  return fs::exists(frozen) ? frozen : project_dir() / "tests/format2/worlds" / (name + ".json");
}

}  // namespace seedmap::test
