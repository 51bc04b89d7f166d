#include "codecs/csv.h"

#include <doctest/doctest.h>

#include <set>

#include "jobs/map_folder.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string chain =
    R"("stages": [{"kind": "markov", "along": "x", "step": 1, "table": "t.csv"}])";
const std::string decor = R"("catalog": [{"tiles": {"oak": "#0f0", "rock": "#888"}}],
                             "stages": [{"kind": "scatter", "density": 1, "tiles": "t.csv"}])";

Digests layers_of(const Recipe& recipe) {
  return layer_digests(generate(recipe, 1, {0, 0, 5000, 1}));
}

void check_equal(const std::string& world, const std::string& written, const Names& files) {
  const Scratch folder;
  const Digests wanted = layers_of(load(replaced(world, "\"t.csv\"", written)));
  for (const std::string& text : files) {
    CAPTURE(text);
    folder.write("t.csv", text);
    CHECK(layers_of(folder.load(world)) == wanted);
  }
}

}  // namespace

TEST_CASE("a table of transitions gives the same map however a spreadsheet saved it") {
  check_equal(
      chain, R"({"sand": {"sand": 0.875, "sea": 0.125}, "sea": {"sand": 1}})",
      {",sand,sea\nsand,0.875,0.125\nsea,1,0\n",
       "\xEF\xBB\xBF;sand;sea\r\nsand;0,875;0,125\r\nsea;1;\r\n",
       "sep=;\nfrom;sea;sand\nsea;0 %;100 %\nsand;12,5\xC2\xA0%;87,5%",
       "Biomes; second draft,,\r,,\r\"from, to\",Sand,SEA\r,,\rsand,87.5%,12.5%\rsea,\"1\",-\r,,\r",
       "Table 1\n\n\t\tsand\tsea\t\n\tsand\t.875\t1.25E-1\t\n\tsea\t1\t0\t\n",
       ",sand,sea,Total\nsand,\"0,875\",\"0,125\",1\nsea,1,0,1\nTotal,1,1,2\n",
       ",sand,sea,Remarks\nsand,0.875,0.125,checked\nsea,1,0,\n",
       "from,to,weight\nsand,sand,0.875\nsand,sea,0.125\nsea,sand,1\n",
       "sand, sand, 875\nsand, sea, 125\nsea, sand, \"1,000\"\n"});
}

TEST_CASE("a table of weights may run down or across, with or without a header") {
  check_equal(
      decor, R"({"oak": 1500, "rock": 500})",
      {"oak,1500\nrock,500", "Decor\ntile,weight,note\nrock,500,\"grey,\nround\"\noak,\"1,500\",\n",
       "oak;rock\n1.500;500\n", "oak;1,5\nrock;0,5\n", "oak\t75%\nrock\t25%\nTotal\t100%\n"});
}

TEST_CASE("a faulty table names its place") {
  const Scratch folder;
  const auto check = [&](const std::string& world, const std::string& text, const char* message) {
    folder.write("t.csv", text);
    CHECK_HAS(folder.refusal(world), message);
  };
  check(chain, ",a,b\n\na,1\nb,1,1\n", "t.csv: line 3: this row has 2 cells, but the table has 3");
  check(chain, ",a,b\na,1,1\nb,0,5,1\n", "t.csv: line 3: this row has 4 cells");
  check(chain, ",a,b\na,1,1\nb,1,often\n", "t.csv: line 3, column 3: \"often\" is not a number");
  check(chain, ",a,b\na,1,-1\nb,1,1\n", "line 2, column 3: the weight -1 is negative");
  check(chain, ",a,b\na,1,1\na,1,1\n", "line 3, column 1: \"a\" is listed twice");
  check(chain, ",a,b\na,1,1\nb,0,0\n", "t.csv: b: this row sums to zero");
  check(chain, ",a\n\"a,1\n", "line 2: a quote is opened");
  check(chain, ",for\xEAt\nfor\xEAt,1\n", "CSV UTF-8");
  check(chain, "", "no table found");
  check(decor, "oak,0,5\nrock,1,5\n", "line 1: this row has 3 cells");
  check(decor, "tile,weight\noak,1\nrock,0,5\n", "line 3: this row has 3 cells");
  check(decor, "oak,1O\nrock,1\n", "line 1, column 2");
  check(decor, "oak,1\nroc,1\n", "t.csv: roc: unknown tile");
  fs::remove(folder / "t.csv");
  CHECK_HAS(folder.refusal(chain), "markov.table: cannot read t.csv");
}

TEST_CASE("a manifest covers a table's content and not its form") {
  const Scratch folder;
  folder.write("w.json", R"({"format": 1, )" + decor + "}");
  folder.write("t.csv", "oak,0.5\nrock,1\n");
  succeed(folder, "generate w.json");
  folder.write("t.csv", "\"oak\";50%;\r\n;;\r\nrock;1,0;\r\n");
  succeed(folder, "verify out");
  folder.write("t.csv", "oak,0.6\nrock,1\n");
  CHECK_HAS(run(folder, "verify out").err, "the asset t.csv has changed");
}

TEST_CASE("a table of enemies takes no other column for their weights") {
  const Scratch folder;
  const auto refusal_of = [&](const std::string& text) {
    folder.write("t.csv", text);
    return folder.refusal(
        R"("stages": [{"kind": "dungeon"}, {"kind": "spawn", "from": "dungeon", "table": "t.csv"}])");
  };
  CHECK_HAS(refusal_of("name,hp\nrat,1\norc,30\n"), "unknown column \"hp\"");
  CHECK_HAS(refusal_of("rat,five\norc,1\n"), "\"five\"");
  for (const char* plain : {"rat,1\norc,30\n", "rat,orc\n1,30\n", "name,chance\nrat,1\n", "rat,1"})
    CHECK(refusal_of(plain) == "accepted");
}

TEST_CASE("a sign does not change what a number's comma means") {
  const CsvFile file("a\t-0,250\n", "t.csv");
  CHECK(file.number("-0,250") == -0.25);
  const CsvFile other("a\t-125,000\n", "t.csv");
  CHECK(other.number("-125,000") == -125'000);
}
