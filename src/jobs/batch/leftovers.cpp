#include "jobs/batch/leftovers.h"

#include <set>

#include "core/digest.h"
#include "formats/map_export.h"
#include "records/ledger.h"
#include "records/manifest.h"

namespace seedmap {
namespace {

/// Sorted, and without links.
Names entries_of(const fs::path& folder, fs::file_type type) {
  Names names;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.symlink_status(ignored).type() == type)
      names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

Names folders_in(const fs::path& folder) { return entries_of(folder, fs::file_type::directory); }

bool is_floor_or_tick(const std::string& name) {
  return name.starts_with("floor-") || name.starts_with("tick-");
}

bool is_among(const fs::path& path, const std::vector<fs::path>& others) {
  std::error_code ignored;
  return std::ranges::any_of(
      others, [&](const fs::path& other) { return fs::equivalent(path, other, ignored); });
}

class MapFinder {
 public:
  MapFinder(fs::path root, const ListedFolders& listed) : root_(std::move(root)) {
    for (std::int64_t i = 0; i < listed.count; ++i) {
      const std::string folder = listed.at(i);
      listed_.push_back(key_of(folder));
      names_.insert(folder.substr(0, folder.find('/')));
    }
    std::ranges::sort(listed_);
  }

  Names find() {
    const Names present = folders_in(root_);
    Names absent;
    std::set_difference(names_.begin(), names_.end(), present.begin(), present.end(),
                        std::back_inserter(absent));
    for (const std::string& name : present) {
      const std::string own = names_.contains(name) ? name : as_listed(name, absent);
      for (const std::string& seed : folders_in(root_ / name)) {
        if (std::ranges::all_of(seed, is_digit)) visit(own + '/' + seed);
      }
    }
    return std::move(unlisted_);
  }

 private:
  /// Smaller than the name, for a long batch.
  using Key = std::array<char, 16>;

  static Key key_of(const std::string& folder) {
    Key key{};
    std::ranges::copy(digest_of(folder), key.begin());
    return key;
  }

  /// A disk that ignores letter case may spell a folder otherwise than the list does.
  std::string as_listed(const std::string& name, const Names& absent) const {
    for (const std::string& other : absent) {
      if (is_among(root_ / other, {root_ / name})) return other;
    }
    return name;
  }

  void visit(const std::string& folder) {
    std::error_code ignored;
    if (!std::binary_search(listed_.begin(), listed_.end(), key_of(folder)) &&
        fs::exists(root_ / folder / manifest_name, ignored))
      unlisted_.push_back(folder);
    for (const std::string& inner : folders_in(root_ / folder)) {
      if (is_floor_or_tick(inner)) visit(folder + '/' + inner);
    }
  }

  fs::path root_;
  std::vector<Key> listed_;
  std::set<std::string> names_;
  Names unlisted_;
};

/// By their paths within the folder. Its floors and ticks are maps of their own.
Names files_below(const fs::path& folder) {
  Names files = entries_of(folder, fs::file_type::regular);
  for (const std::string& inner : folders_in(folder)) {
    if (is_floor_or_tick(inner)) continue;
    for (const std::string& name : files_below(folder / inner)) files.push_back(inner + '/' + name);
  }
  return files;
}

bool can_go(const std::string& name, const fs::path& folder, const Ledger& ledger,
            const InputFiles& inputs) {
  return ledger.vouches_for(name, digest_of_file(folder / name).value_or("")) &&
         !is_among(folder / name, inputs);
}

/// And the folders that this leaves empty, short of the root.
void remove_file(const fs::path& root, const fs::path& file) {
  fs::remove(root / file);
  for (fs::path folder = file.parent_path(); !folder.empty() && fs::is_empty(root / folder);
       folder = folder.parent_path())
    fs::remove(root / folder);
}

/// Removes all the files that seedmap wrote there, or none. Returns whether it did.
bool clear_away(const fs::path& root, const fs::path& folder, const InputFiles& inputs) {
  const Ledger ledger(root / folder);
  Names files = files_below(root / folder);
  std::erase_if(
      files, [&](const std::string& name) { return !ledger.lists(name) && name != manifest_name; });
  if (!std::ranges::all_of(files, [&](const std::string& name) {
        return can_go(name, root / folder, ledger, inputs);
      }))
    return false;
  // These two go last, so that a run that is cut short can be repeated.
  std::erase(files, manifest_name);
  for (const std::string& name : files + Names{ledger_name, manifest_name}) {
    if (fs::exists(root / folder / name)) remove_file(root, folder / name);
  }
  return true;
}

void prune_atlases(const fs::path& root, const std::vector<fs::path>& needed,
                   const InputFiles& inputs) {
  for (const std::string& name : folders_in(root)) {
    for (const std::string& inner : folders_in(root / name)) {
      if (inner.starts_with(atlas_name) && !is_among(root / name / inner, needed))
        clear_away(root, fs::path(name) / inner, inputs);
    }
  }
}

void prune_contact_sheets(const fs::path& root, const InUse& in_use) {
  const Ledger ledger(root);
  for (const std::string& name : entries_of(root, fs::file_type::regular)) {
    if (name.starts_with("contact-sheet") && !in_use.contact_sheets.contains(name) &&
        can_go(name, root, ledger, in_use.inputs))
      fs::remove(root / name);
  }
}

}  // namespace

Names unlisted_maps(const fs::path& root, const ListedFolders& listed) {
  return MapFinder(root.empty() ? "." : root, listed).find();
}

void note_unlisted_maps(const Names& unlisted, const fs::path& root, const Listener& listener) {
  if (unlisted.empty()) return;
  listener.say(fmt::format(
      "note: {} also holds {} that the batch does not list, such as {}; `batch --prune` removes "
      "such maps",
      root.empty() ? "." : root.string(), counted(unlisted.size(), "map"), unlisted[0]));
}

void prune(const Names& unlisted, const fs::path& root, const InUse& in_use,
           const Listener& listener) {
  Names spared;
  for (const std::string& folder : unlisted) {
    if (!clear_away(root, folder, in_use.inputs)) spared.push_back(folder);
  }
  if (spared.empty() && in_use.atlases) prune_atlases(root, *in_use.atlases, in_use.inputs);
  prune_contact_sheets(root, in_use);
  if (unlisted.size() > spared.size())
    listener.say(fmt::format("removed {} that the batch does not list",
                             counted(unlisted.size() - spared.size(), "map")));
  if (!spared.empty())
    listener.warn_of(
        {"not removed, since a file there was edited or is an input: " + abridged(spared)});
}

}  // namespace seedmap
