// The manual, followed as a reader would.
#include <doctest/doctest.h>

#include <set>

#include "codecs/image_reader.h"
#include "core/digest.h"
#include "params/formats.h"
#include "support/program.h"
#include "support/shell.h"

using namespace seedmap;
using namespace seedmap::test;

namespace {

std::set<fs::path> pages() {
  std::set<fs::path> found = {project_dir() / "README.md", project_dir() / "samples/README.md"};
  for (const fs::path& path : fs::directory_iterator(project_dir() / "docs")) {
    if (path.extension() == ".md") found.insert(path);
  }
  return found;
}

/// The texts that lie between each `open` and the next `close`.
Names between(const std::string& text, const std::string& open, const std::string& close) {
  Names found;
  for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
    const std::size_t start = at + open.size();
    at = text.find(close, start);
    found.push_back(text.substr(start, at - start));
    at += close.size();
  }
  return found;
}

std::string without_blanks(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

/// The files that the pages call the reader's own.
void supply_files(const Scratch& folder) {
  succeed(folder, "init overworld@1 -o .");
  succeed(folder, "init caves -o worlds");
  succeed(folder, "generate overworld --seed 12345 --size 48x48 --format json,tmx");
  fs::copy(folder / "out/map.json", folder / "edited-map.json");
  fs::copy(folder / "art/land.tsx", folder / "land.tsx");
  fs::copy(folder / "art/land.png", folder / "land.png");
  folder.write("art/props.png", Image({84, 33}, {0, 90, 0, 255}));
  fs::copy(project_dir() / "samples/geography/doodle.png", folder / "doodle.png");
  folder.write("sketch.png", Image({8, 8}, {0, 90, 0, 255}));
  fs::copy(project_dir() / "samples/layouts/box.png", folder / "pond.png");
  fs::copy(project_dir() / "samples/sheet/shore.png", folder / "shore.png");
  for (const char* name : {"pipes.xml", "pipes"})
    fs::copy(project_dir() / "tests/format1/worlds/art" / name, folder / name);
  folder.write("ponds.tmx",
               replaced(read_file(project_dir() / "samples/tiled/ponds.tmx"), "../../params/", ""));
  folder.write("hills.tmx", replaced(read_file(project_dir() / "samples/side/hills.tmx"), "../..",
                                     project_dir().string()));
  std::string hamlet = read_file(project_dir() / "samples/drawn/hamlet.tmx");
  while (hamlet.find("../..") != std::string::npos)
    hamlet = replaced(hamlet, "../..", project_dir().string());
  folder.write("hamlet.tmx", hamlet);
  const std::string pond = read_file(project_dir() / "tests/format1/worlds/art/pond.tmx");
  const std::string layer = "<layer" + between(pond, "<layer", "</layer>")[0] + "</layer>";
  folder.write("village.tmx", replaced(replaced(pond, "land.tsx", "art/land.tsx"), "</map>",
                                       replaced(layer, "Ground", "Roofs") + "</map>"));
}

/// Long batches and searches are cut short, and nothing waits for a change.
std::string shortened(std::string command) {
  for (const char* range : {"1..100,", "1..100 "}) {
    if (command.find(range) != std::string::npos)
      command = replaced(command, range, replaced(range, "100", "3"));
  }
  return command.find(" --watch") == std::string::npos ? command
                                                       : replaced(command, " --watch", "");
}

}  // namespace

TEST_CASE("every parameter file and seedmap command in the manual works") {
  int files = 0;
  int commands = 0;
  for (const fs::path& page : pages()) {
    CAPTURE(page);
    std::optional<Scratch> folder;
    for (const std::string& block : between(read_file(page), "```", "```")) {
      if (!folder) supply_files(folder.emplace());
      if (block.starts_with("json\n{\n") && block.find("\"stages\"") != std::string::npos) {
        folder->write("mine.json", block.substr(4));
        succeed(*folder, "generate mine.json --seed 1 --size 40x40 -o shown");
        ++files;
      }
      if (!block.starts_with("sh\n")) continue;
      std::string command;
      for (const std::string& line : split(block, "\n")) {
        command += line;
        if (command.ends_with('\\')) {
          command.pop_back();
          continue;
        }
        if (command.starts_with("seedmap ")) {
          succeed(*folder, shortened(command.substr(8)) + "\n");
          ++commands;
        }
        command.clear();
      }
    }
  }
  CHECK(files >= 10);
  CHECK(commands >= 30);
}

TEST_CASE("the tutorial's pieces are those of the files that make its pictures") {
  std::string files;
  for (const fs::path& path : fs::directory_iterator(project_dir() / "samples/tutorial")) {
    if (path.extension() == ".json") files += without_blanks(read_file(path));
  }
  for (const std::string& piece :
       between(read_file(project_dir() / "docs/tutorial.md"), "```json", "```"))
    CHECK_MESSAGE(files.find(without_blanks(piece)) != std::string::npos, piece);
}

TEST_CASE("each picture of the gallery is what its line makes") {
  const Scratch folder;
  const fs::path samples = project_dir() / "samples";
  const std::string in_project = "cd " + shell_word(project_dir()) + " &&";
  for (const std::string& line : split(read_file(samples / "gallery.txt"), "\n")) {
    if (line.empty()) continue;
    const std::string name = line.substr(0, line.find(' '));
    const Image made = decode_image(
        run(folder, "generate --format png -o -" + line.substr(name.size()), in_project).out, name);
    const Image shown = decode_image(read_file(samples / (name + ".png")), name);
    CHECK_MESSAGE(bytes_of(made.pixels()).compare(bytes_of(shown.pixels())) == 0, name);
  }
}

TEST_CASE("the page on upgrading has a row for each default that format 2 changes") {
  const Names rows = split(read_file(project_dir() / "docs/upgrading.md"), "\n");
  for (const NewDefault& changed : new_defaults()) {
    const auto tells_of_it = [&](const std::string& row) {
      return row.find("| `" + changed.keys.back() + "` |") != std::string::npos &&
             row.find("| `" + changed.value + "`") != std::string::npos;
    };
    CHECK_MESSAGE(std::ranges::any_of(rows, tells_of_it), changed.keys.back());
  }
}
