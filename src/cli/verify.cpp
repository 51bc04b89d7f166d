// seedmap verify
#include <nlohmann/json.hpp>

#include "cli/batch_plan.h"
#include "cli/make_map.h"
#include "core/error.h"
#include "core/parallel.h"

namespace seedmap::cli {
namespace {

Names differing_layers(const Digests& recorded, const Digests& regenerated) {
  Digests all = regenerated;
  all.insert(recorded.begin(), recorded.end());
  Names faults;
  for (const auto& [name, digest] : all) {
    if (!regenerated.contains(name) || !recorded.contains(name) || recorded.at(name) != digest) {
      faults.push_back(fmt::format("the layer \"{}\" regenerates differently", name));
    }
  }
  return faults;
}

/// Most maps of a batch have the inputs of the one before, so the last ones are kept.
class Verifier {
 public:
  Names faults_of(const Manifest& manifest, const fs::path& path, int threads,
                  const Progress& progress) {
    const Provenance& recorded = manifest.world;
    const std::shared_ptr<const Inputs> inputs = inputs_of(manifest);
    Names faults = inputs->changes;
    if (inputs->recipe) {
      const MapWriter writer(*inputs->recipe,
                             {.formats = {}, .scale = {}, .split = manifest.output.split});
      const World world(recorded.key,
                        Overlay(recorded.edits, *inputs->recipe, {path.string(), "edits"}));
      faults = differing_layers(
          manifest.layers, make_pieces({writer, world, recorded.window, threads, progress}).layers);
    }
    return faults + damaged_files(manifest.files, path.parent_path());
  }

 private:
  struct Inputs {
    std::string key;
    Names changes;
    std::optional<Recipe> recipe{};
  };

  std::shared_ptr<const Inputs> inputs_of(const Manifest& manifest) {
    const Provenance& recorded = manifest.world;
    const ParameterFile& file = recorded.parameters;
    const std::string key =
        Json::array({file.built_in, fs::weakly_canonical(file.path).string(),
                     manifest.parameters_digest, manifest.assets, recorded.overrides})
            .dump(-1, ' ', false, Json::error_handler_t::replace);
    const std::lock_guard lock(mutex_);
    if (last_ && last_->key == key) return last_;
    Inputs inputs{key, changed_inputs(manifest)};
    if (inputs.changes.empty()) inputs.recipe = load_recipe(file, recorded.overrides, &catalogs_);
    return last_ = std::make_shared<const Inputs>(std::move(inputs));
  }

  std::mutex mutex_;
  CatalogCache catalogs_;
  std::shared_ptr<const Inputs> last_;
};

Names faults_of_entry(const BatchEntry& entry, const fs::path& root, Verifier& verifier) {
  if (!entry.error.empty()) return {"this map failed: " + entry.error};
  const fs::path path = root / entry.folder / manifest_name;
  const Names damage = damaged_files({{manifest_name, entry.manifest_digest}}, path.parent_path());
  try {
    return damage.empty() ? verifier.faults_of(read_manifest(path), path, 1, {}) : damage;
  } catch (const InputError& error) {
    return {error.what()};
  }
}

Names faults_of_index(const BatchIndex& index, const fs::path& root, int threads,
                      Console& console) {
  Verifier verifier;
  std::vector<Names> by_map(index.maps.size());
  std::atomic<std::int64_t> done = 0;
  parallel_for(by_map.size(), threads, [&](std::size_t i) {
    by_map[i] = faults_of_entry(index.maps[i], root, verifier);
    console.progress("verifying", ++done, std::ssize(by_map));
  });
  Names faults = damaged_files(index.files, root);
  for (std::size_t i = 0; i < by_map.size(); ++i) {
    for (const std::string& fault : by_map[i])
      faults.push_back(fmt::format("{}: {}", index.maps[i].folder, fault));
  }
  return faults;
}

ExitStatus run_verify(const Arguments& arguments) {
  Console console(arguments);
  fs::path path = arguments.text("FILE");
  if (fs::is_directory(path)) {
    path /= fs::exists(path / batch_index_name) ? batch_index_name : manifest_name;
    if (!fs::exists(path)) {
      refuse("{} has no {} or {}; if a batch was cut short or sharded, run it once more",
             arguments.text("FILE"), manifest_name, batch_index_name);
    }
  }
  Json document = parse_json(read_file(path), path.string());
  Names faults;
  if (document.contains("maps")) {
    faults = faults_of_index(read_batch_index(std::move(document), path), path.parent_path(),
                             thread_count(arguments), console);
  } else {
    const Manifest manifest = read_manifest(path);
    log_seed(manifest.world.key.seed, console);
    faults = Verifier().faults_of(manifest, path, thread_count(arguments),
                                  progress_bar(manifest.world.window, console));
  }

  for (const std::string& fault : faults)
    console.complain(fmt::format("{}: {}", path.string(), fault));
  if (!faults.empty()) return Negative;
  console.say(fmt::format("{}: the inputs, the layers and the files all match", path.string()));
  return Done;
}

}  // namespace

Command verify_command() {
  const Option file{"FILE", Option::Count::Required, "",
                    "A map's manifest.json or a batch's index.json, or its folder"};
  return {"verify",
          "Regenerate maps, and compare them, their inputs and their files with their manifests.",
          "seedmap verify out/manifest.json",
          {file, threads_option(), quiet_option()},
          run_verify};
}

}  // namespace seedmap::cli
