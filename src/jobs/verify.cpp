#include "jobs/verify.h"

#include <atomic>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>

#include "core/parallel.h"
#include "jobs/batch/leftovers.h"
#include "jobs/map_folder.h"
#include "records/batch_index.h"
#include "source/choices.h"
#include "source/seeds.h"
#include "source/versions.h"

namespace seedmap {
namespace {

Names differing_layers(const Digests& recorded, const Digests& regenerated) {
  Digests all = regenerated;
  all.insert(recorded.begin(), recorded.end());
  Names faults;
  for (const auto& [name, digest] : all) {
    const char* fault = !regenerated.contains(name)   ? "is no longer made"
                        : !recorded.contains(name)    ? "is new"
                        : recorded.at(name) != digest ? "regenerates differently"
                                                      : nullptr;
    if (fault) faults.push_back(fmt::format("the layer \"{}\" {}", name, fault));
  }
  return faults;
}

/// If inputs have changed, `work` may well be refused, and that is then one more fault.
void unless_broken(Names& changes, const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    if (changes.empty()) throw;
    changes.push_back(fmt::format("the map can no longer be made: {}", error.what()));
  }
}

/// Most maps of a batch have the inputs of the one before, so the last ones are kept.
class Verifier {
 public:
  explicit Verifier(const Listener& listener) : listener_(listener) {}

  Names faults_of(const Manifest& manifest, const fs::path& path, int threads,
                  const Progress& progress) {
    const std::shared_ptr<const Inputs> inputs = inputs_of(manifest);
    Names faults = inputs->changes;
    unless_broken(faults, [&] {
      if (!inputs->recipe) return;
      const Provenance& recorded = manifest.world;
      const MapWriter writer(*inputs->recipe,
                             {.formats = {}, .scale = {}, .split = manifest.output.split});
      World world = world_of({path.string(), {}, manifest}, *inputs->recipe, recorded.key);
      // New rules have never made this map, so they may be refused for their work.
      world.is_recorded = faults.empty();
      const Names layers = differing_layers(
          manifest.layers, make_pieces({writer, world, recorded.window, threads, progress}).layers);
      if (layers.empty() && !faults.empty()) faults.back() += ", but every layer is as it was";
      faults = faults + layers;
    });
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
    const Versions versions = versions_of({"", file, manifest}, file);
    const std::optional<std::string>& changes = versions.changes;
    const std::optional<ParameterFile>& kept = versions.kept;
    Inputs inputs{key, changes && !kept ? changed_inputs(manifest, file) : Names{}};
    if (changes && kept) listener_.say("note: " + kept_version_note(*changes, *kept));
    unless_broken(inputs.changes, [&] {
      inputs.recipe = load_recipe(kept.value_or(file), recorded.overrides,
                                  {&catalogs_, recorded.overrides.size()});
    });
    return last_ = std::make_shared<const Inputs>(std::move(inputs));
  }

  const Listener& listener_;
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

/// A fault that many maps share gets one line.
Names summed_up(const BatchIndex& index, const std::vector<Names>& by_map) {
  constexpr std::size_t most_named = 5;
  std::map<std::string, std::vector<std::size_t>> sharers;
  for (std::size_t i = 0; i < by_map.size(); ++i) {
    for (const std::string& fault : by_map[i]) sharers[fault].push_back(i);
  }
  Names lines;
  std::size_t faulty = 0;
  for (std::size_t i = 0; i < by_map.size(); ++i) {
    faulty += !by_map[i].empty();
    for (const std::string& fault : by_map[i]) {
      const std::vector<std::size_t>& maps = sharers[fault];
      if (maps.size() <= most_named) {
        lines.push_back(fmt::format("{}: {}", index.maps[i].folder, fault));
      } else if (maps[0] == i) {
        lines.push_back(
            fmt::format("{} and {} other maps: {}", index.maps[i].folder, maps.size() - 1, fault));
      }
    }
  }
  if (faulty > 0)
    lines.push_back(fmt::format("{} of {} did not match", faulty, counted(by_map.size(), "map")));
  return lines;
}

Names faults_of_index(const BatchIndex& index, const fs::path& root, int threads,
                      const Listener& listener) {
  Verifier verifier(listener);
  std::vector<Names> by_map(index.maps.size());
  std::atomic<std::int64_t> done = 0;
  parallel_for(by_map.size(), threads, [&](std::size_t i) {
    by_map[i] = faults_of_entry(index.maps[i], root, verifier);
    listener.progress("verifying", ++done, std::ssize(by_map));
  });
  const auto folder_at = [&](std::int64_t i) { return index.maps[i].folder; };
  note_unlisted_maps(unlisted_maps(root, {std::ssize(index.maps), folder_at}), root, listener);
  return damaged_files(index.files, root) + summed_up(index, by_map);
}

/// A change that does not stop the save is a fault all the same, unless its version was kept.
Names faults_of_save(Source source, const Save& save, const Listener& listener) {
  listener.say(seed_line(save.world.key.seed));
  listener.say_all(source.notes, "note: ");
  const auto [changes, kept] = versions_of(source, source.parameters);
  if (changes && kept) {
    listener.say("note: " + kept_version_note(*changes, *kept));
    source.parameters = *kept;
  }
  const Recipe recipe = reload_source(source, {});
  if (changes && !kept) {
    const Names differences = differences_under(save, recipe);
    return Names{*changes + (differences.empty() ? "; it still opens" : "")} + differences;
  }
  world_of(source, recipe, save.world.key);
  return save.baselines.floors.empty() ? Names{} : differences_under(save, recipe);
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

bool verify_record(const fs::path& path, int threads, const Listener& listener) {
  Json document = parse_json(read_file(path), path.string());
  const char* compared =
      is_save(document) ? "the inputs and the edits" : "the inputs, the layers and the files";
  Names faults;
  if (document.contains("maps")) {
    faults = faults_of_index(read_batch_index(std::move(document), path), path.parent_path(),
                             threads, listener);
  } else if (is_save(document)) {
    const Source source = read_source(path, read_file);
    faults = faults_of_save(source, source.save.value(), listener);
  } else {
    const Manifest manifest = read_manifest(path);
    listener.say(seed_line(manifest.world.key.seed));
    faults = Verifier(listener).faults_of(manifest, path, threads, [&](std::int64_t cells) {
      listener.progress("generating", cells, manifest.world.window.area());
    });
  }

  for (const std::string& fault : faults)
    listener.complain(fmt::format("{}: {}", path.string(), fault));
  if (faults.empty()) listener.say(fmt::format("{}: {} all match", path.string(), compared));
  return faults.empty();
}

}  // namespace

bool verify(const fs::path& path, int threads, const Listener& listener) {
  bool all_match = true;
  for (const fs::path& record : records_at(path))
    all_match &= verify_record(record, threads, listener);
  return all_match;
}

}  // namespace seedmap
