// Turkish has a decimal comma, groups digits with dots, and does not lower "I" to "i".
#include <doctest/doctest.h>

#include <clocale>
#include <locale>

#include "jobs/map_folder.h"
#include "support/program.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

class TurkishNumbers : public std::numpunct<char> {
 protected:
  char do_decimal_point() const override { return ','; }
  char do_thousands_sep() const override { return '.'; }
  std::string do_grouping() const override { return "\3"; }
};

/// Sets the whole process's locale, as a game that links the library may.
class TurkishLocale {
 public:
  TurkishLocale() {
    const std::string command =
        fmt::format("localedef -i tr_TR -f ISO-8859-9 '{}'", (folder_ / "tr_TR").string());
    // NOLINTNEXTLINE(bugprone-command-processor): the words are our own.
    REQUIRE(std::system(command.c_str()) == 0);
    setenv("LOCPATH", folder_.path().c_str(), 1);
    // Asking for the C++ locale by name would leak inside glibc.
    std::locale::global({std::locale::classic(), new TurkishNumbers});
    REQUIRE(std::setlocale(LC_ALL, "tr_TR") != nullptr);
    REQUIRE(*std::localeconv()->decimal_point == ',');
  }
  TurkishLocale(const TurkishLocale&) = delete;
  ~TurkishLocale() { std::locale::global(std::locale::classic()); }

 private:
  Scratch folder_;
};

/// It has the digests of the inputs, the layers and every file.
std::string manifest_of(const fs::path& world, const Scratch& folder) {
  const Recipe recipe = load_recipe({world}, {"HEIGHT.GAIN=0.375"});
  Names formats = format_names();
  if (recipe.cell.isometric) std::erase(formats, "ldtk");
  const MapWriter writer(recipe, {.formats = formats, .scale = 2, .split = {}});
  Destination destination(folder.path());
  write_map_folder({writer, 12345, {10'000, -10'000, 24, 24}}, destination);
  return folder.read(manifest_name);
}

}  // namespace

TEST_CASE("the locale changes no byte, in the program or in a process that has set one") {
  const fs::path world = project_dir() / "tests/format1/worlds/tilesets.json";
  const Scratch folder;
  const std::string printing =
      fmt::format("generate '{}' --seed 12345 --format json -o -", world.string());
  const std::string plain_manifest = manifest_of(world, folder);
  const std::string plain_map = succeed(folder, printing);

  const TurkishLocale turkish;
  CHECK(manifest_of(world, folder) == plain_manifest);
  CHECK(run(folder, printing, "LC_ALL=tr_TR").out == plain_map);
}
