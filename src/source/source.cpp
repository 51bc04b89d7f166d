#include "source/source.h"

#include <nlohmann/json.hpp>

#include "catalog/ldtk/project.h"
#include "catalog/tileset_files.h"
#include "core/error.h"
#include "params/presets.h"
#include "records/batch_index.h"
#include "records/kept_versions.h"

namespace seedmap {
namespace {

bool holds_parameters(const fs::path& path, const FileReader& read) {
  bool found = false;
  // A file with a fault of syntax is there all the same. A save of the same name is not.
  Problems().attempt([&] {
    const std::string text = read(path);
    found = true;
    found = !parse_json(text, "").contains("params");
  });
  return found || Problems().attempt([&] { read(kept_folder(path) / kept_index_name); });
}

/// After a save has moved apart from its parameter file, looks for the end of that file's path in
/// the save's folder, in those above it, and in the current one.
void find_moved_parameters(const fs::path& save, const FileReader& read, Source& source) {
  const fs::path recorded = source.parameters.path.lexically_normal();
  if (source.parameters.built_in || holds_parameters(source.parameters.path, read)) return;
  constexpr std::size_t most_steps = 4;
  std::vector<fs::path> endings = {recorded.filename()};
  for (fs::path rest = recorded.parent_path();
       rest.has_filename() && rest.filename() != ".." && endings.size() < most_steps;
       rest = rest.parent_path())
    endings.insert(endings.begin(), rest.filename() / endings[0]);
  const fs::path home = save.parent_path();
  for (const fs::path& folder : {home, home / "..", home / "../..", fs::path()}) {
    for (const fs::path& ending : endings) {
      if (!holds_parameters(folder / ending, read)) continue;
      source.parameters.path = shortened(folder / ending);
      source.notes.push_back(fmt::format("{} is not there, so {} is used", recorded.string(),
                                         source.parameters.path.string()));
      return;
    }
  }
  source.is_lost = true;
}

/// The manifest of a map's folder, or else the index of a batch's.
fs::path record_in(const fs::path& folder) {
  std::error_code ignored;
  for (const char* name : {manifest_name, batch_index_name}) {
    if (fs::is_regular_file(folder / name, ignored)) return folder / name;
  }
  Names files;
  for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
    if (extension_of(file) == ".json") files.push_back(file.generic_string());
  }
  std::ranges::sort(files);
  refuse("{} is a folder with no {}; {}", folder.string(), manifest_name,
         files.empty()
             ? "give a parameter file, or start one with `seedmap init`"
             : "give the parameter file or the save itself (it has " + abridged(files) + ')');
}

}  // namespace

Source preset_source(const std::string& name) {
  const std::optional<fs::path> path = preset_path(name);
  if (!path) {
    refuse("\"{}\" is neither a file nor a preset (the presets are: {})", name,
           join(preset_names(), ", "));
  }
  return {name, {.path = *path, .built_in = true}};
}

Source find_source(const std::string& text, const FileReader& read) {
  std::error_code ignored;
  fs::path path = text;
  if (fs::is_directory(path, ignored) && !preset_path(text)) path = record_in(path);
  if (fs::is_regular_file(path, ignored)) {
    Source source = read_source(path, read);
    source.name = text;
    return source;
  }
  Source preset = preset_source(text);
  // As `seedmap init town -o town` leaves it.
  const fs::path copy = path / preset.parameters.path.filename();
  if (fs::is_regular_file(copy, ignored)) {
    preset.notes.push_back(fmt::format("\"{}\" is the preset; for your own copy of it, give {}",
                                       text, copy.generic_string()));
  }
  return preset;
}

Source read_source(const fs::path& path, const FileReader& read) {
  Source source{path.string(), {path, false, read}};
  if (extension_of(path) != ".json" && is_tileset_file(path)) {
    refuse("{0} is art, not a parameter file; `seedmap init --from {0}` shows how to start from it",
           source.name);
  }
  Json document = parse_json(read(path), source.name);
  if (document.contains("origin") && document.contains("tiles")) {
    refuse("{} is a finished map; give the {} beside it", source.name, manifest_name);
  }
  if (document.contains("maps") && document.contains("failed")) {
    refuse("{} lists a batch; give the folder of one of its maps", source.name);
  }
  const auto follow = [&](Provenance& recorded) {
    recorded.parameters.own_reader = read;
    source.parameters = recorded.parameters;
  };
  if (is_save(document)) {
    follow(source.save.emplace(read_save(std::move(document), path)).world);
    find_moved_parameters(path, read, source);
  } else if (is_manifest(document)) {
    follow(source.manifest.emplace(read_manifest(std::move(document), path)).world);
  }
  return source;
}

bool is_tileset_file(const fs::path& path) {
  if (extension_of(path) != ".json") {
    return is_sheet(path) || is_document(path) || is_godot_file(path) || ldtk::is_project(path);
  }
  return parse_json(read_file(path), path.string()).contains("tilewidth");
}

}  // namespace seedmap
