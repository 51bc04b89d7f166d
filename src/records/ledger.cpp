#include "records/ledger.h"

#include <nlohmann/json.hpp>

#include "core/problems.h"
#include "records/manifest.h"

namespace seedmap {

Ledger::Ledger(const fs::path& folder) {
  const auto read_if_there = [&](const char* name, auto read) {
    if (std::error_code ignored; fs::exists(folder / name, ignored))
      Problems().attempt([&] { read(folder / name); });
  };
  read_if_there(manifest_name, [&](const fs::path& path) {
    for (const auto& [name, digest] : read_manifest(path).files) {
      if (!is_shared_file(name)) digests_[name].insert(digest);
    }
    digests_[manifest_name].insert(digest_of_file(path).value_or(""));
  });
  read_if_there(ledger_name, [&](const fs::path& path) {
    const Json entries = parse_json(read_file(path), ledger_name);
    for (const auto& entry : entries.items()) {
      // Walking over a single digest gives that digest.
      for (const Json& digest : entry.value()) {
        if (digest.is_string())
          digests_[restored_path(entry.key())].insert(digest.get<std::string>());
      }
    }
  });
}

bool Ledger::vouches_for(const std::string& name, const std::string& digest) const {
  const auto found = digests_.find(name);
  return found != digests_.end() && found->second.contains(digest);
}

void Ledger::expect(const Digests& coming, StagedFiles& staged) {
  for (const auto& [name, digest] : coming) digests_[name].insert(digest);
  store(staged);
}

Names Ledger::settle(const Digests& written, StagedFiles& staged) {
  std::error_code ignored;
  std::erase_if(digests_, [&](const auto& entry) {
    return written.contains(entry.first) || !fs::exists(staged.folder() / entry.first, ignored);
  });
  Names left;
  for (const auto& entry : digests_) left.push_back(entry.first);
  if (!written.contains(manifest_name)) {
    for (const auto& [name, digest] : written) digests_[name] = {digest};
  }
  if (digests_.empty()) {
    fs::remove(staged.folder() / ledger_name, ignored);
  } else {
    store(staged);
  }
  return left;
}

bool is_unsettled(const fs::path& folder) {
  std::error_code ignored;
  return fs::exists(folder / ledger_name, ignored) &&
         Json::parse(read_file(folder / ledger_name), nullptr, false).contains(manifest_name);
}

void Ledger::store(StagedFiles& staged) const {
  Json entries = Json::object();
  for (const auto& [name, digests] : digests_) entries[recorded_path(name)] = digests;
  staged.write_now(ledger_name, entries.dump(1) + '\n');
}

}  // namespace seedmap
