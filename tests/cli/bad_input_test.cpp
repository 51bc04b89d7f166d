#include <doctest/doctest.h>

#include <map>

#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

std::map<fs::path, std::string> contents(const fs::path& folder) {
  std::map<fs::path, std::string> files;
  for (const fs::path& path : fs::directory_iterator(folder)) files[path] = read_file(path);
  return files;
}

}  // namespace

TEST_CASE("each fault gives one message and its exit status, and leaves earlier output intact") {
  const Scratch folder;
  succeed(folder, "generate caves --seed 1 --size 8x8");
  const auto before = contents(folder / "out");
  const auto check = [&](const std::string& arguments, const char* message, int status = 2,
                         const char* setup = "") {
    CAPTURE(arguments);
    const Result result = run(folder, arguments + " --quiet", setup);
    CHECK(result.status == status);
    CHECK_HAS(result.err, message);
    CHECK(std::count(result.err.begin(), result.err.end(), '\n') == 1);
    CHECK((contents(folder / "out") == before));
  };

  for (const std::string seed :
       {"''", "1.5", "-1", "4294967296", "99999999999999999999", "0x10", "+1", "1e3"}) {
    check("generate caves --seed " + seed, "is not a whole number from 0 to 4294967295");
  }
  check("generate caves --seed 1 --phrase a", "only one of");
  check("generate caves --phrase ''", "phrase is empty");
  check("chunk caves --at 0,0", "give --seed");
  check("chunk caves --seed 1 --at 33554432,0", "leaves the world");
  check("chunk caves --seed 1 --at 9223372036854775807,0", "outside the world");
  check("generate caves --size 20000x20000", "past the limit");
  check("generate caves --size 9223372036854775807x2", "past the limit");
  check("generate caves --size 0x5", "is empty");
  check("generate caves --size 64", "not two whole numbers");
  check("generate caves --origin -1073741825,0", "leaves the world");
  check("generate caves --scale 1000", "past the limit");
  check("generate caves --format gif", "unknown format");
  check("generate caves --threads 0", "--threads");
  check("generate caves -o -", "single format");
  check("generate caves -o out/map.png", "cannot write out/map.png");
  check("generate caves --sed 1", "--sed");
  check("generate cave", "neither a file nor a preset");
  check("generat caves", "did you mean \"generate\"");
  check("generate caves --set caverns.fil=1", "unknown key");
  check("generate caves --set caverns.where.plan=wall", "form a cycle");
  check("batch caves --seeds 5..1", "runs backwards");
  check("batch caves --seeds 0..4294967295", "more than the limit");
  check("batch caves caves --seeds 1", "would share a folder");
  check("batch caves --seeds 1 --set name=../up", "cannot be a folder's name");
  check("verify out/map.json", "is not a manifest");

  folder.write(
      "art.json",
      R"({"format": 1, "catalog": [{"file": "gone.png", "tile": [8, 8]}], "stages": [{"kind": "noise"}]})");
  check("generate art.json", "art.json:1:28: catalog[0].file: cannot read gone.png");

  // The first file fits under the limit and the second does not.
  check("generate caves --seed 2 --format json,png", "cannot write out/map.png", 3,
        "ulimit -f 300;");
  check("generate caves --format json -o - >/dev/full", "No space left on device", 3);
}
