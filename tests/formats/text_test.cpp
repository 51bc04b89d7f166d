// Names stay what they are in the files that we write.
#include <doctest/doctest.h>

#include "codecs/xml.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

TEST_CASE("a character that XML cannot hold does not reach a Tiled map") {
  const Scratch folder;
  folder.write(
      "p.json",
      R"({"format": 1, "size": [4, 4], "stages": [{"name": "a\ufffe\uffffé", "kind": "automaton"}]})");
  succeed(folder, "generate p.json --seed 1 --format tmx");
  CHECK(parse_xml(folder.read("out/map.tmx"), "").child("layer")["name"] == "a\uFFFD\uFFFDé");
  CHECK_HAS(xml_text(Element{"tile"}.set("type", "caf\xE9")), "caf\uFFFD");
}

TEST_CASE("Ninja has no work the second time, whatever an input is called") {
  for (const std::string name : {"bob's.csv", "a&b.csv", "a*b.csv", "a b.csv"}) {
    CAPTURE(name);
    const Scratch folder;
    folder.write(name, ",a,b\na,1,1\nb,1,1\n");
    folder.write("p.json",
                 R"({"format": 1, "size": [4, 4], "stages": [{"kind": "markov", "table": ")" +
                     name + R"("}]})");
    folder.write("build.ninja",
                 fmt::format("rule g\n  command = '{}' generate p.json --seed 1 -q -o n --depfile "
                             "n.d\n  depfile = n.d\nbuild n/manifest.json: g\n",
                             program_path().string()));
    CHECK_HAS(run(folder, "--version", "ninja && ninja &&").out, "no work to do");
    fs::last_write_time(folder / name,
                        fs::last_write_time(folder / "n/manifest.json") + std::chrono::seconds(2));
    CHECK_HAS(run(folder, "--version", "ninja -n &&").out, "generate p.json");
  }
}

TEST_CASE("a file whose name is not UTF-8 is found again from its records") {
  const Scratch folder;
  folder.write("caf\xE9.json",
               R"({"format": 1, "size": [4, 4], "stages": [{"kind": "automaton"}]})");
  succeed(folder, "generate caf*.json --seed 1");
  succeed(folder, "verify out");
  succeed(folder, "save out -o slot.json");
  succeed(folder, "generate slot.json");
  succeed(folder, "batch caf*.json --seeds 1 -o maps");
  succeed(folder, "verify maps");
}

TEST_CASE("the legend of a text map names each of its characters, and stays out of its rows") {
  const Scratch folder;
  folder.write("p.json", R"({"format": 2, "size": [4, 1], "stages": [{"kind": "classify", "rules": [
    {"class": "wall", "where": "x < 1"}, {"class": "moss", "where": "x < 2"}, {"class": "lava", "where": "x > 9"},
    {"class": "mud\nflat"}]}]})");
  const std::string legend = "#  wall\nM  mud flat\nm  moss\n";
  succeed(folder, "generate p.json --seed 1 --format txt");
  CHECK(folder.read("out/map.txt") == "#mMM\n");
  CHECK(folder.read("out/map.legend.txt") == legend);
  const Result piped = run(folder, "generate out --format txt -o -");
  CHECK(piped.out == "#mMM\n");
  CHECK_HAS(piped.err, legend);
}
