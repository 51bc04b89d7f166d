// seedmap verify
#include <fstream>

#include "cli/make_map.h"
#include "core/digest.h"
#include "core/error.h"
#include "export/staged_files.h"

namespace seedmap::cli {
namespace {

/// Reads in pieces, since a map may be far larger than any input.
std::string digest_of_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  Digest digest;
  std::string piece(1 << 16, '\0');
  while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    digest.add({piece.data(), static_cast<std::size_t>(file.gcount())});
  }
  return digest.text();
}

void check_files(const Manifest& manifest, const fs::path& folder, Names& faults) {
  for (const auto& [name, digest] : manifest.files) {
    if (!fs::is_regular_file(folder / name)) {
      faults.push_back(fmt::format("the file {} is missing", name));
    } else if (digest_of_file(folder / name) != digest) {
      faults.push_back(fmt::format("the file {} has changed", name));
    }
  }
}

void check_layers(const Manifest& manifest, const Digests& regenerated, Names& faults) {
  Digests all = regenerated;
  all.insert(manifest.layers.begin(), manifest.layers.end());
  for (const auto& [name, digest] : all) {
    if (!regenerated.contains(name) || !manifest.layers.contains(name) ||
        manifest.layers.at(name) != digest) {
      faults.push_back(fmt::format("the layer \"{}\" regenerates differently", name));
    }
  }
}

ExitStatus run(const Arguments& arguments) {
  Console console(arguments);
  fs::path path = arguments.text("MANIFEST");
  if (fs::is_directory(path)) path /= manifest_name;
  const Manifest manifest = read_manifest(path);
  const Provenance& recorded = manifest.world;
  log_seed(recorded.key.seed, console);

  Names faults = changed_inputs(manifest);
  if (faults.empty()) {
    const Recipe recipe = load_recipe(recorded.parameters, recorded.overrides);
    const World world(recorded.key, Overlay(recorded.edits, recipe, {path.string(), "edits"}));
    const MapWriter writer(recipe, manifest.output);
    const MapRequest request{writer, world, recorded.window, thread_count(arguments),
                             progress_bar(recorded.window, console)};
    check_layers(manifest, make_pieces(request).layers, faults);
  }
  check_files(manifest, path.parent_path(), faults);

  for (const std::string& fault : faults)
    Console::report(fmt::format("{}: {}", path.string(), fault));
  if (!faults.empty()) return Negative;
  console.say(fmt::format("{}: the inputs, the layers and the files all match", path.string()));
  return Done;
}

}  // namespace

Command verify_command() {
  const Option manifest{"MANIFEST", Option::Count::Required, "",
                        "A map's manifest.json, or its folder"};
  return {"verify",
          "Regenerate a map and compare it, its inputs and its files with its manifest.",
          "seedmap verify out/manifest.json",
          {manifest, threads_option(), quiet_option()},
          run};
}

}  // namespace seedmap::cli
