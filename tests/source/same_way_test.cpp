// The command line and the library open a source alike.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "api/terms.h"
#include "seedmap/seedmap.hpp"
#include "support/program.h"
#include "support/shell.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

/// What either says of a source, without the marks that only the command line adds.
struct Opened {
  Json size;
  Names messages;

  bool operator==(const Opened&) const = default;
};

Opened by_command(const Scratch& folder, const std::string& source, const api::Options& options) {
  std::string command =
      fmt::format("generate '{}' --seed 1 --format json -o -", (folder / source).string());
  for (const std::string& assignment : options.set) command += " --set '" + assignment + "'";
  const Result result = run(folder, command + (options.accept_changes ? " --accept-changes" : ""));
  Opened opened{result.status == 0 ? Json::parse(result.out)["size"] : Json(), {}};
  for (const std::string& line : split(result.err, "\n")) {
    if (line.find(": ") != std::string::npos)
      opened.messages.push_back(api::in_library_terms(line.substr(line.find(": ") + 2)));
  }
  return opened;
}

Opened by_library(const Scratch& folder, const std::string& source,
                  const api::Options& options) try {
  const Json about = Json::parse(api::Source((folder / source).string(), options).describe());
  Names warnings = about["warnings"];
  for (std::string& warning : warnings) warning = with_slashes(warning);
  return {about["size"], warnings};
} catch (const api::Error& error) {
  return {Json(), split(with_slashes(error.what()), "\n")};
}

std::string refusal_of_phrase(const std::string& phrase) try {
  api::seed_from_phrase(phrase);
  return "accepted";
} catch (const api::Error& error) {
  return error.what();
}

}  // namespace

TEST_CASE("the library gives the window, the warnings and the refusals of the command line") {
  const Scratch folder;
  const std::string world =
      R"({"format": 1, "size": [40, 30], "stages": [{"name": "plan", "kind": "dungeon"}]})";
  folder.write("p.json", world);
  succeed(folder, "generate p.json --seed 1 --size 12x10");
  succeed(folder, "save out -o slot.json");
  const std::vector<api::Options> choices = {{},
                                             {.set = {"size=50x40"}},
                                             {.set = {"plan.size=60x40"}},
                                             {.set = {"plan.lops=1", "plan.doors=7"}},
                                             {.accept_changes = true}};
  for (const bool is_changed : {false, true}) {
    if (is_changed) folder.write("p.json", replaced(world, "30", "31"));
    for (const std::string source : {"p.json", "out", "slot.json"}) {
      for (const api::Options& options : choices) {
        const Opened command = by_command(folder, source, options);
        const Opened library = by_library(folder, source, options);
        CHECK_MESSAGE(command == library, source, ": ", join(command.messages, "; "), " / ",
                      join(library.messages, "; "));
      }
    }
  }
  CHECK(by_library(folder, "out", {.set = {"size=50x40"}, .accept_changes = true}).size ==
        Json{50, 40});
  CHECK_HAS(by_library(folder, "slot.json", {.accept_changes = true}).messages.at(0),
            "has changed");
}

TEST_CASE("every way to give a seed refuses the same phrases and tells of the same codes") {
  const Scratch folder;
  const std::string notice = api::code_notice("ZZZZZZZ");
  CHECK_HAS(notice, "wraps to");
  CHECK(api::code_notice("00009IX").empty());
  CHECK_HAS(refusal_of_phrase(""), "is empty");
  CHECK_HAS(refusal_of_phrase("caf\xE9"), "is not UTF-8");
  for (const std::string command : {"generate caves --size 4x4", "batch caves --size 4x4",
                                    "search caves --size 4x4 --catalog", "rng"}) {
    CHECK_HAS(run(folder, command + " --code ZZZZZZZ").err, notice);
    CHECK_HAS(run(folder, command + " --seed dragon").err, R"(write --phrase "dragon")");
    for (const std::string phrase : {"", "caf\xE9"})
      CHECK_HAS(run(folder, command + " --phrase '" + phrase + "'").err, refusal_of_phrase(phrase));
  }
  folder.write("list.csv", "code\nZZZZZZZ\n");
  CHECK_HAS(run(folder, "batch caves --size 4x4 --list list.csv").err, notice);
}

TEST_CASE("a folder as the source gets a hint, and so does one that a preset hides") {
  const Scratch folder;
  succeed(folder, "init caves -o mine");
  const Result refused = run(folder, "generate mine");
  CHECK(refused.status == 2);
  CHECK_HAS(refused.err, "(it has mine/caves.json");
  CHECK_HAS(run(folder, "generate mine/art").err, "start one with `seedmap init`");

  succeed(folder, "init caves -o caves");
  CHECK_HAS(run(folder, "generate caves --size 8x8").err, "give caves/caves.json");
}

TEST_CASE("a folder in place of any other file is refused with the files that it has") {
  const Scratch folder;
  succeed(folder, "init caves -o mine");
  succeed(folder, "save mine/caves.json --seed 1 -o slot.json");
  for (const std::string command :
       {"init --from mine -o new", "init --from mine --from mine -o new",
        "init --biome a=mine -o new", "generate slot.json --params mine", "batch caves --list mine",
        "save slot.json --edited mine"}) {
    CAPTURE(command);
    const Result refused = run(folder, command);
    CHECK(refused.status == 2);
    CHECK_HAS(refused.err, "mine is a folder; give the file itself (it has mine/caves.json");
  }
}
