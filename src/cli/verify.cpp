// seedmap verify
#include <nlohmann/json.hpp>
#include <set>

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
    if (inputs.changes.empty())
      inputs.recipe =
          load_recipe(file, recorded.overrides, {&catalogs_, recorded.overrides.size()});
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

/// A folder stands for its index or its manifest, or else for those of its floors or ticks.
std::set<fs::path> records_at(const fs::path& path) {
  if (!fs::is_directory(path)) return {path};
  for (const char* name : {batch_index_name, manifest_name}) {
    if (fs::exists(path / name)) return {path / name};
  }
  std::set<fs::path> series;
  for (const fs::path& inner : fs::directory_iterator(path)) {
    const std::string name = inner.filename().string();
    if (name.starts_with("floor-") || name.starts_with("tick-"))
      series.insert(inner / manifest_name);
  }
  if (series.empty()) {
    refuse("{} has no {} or {}; if a batch was cut short or sharded, run it once more",
           path.string(), manifest_name, batch_index_name);
  }
  return series;
}

bool verify(const fs::path& path, const Arguments& arguments, Console& console) {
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
  if (faults.empty())
    console.say(fmt::format("{}: the inputs, the layers and the files all match", path.string()));
  return faults.empty();
}

ExitStatus run_verify(const Arguments& arguments) {
  Console console(arguments);
  bool all_match = true;
  for (const std::string& given : arguments.all("FILE")) {
    for (const fs::path& path : records_at(given)) all_match &= verify(path, arguments, console);
  }
  return all_match ? Done : Negative;
}

}  // namespace

Command verify_command() {
  const Option file{"FILE", Option::Count::OneOrMore, "",
                    "A map's manifest.json or a batch's index.json, or its folder"};
  return {"verify",
          "Regenerate maps, and compare them, their inputs and their files with their manifests.",
          "seedmap verify out/manifest.json",
          {file, threads_option(), quiet_option()},
          run_verify};
}

}  // namespace seedmap::cli
