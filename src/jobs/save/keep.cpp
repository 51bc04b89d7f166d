#include "jobs/save/keep.h"

#include "jobs/destination.h"
#include "records/kept_versions.h"
#include "source/source.h"

namespace seedmap {

void keep_version(const std::string& name, const Names& overrides, const Listener& listener) {
  const Source source = find_source(name);
  const fs::path& path = source.parameters.path;
  if (source.parameters.built_in)
    refuse("{} is built in, and its edition never changes, so it needs no keeping", name);
  if (source.recorded())
    refuse("{} is a manifest or a save; give its parameter file, {}", name, path.string());

  // The very bytes that were loaded are kept, whatever happens to the files meanwhile.
  std::map<std::string, std::string> copies;
  std::map<std::string, std::string> files;
  const FileReader read = [&](const fs::path& file) {
    std::string bytes = read_file(file);
    const std::string copy = name_of_copy(file, bytes);
    files[kept_name(file, path)] = copy;
    copies[copy] = bytes;
    return bytes;
  };
  const Recipe recipe = load_recipe({path, false, read}, overrides);
  const KeptVersion version{recipe.version, digest_of_inputs(recipe), recipe.digest, files};

  Destination destination(kept_folder(path));
  // Before the index is read, so that runs which add to it take turns.
  destination.open();
  KeptVersions versions = read_kept_versions({path});
  const auto same = std::ranges::find(versions, version.digest, &KeptVersion::digest);
  const bool is_new = same == versions.end();
  (is_new ? versions.emplace_back() : *same) = version;
  const std::string index = kept_index_text(versions);

  // A copy is named by its content, so one that is in the way is the same, or damaged.
  const Judge is_copy = [](const fs::path&) { return Fate::Replaced; };
  for (const auto& [copy, bytes] : copies) destination.write(copy, writer_of(bytes), is_copy);
  destination.write(kept_index_name, writer_of(index), ours_by({R"("kept")"}));
  destination.commit();
  listener.say(fmt::format("{} {} of {} with {} in {}, which holds {}",
                           is_new ? "kept the version" : "had already kept the version",
                           version.digest, path.string(), counted(files.size() - 1, "other file"),
                           destination.folder().string(), counted(versions.size(), "version")));
}

}  // namespace seedmap
