#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "params/decimal.h"
#include "random/dice.h"
#include "random/lcg.h"
#include "random/seed_text.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

Json vectors(const char* name) {
  Json cases = read_json(project_dir() / "tests/random/vectors.json").at(name);
  REQUIRE(!cases.empty());
  return cases;
}

void check_draws(Stream stream, const Json& expected) {
  for (const Draw draw : expected) CHECK(stream.next() == draw);
}

}  // namespace

TEST_CASE("streams give the reference draws, from any position") {
  for (const Json& v : vectors("mulberry32")) check_draws(Stream(v["seed"]), v["draws"]);
  for (const Json& v : vectors("skip")) check_draws(Stream(v["seed"], v["skip"]), v["draws"]);
  for (const Json& v : vectors("lcg")) {
    for (std::uint32_t skip = 0; const Draw draw : v["draws"])
      CHECK(LcgStream(v["seed"], skip++).next() == draw);
  }
}

TEST_CASE("ints, dice, shuffles and weighted picks give the reference values") {
  for (const Json& v : vectors("int")) {
    Stream stream(v["seed"]);
    for (const int value : v["values"]) CHECK(stream.between(v["lo"], v["hi"]) == value);
  }
  for (const Json& v : vectors("roll")) {
    Stream stream(v["seed"]);
    for (const int value : v["values"]) CHECK(Dice{v["dice"], v["sides"]}.roll(stream) == value);
  }
  for (const Json& v : vectors("shuffle")) {
    std::vector<int> items = v["input"];
    Stream(v["seed"]).shuffle(std::span(items));
    CHECK(v["output"] == items);
  }
  for (const Json& v : vectors("weighted")) {
    Weights weights;
    for (const double weight : v["weights"]) weights.add(to_weight(weight));
    Stream stream(v["seed"]);
    for (const int index : v["indexes"]) CHECK(weights.pick(stream.next()) == index);
  }
}

TEST_CASE("hashes and derived seeds give the reference values") {
  for (const Json& v : vectors("hash2"))
    CHECK(v["hash"] == hash2(v["x"].get<int>(), v["y"].get<int>()));
  for (const Json& v : vectors("label"))
    CHECK(v["hash"] == label(v["start"], v["text"].get<std::string>()));
  for (const Json& v : vectors("phrase"))
    CHECK(v["seed"] == name_hash(v["phrase"].get<std::string>()));
  for (const Json& v : vectors("cell"))
    CHECK(v["value"] == cell_value(v["stage_seed"], v["x"], v["y"]));
  for (const Json& v : vectors("stage")) {
    const Seed seed = stage_seed(v["seed"], v.value("stream", name_hash(v.value("name", ""))));
    CHECK(v["stage_seed"] == seed);
    check_draws(Stream(seed), v["draws"]);
  }
  for (const Json& v : vectors("chunk")) {
    check_draws(Stream(block_seed(stage_seed(v["seed"], v["stream"]), {v["cx"], v["cy"]})),
                v["draws"]);
  }
  CHECK(floor_seed(12345, 7) == 41005106);
}

TEST_CASE("a markov stage walks the reference chain") {
  for (const Json& v : vectors("chain")) {
    const Json stage = {{"kind", "markov"},      {"along", "x"},        {"step", 1},
                        {"stream", v["stream"]}, {"start", v["start"]}, {"table", v["table"]}};
    const Recipe recipe = load(R"("stages": [)" + stage.dump() + "]");
    const Map map = generate(recipe, v["seed"].get<Seed>(), {0, 0, 64, 1});
    for (int x = 0; const std::string state : v["states"]) CHECK(name_at(map, 0, x++, 0) == state);
  }
}

TEST_CASE("codes spell seeds in either case, and wrap past 32 bits") {
  for (const Json& v : vectors("code")) {
    CHECK(v["code"] == seed_code(v["seed"]));
    CHECK(v["seed"] == parse_code(lowercase(v["code"].get<std::string>())));
  }
  for (const Json& v : vectors("code_wraps")) {
    CHECK(v["seed"] == static_cast<Seed>(parse_code(v["code"].get<std::string>())));
  }
  for (const char* code : {"", "9IX", "00009IX0", "0000-IX", "-0009IX"})
    CHECK_THROWS_AS(parse_code(code), InputError);
}

TEST_CASE("a seed is decimal even with a leading zero") { CHECK(parse_seed("010") == 10); }

TEST_CASE("a chance of 0 never holds, a chance of 1 always does, and each takes one draw") {
  Stream stream(1);
  CHECK_FALSE(stream.chance(to_probability(0)));
  CHECK(stream.chance(to_probability(1)));
  CHECK(stream.next() == draw_at(1, 2));
  CHECK(to_probability(1e-12) == 1);
}

TEST_CASE("no weight rounds to zero, and a weight of zero is never picked") {
  CHECK(to_weight(1e-30) == 1);
  Weights weights;
  for (const Weight weight : {0, 5, 0, 0, 5, 0}) weights.add(weight);
  CHECK(weights.pick(0) == 1);
  CHECK(weights.pick(0x7FFFFFFF) == 1);
  CHECK(weights.pick(0x80000000) == 4);
  CHECK(weights.pick(0xFFFFFFFF) == 4);
}
