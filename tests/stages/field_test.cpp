// Expressions, held to a slow calculator and to brute force.
#include <doctest/doctest.h>

#include <cmath>

#include "support/program.h"
#include "support/statistics.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

const std::string two_noises =
    R"({"name": "a", "kind": "noise", "period": 9}, {"name": "b", "kind": "noise", "period": 5},
  {"name": "land", "kind": "classify", "rules": [{"class": "sea", "where": "a < 0.35"}, {"class": "dry land", "where": "a < 0.6"}]})";

std::string with_value(const std::string& value) {
  return fmt::format(
      R"("stages": [{}, {{"name": "f", "kind": "field", "value": {}}}], "layers": ["f", "a", "b", "land"])",
      two_noises, json_string(value));
}

double value_at(const std::string& value, Cell cell = {}, WorldKey key = {1}) {
  const Recipe recipe = load(with_value(value));
  return generate(recipe, World(key), square_around(cell, 0)).layers[0].cells(cell.x, cell.y) /
         65536.0;
}

/// A random expression, beside a calculator for it in floating point.
struct Calculation {
  std::string text;
  std::function<double(const Map&, Cell)> at;

  static Calculation leaf(Stream& stream) {
    const std::uint32_t pick = stream.below(5);
    if (pick < 2)
      return {pick == 0 ? "a" : "B", [=](const Map& map, Cell cell) {
                return map.layers[1 + pick].cells(cell.x, cell.y) / 65536.0;
              }};
    if (pick == 2) return {"(x / 32)", [](const Map&, Cell cell) { return cell.x / 32.0; }};
    if (pick == 3)
      return {"(radius(3, -4) / 32)",
              [](const Map&, Cell cell) { return std::hypot(cell.x - 3, cell.y + 4) / 32; }};
    const double number = stream.below(16) / 8.0;
    return {fmt::format("{}", number), [=](const Map&, Cell) { return number; }};
  }

  static Calculation drawn(Stream& stream, int depth) {
    if (depth == 0) return leaf(stream);
    using Three = double (*)(double, double, double);
    static const std::vector<std::pair<const char*, Three>> forms = {
        {"({0} + {1} * {2})", [](double a, double b, double c) { return a + b * c; }},
        {"({0} - {1} - {2})", [](double a, double b, double c) { return a - b - c; }},
        {"(-{0} / (1 + abs({1})) * {2})",
         [](double a, double b, double c) { return -a / (1 + std::abs(b)) * c; }},
        {"min({0}, max({1}, {2}), 1)",
         [](double a, double b, double c) {
           return std::min({a, std::max(b, c), 1.0});
         }},
        {"mix({0}, {1}, clamp({2}, 0, 1))",
         [](double a, double b, double c) { return a + (b - a) * std::clamp(c, 0.0, 1.0); }},
        {"(smoothstep(2, -1, {0}) + {1} - {2})", [](double a, double b, double c) {
           const double share = std::clamp((a - 2) / -3, 0.0, 1.0);
           return share * share * (3 - 2 * share) + b - c;
         }}};
    const auto form = forms[stream.below(static_cast<std::uint32_t>(forms.size()))];
    const std::array parts = {drawn(stream, depth - 1), drawn(stream, depth - 1), leaf(stream)};
    const Cell shift{static_cast<int>(stream.between(-1, 1)),
                     static_cast<int>(stream.between(-1, 1))};
    return {fmt::format(
                "at({}, {}, {})",
                fmt::format(fmt::runtime(form.first), parts[0].text, parts[1].text, parts[2].text),
                shift.x, shift.y),
            [=](const Map& map, Cell cell) {
              cell = {cell.x + shift.x, cell.y + shift.y};
              return form.second(parts[0].at(map, cell), parts[1].at(map, cell),
                                 parts[2].at(map, cell));
            }};
  }
};

}  // namespace

TEST_CASE("random expressions agree with a calculator") {
  Stream stream(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Calculation calculation = Calculation::drawn(stream, 1 + trial % 3);
    const Recipe recipe = load(with_value("0.5 + " + calculation.text + " / 16"));
    const Map map = generate(recipe, trial, {-70, -8, 140, 12});
    double worst = 0;
    for_each_in(map.window.padded(-3), [&](int x, int y) {
      const double wanted = std::clamp(0.5 + calculation.at(map, {x, y}) / 16, 0.0, 1.0);
      worst = std::max(worst, std::abs(map.layers[0].cells(x, y) / 65536.0 - wanted));
    });
    CHECK_MESSAGE(worst < 0.0005, calculation.text);
  }
}

TEST_CASE("conditions have the usual precedence and spellings") {
  for (const char* holds :
       {"1 < 2 and not 2 < 1", "1 > 2 and 1 > 2 or 1 <= 1", "1 < 2 <= 2", "2 + 3 * 4 == 14",
        "1 = 1 && !(1 != 1)", "3 >= 3 AND -1 < 0", "(1 < 2) + (3 < 4) == 2", "1 <> 2 || 1 > 2",
        "is(land, sea, 'dry land', none)", "land == (a < 0.6)"})
    CHECK_MESSAGE(value_at(holds) > 0.99, holds);
  for (const char* fails : {"not 1 < 2 or 1 > 2", "1 < 3 < 2", "2 < 1 < 3", "2 > 2"})
    CHECK_MESSAGE(value_at(fails) == 0, fails);
  CHECK(value_at("tick / 100 + floor / 8", {}, {1, 25, 2}) == 0.5);
}

TEST_CASE("nothing overflows, even at the world's corners") {
  const Cell corner{world_limit, -world_limit};
  CHECK(value_at("x * x * x * x > 2000000000 and x * y * x * x < -2000000000", corner) > 0.99);
  CHECK(value_at("(x - 1073741823) / 4", corner) == 0.25);
  CHECK(value_at("radius(0, 0) / 2147483647", corner) ==
        doctest::Approx(std::sqrt(0.5)).epsilon(0.0001));
  CHECK(value_at("radius(-2147483647 * 9, 2147483647) > 2000000000", corner) > 0.99);
  CHECK(value_at("1 / (a - a) > 2000000000 and (a - a) / 0 == 0 and x / 0.001 / 0.001 > 0",
                 corner) > 0.99);
  CHECK(value_at("tick > 2000000000", {}, {1, UINT32_MAX}) > 0.99);
}

TEST_CASE("a where in words equals the same where as a table") {
  const auto stage = [](const char* where) {
    return fmt::format(R"("stages": [{}, {{"kind": "automaton", "where": {}}}])", two_noises,
                       where);
  };
  const Recipe words = load(stage(R"x("0.25 <= b < 0.5 and is(land, sea, none)")x"));
  const Recipe table =
      load(stage(R"({"b": {"above": 0.25, "below": 0.5}, "land": ["sea", "none"]})"));
  const Map map = generate(words, 1, {0, 0, 60, 60});
  CHECK(shares(map.layers[0].cells)[0] < 0.95);
  CHECK(
      same_cells(map.layers[0].cells, generate(table, 1, map.window).layers[0].cells, map.window));
}

TEST_CASE("distance is that to the nearest cell or site, by brute force") {
  const Recipe recipe = load(R"x("stages": [{"name": "a", "kind": "noise", "period": 12},
    {"name": "pits", "kind": "classify", "rules": [{"class": "pit", "where": "a < 0.3"}]},
    {"name": "wells", "kind": "sites", "spacing": 17},
    {"name": "to pits", "kind": "field", "value": "distance(pits, 15) / 16"},
    {"name": "to wells", "kind": "field", "value": "distance(wells, 15) / 16"}], "layers": ["to pits", "to wells", "pits", "wells"])x");
  const Map map = generate(recipe, 3, {world_limit - 90, -40, 90, 80});
  std::array<std::vector<Cell>, 2> marks;
  for_each_in(map.window, [&](int x, int y) {
    if (map.layers[2].cells(x, y) != 0) marks[0].push_back({x, y});
  });
  for (const Object& well : map.layers[3].objects) marks[1].push_back(well.cell);
  for (std::size_t layer = 0; layer < 2; ++layer) {
    REQUIRE(marks[layer].size() > 5);
    double worst = 0;
    for_each_in(map.window.padded(-15), [&](int x, int y) {
      double nearest = 15;
      for (const Cell mark : marks[layer])
        nearest = std::min(nearest, std::hypot(mark.x - x, mark.y - y));
      worst = std::max(worst, std::abs(map.layers[layer].cells(x, y) / 4096.0 - nearest));
    });
    CHECK(worst < 0.001);
  }
}

TEST_CASE("rank gives shares of the world, or of the window if the field depends on the place") {
  const Recipe recipe = load(
      R"x("size": [300, 200], "stages": [{"name": "a", "kind": "noise", "period": 6, "ridges": true},
    {"name": "hill", "kind": "field", "value": "1 - radius(150, 100) / 200"},
    {"name": "even", "kind": "classify", "rules": [{"class": "low", "where": "rank(a) < 0.3"}]},
    {"name": "top", "kind": "classify", "rules": [{"class": "low", "where": "rank(hill) < 0.8"}]}], "layers": ["even", "top"])x");
  const Map map = generate(recipe, 77, {0, 0, 300, 200});
  CHECK(std::abs(shares(map.layers[0].cells)[1] - 0.3) < 0.02);
  CHECK(std::abs(shares(map.layers[1].cells)[1] - 0.8) < 0.02);
}

TEST_CASE("a bad expression is quoted, with a mark under the column") {
  CHECK_HAS(refusal(with_value("a + hieght * 2")),
            "at column 5 of the expression: unknown layer \"hieght\"");
  CHECK_HAS(refusal(with_value("a + hieght * 2")), "\n    a + hieght * 2\n        ^");
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"", "column 1 of the expression: expected a number"},
      {"a b", "column 3 of the expression: expected an operator"},
      {"(a + 1", "column 7 of the expression: expected an operator, or a closing bracket"},
      {"a)", "never opened"},
      {"1.2.3", "expected a number from 0"},
      {"x * 0.000001", "divide by a large number"},
      {"smothstep(0, 1, a)", R"(did you mean "smoothstep")"},
      {"clamp(a, 1)", "write clamp(value, least, most)"},
      {"a and land", "column 1 of the expression: this is a number, where a condition is needed"},
      {"is(land, see)",
       R"(column 10 of the expression: unknown class "see" (did you mean "sea"?))"},
      {"is(a, sea)", "this layer is a field"},
      {"distance(land, a)",
       "column 16 of the expression: this must be a whole number from 1 to 512"},
      {"rank(land)", "only a field has a rank"},
      {"f + 1", "f reads f"},
      {"'é' + ", "column 7"},
      {"a\u00A0+ 1", "column 2 of the expression: write a plain space in place of this sign"},
      {"1 \u2212 a", "column 3 of the expression: write - in place"},
      {"a\u22640.5", "column 2 of the expression: write <= in place"},
      {"is(land, \u2018sea\u2019)", "column 10 of the expression: write ' in place"},
      {"min(1\uFF0C a)", "column 6 of the expression: write , in place"},
      {std::string(33, '(') + 'a' + std::string(33, ')'), "nested past the limit of 32"},
      {std::string(2001, '1'), "past the limit of 2000 characters"}};
  for (const auto& fault : faults) CHECK_HAS(refusal(with_value(fault.first)), fault.second);
  std::string longest = "a";
  while (longest.size() < 1999) longest += "+a";
  CHECK(value_at(longest) > 0.99);
}

TEST_CASE("an expression's length counts characters, and a quoted name may have any sign") {
  std::string name = "\u00D7";
  for (int i = 1; i < 1998; ++i) name += "é";
  CHECK(refusal(fmt::format(R"("stages": [{{"name": "{0}", "kind": "noise"}},
                                          {{"kind": "field", "value": "'{0}'"}}])",
                            name)) == "accepted");
}

TEST_CASE("check gives a field's percentiles and the classes' shares in the whole world") {
  const Scratch folder;
  folder.write("w.json",
               R"x({"format": 2, "stages": [{"name": "wide", "kind": "noise", "period": 5000},
    {"name": "even", "kind": "field", "value": "rank(wide)"},
    {"kind": "classify", "rules": [{"class": "sea", "where": "even < 0.4"}, {"class": "land"}]}]})x");
  const std::string report = succeed(folder, "check w.json");
  const auto figure_after = [&](const std::string& words) {
    return std::stod(report.substr(report.rfind(words) + words.size()));
  };
  CHECK(std::abs(figure_after("25% below ") - 0.25) < 0.02);
  CHECK(std::abs(figure_after("in the whole world: sea ") - 40) < 2);
  CHECK(report.find("nothing reads it") == std::string::npos);
}

TEST_CASE(
    "a comparison that cannot change is warned of, and the program keeps the mark in its column") {
  CHECK_HAS(join(load(with_value("distance(land, 8) > 8")).warnings, "\n"),
            "this never holds, since the value on its left lies between 0 and 8");
  CHECK_HAS(join(load(with_value("a < 50")).warnings, "\n"), "this always holds");
  CHECK(load(with_value("distance(land, 8) >= 8 or a <= 0 or rank(a) < 1")).warnings.empty());
  const Scratch folder;
  folder.write("w.json", "{\"format\": 2, " + with_value("a^2") + '}');
  CHECK_HAS(run(folder, "check w.json").err, "\n    a^2\n     ^\n");
}
