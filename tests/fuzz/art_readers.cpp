#include "fuzz/art_readers.h"

#include <unistd.h>

#include <fstream>

#include "codecs/image_reader.h"
#include "codecs/png.h"
#include "core/error.h"
#include "fuzz/trials.h"
#include "jobs/init/drawn/drawn_starter.h"

namespace seedmap::fuzz {
namespace {

/// `init` reads from the disk.
class ArtFolder {
 public:
  ArtFolder() {
    fs::remove_all(path_);
    fs::copy("tests/format2/worlds/art", path_);
  }
  ArtFolder(const ArtFolder&) = delete;
  ~ArtFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

  fs::path write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
  }

 private:
  fs::path path_ = fmt::format("build/fuzz/art-{}", getpid());
};

const ArtFolder& art_folder() {
  static const ArtFolder folder;
  return folder;
}

/// The last file is the parameter file.
Recipe load_among_art(const std::vector<Starter::File>& files) {
  const FileReader read = [files](const fs::path& path) {
    const fs::path name = path.lexically_normal().lexically_relative(art_folder().path());
    const auto own = std::ranges::find(files, name, &Starter::File::name);
    return own == files.end() ? read_file(art_folder().path() / name.filename()) : own->bytes;
  };
  return load_recipe({art_folder().path() / files.back().name, false, read});
}

void use_art_in(const std::string& keys) {
  allowing_refusal([&] {
    const Recipe recipe = load_among_art({{"world.json", R"({"format": 2, )" + keys + "}"}});
    write_everything(recipe, 1);
    compare_windows(recipe, 1);
  });
}

/// `init` may refuse the art, but what it writes must give a map.
void try_starter(const Starter& starter) try {
  compare_windows(load_among_art(starter.files), 1);
} catch (const InputError& refusal) {
  throw std::logic_error(fmt::format("what init wrote is refused: {}", refusal.what()));
}

/// `init` takes many times as long as reading does, so only some inputs go on to it.
bool goes_on_to_init(const std::string& bytes) { return bytes.size() % 4 == 0; }

void start_from(const fs::path& art, detect::KnownGrid grid = {}) {
  try_starter(starter_for_art({art, art_folder().path(), grid}));
}

/// The letters of the alphabet go round through four grounds, each time a little lighter.
Rgba color_of_letter(char letter) {
  constexpr std::array<Rgba, 4> grounds = {
      {{104, 170, 80, 255}, {64, 124, 200, 255}, {150, 108, 70, 255}, {20, 20, 20, 255}}};
  if (letter == '.') return {};
  const auto number = static_cast<std::uint8_t>(letter - 'a');
  Rgba color = grounds[number % 4];
  for (std::uint8_t* channel : {&color.red, &color.green, &color.blue})
    *channel = static_cast<std::uint8_t>(*channel + number / 4 * 6);
  if (number >= 128) color.alpha = number;
  return color;
}

/// The first line may give the tiles' side, the margin and the spacing.
void start_from_letters(const std::string& bytes) {
  const Names lines = split(bytes, "\n");
  if (lines.size() < 2) return;
  Image picture({static_cast<int>(lines[1].size()), static_cast<int>(lines.size()) - 1});
  for_each_in({0, 0, picture.size().width, picture.size().height}, [&](int x, int y) {
    if (x < std::ssize(lines[y + 1])) picture(x, y) = color_of_letter(lines[y + 1][x]);
  });
  const Names words = split(lines[0], " ");
  const auto number = [&](std::size_t place, int least) -> std::optional<int> {
    const auto found = place < words.size() ? parse_number<int>(words[place]) : std::nullopt;
    return found && *found >= least && *found <= max_tile_side ? found : std::nullopt;
  };
  detect::KnownGrid grid{std::nullopt, number(1, 0), number(2, 0)};
  if (const std::optional<int> side = number(0, 1)) grid.tile = {*side, *side};
  std::string png;
  write_png(picture, [&](std::string_view part) { png += part; });
  start_from(art_folder().write("input.png", png), grid);
}

}  // namespace

void read_godot_file(const std::string& bytes) {
  const std::string name = bytes.starts_with("[gd_scene") ? "input.tscn" : "input.tres";
  const fs::path file = art_folder().write(name, bytes);
  use_art_in(R"("catalog": [{"file": ")" + name + R"("}],
      "stages": [{"kind": "wfc", "block": 8, "margin": 1}])");
  if (goes_on_to_init(bytes)) start_from(file);
}

void read_ldtk_project(const std::string& bytes) {
  const fs::path file = art_folder().write("input.ldtk", bytes);
  use_art_in(R"("catalog": [{"file": "input.ldtk"}], "stages": [
      {"kind": "automaton", "classes": ["rock", "water"]},
      {"kind": "rules", "from": "automaton", "ldtk": {"file": "input.ldtk"}}])");
  if (goes_on_to_init(bytes)) start_from(file);
}

void read_bare_sheet(const std::string& bytes) {
  if (is_json(bytes)) {
    use_art_in(R"("catalog": [)" + bytes + R"(], "stages": [
        {"kind": "automaton", "classes": ["grass", "water"]}, {"kind": "wfc", "follow": "automaton"}])");
  } else if (is_utf8(bytes.substr(0, 8))) {
    start_from_letters(bytes);
  } else if (encoded_size(bytes, "input").area() <= 1 << 16) {
    start_from(art_folder().write(bytes.starts_with("\x89PNG") ? "input.png" : "input.ase", bytes));
  }
}

void read_drawn_map(const std::string& bytes) {
  const std::string name = is_json(bytes) ? "input.tmj" : "input.tmx";
  const fs::path file = art_folder().write(name, bytes);
  use_art_in(R"("stages": [{"kind": "quilt", "cloth": ")" + name + R"("}])");
  use_art_in(R"("stages": [{"kind": "sites", "spacing": 24},
      {"kind": "prefabs", "at": "sites", "maps": [{"file": ")" +
             name + R"("}]}])");
  if (goes_on_to_init(bytes))
    try_starter(
        drawn_starter({.examples = {{file}}, .folder = art_folder().path(), .work = 20'000}));
}

}  // namespace seedmap::fuzz
