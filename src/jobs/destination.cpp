#include "jobs/destination.h"

#include <fstream>

#include "records/ledger.h"

namespace seedmap {
namespace {

void refuse_replacing_input(const fs::path& target, const InputFiles& inputs) {
  std::error_code ignored;
  if (!fs::exists(target, ignored)) return;
  for (const fs::path& input : inputs) {
    if (fs::equivalent(input, target, ignored))
      refuse("this would replace its own input {}; write somewhere else", target.string());
  }
}

/// Returns its new name.
fs::path set_aside(const fs::path& file) {
  const std::optional<std::string> digest = digest_of_file(file);
  for (int number = 1;; ++number) {
    fs::path spare = file.string() + (number == 1 ? ".bak" : fmt::format(".bak{}", number));
    const bool is_free = !fs::exists(fs::symlink_status(spare));
    if (is_free) fs::rename(file, spare);
    if (is_free || digest_of_file(spare) == digest) return spare;
  }
}

bool is_stream(const fs::path& name) {
  std::error_code ignored;
  return name == "-" || fs::is_other(name, ignored);
}

}  // namespace

InputFiles files_behind(const Recipe& recipe) {
  if (recipe.file.built_in) return {};
  InputFiles files = {recipe.file.path};
  for (const auto& asset : recipe.assets)
    files.push_back(path_beside(recipe.file.path, asset.first));
  return files;
}

Judge ours_by(Names marks) {
  return [marks = std::move(marks)](const fs::path& file) {
    // Its start is enough, and a long index would take much memory.
    std::string start(4096, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const auto has = [&](const std::string& mark) { return start.find(mark) != std::string::npos; };
    if (!trimmed(start).empty() && std::ranges::none_of(marks, has))
      refuse("{} exists and is not seedmap's; write somewhere else", file.string());
    return Fate::Replaced;
  };
}

Fate Destination::check(const std::string& name, const Judge& judge) const {
  const fs::path target = folder() / name;
  refuse_replacing_input(target, inputs_);
  std::error_code ignored;
  const bool has_content =
      judge && fs::is_regular_file(target, ignored) && fs::file_size(target, ignored) > 0;
  return has_content ? judge(target) : Fate::Replaced;
}

std::string Destination::write(const std::string& name, const Writer& writer, const Judge& judge) {
  // A refusal makes no folder, and yet the judge must not see a file that another run is replacing.
  if (std::error_code ignored; fs::exists(folder() / ".", ignored)) open();
  const Fate fate = check(name, judge);
  std::string digest = staged_.write(name, writer);
  if (!judge) unjudged_[name] = digest;
  if (fate == Fate::SetAside) in_the_way_[name] = digest;
  return digest;
}

Destination::Outcome Destination::commit() {
  std::optional<Ledger> ledger;
  if (!unjudged_.empty()) ledger.emplace(folder());
  Outcome outcome;
  for (const auto* files : {&unjudged_, &in_the_way_}) {
    for (const auto& [name, digest] : *files) {
      const std::optional<std::string> found = digest_of_file(folder() / name);
      const bool is_judged = files == &in_the_way_;
      if (found == digest && keeps_dates_ && !is_judged) staged_.withdraw(name);
      if (!found || found == digest || (ledger && ledger->vouches_for(name, *found))) continue;
      outcome.notes.push_back(
          fmt::format("note: {} is kept as {}",
                      is_judged ? "the old file" : "an edited or unknown file was in the way, and",
                      set_aside(folder() / name).string()));
    }
  }
  if (ledger) ledger->expect(unjudged_, staged_);
  staged_.commit();
  if (ledger) outcome.leftovers = ledger->settle(unjudged_, staged_);
  return outcome;
}

NamedFile::NamedFile(const fs::path& name)
    : is_stream_(is_stream(name)),
      path_(is_stream_ ? name : link_target(name)),
      destination_(path_.parent_path()) {
  if (!path_.has_filename()) refuse("\"{}\" is not a file's name", name.string());
}

void NamedFile::hold() {
  if (std::error_code ignored; !is_stream_ && fs::exists(path_, ignored)) destination_.open();
}

void NamedFile::check(const InputFiles& inputs, const Judge& judge) const {
  if (is_stream_) return;
  refuse_replacing_input(path_, inputs);
  destination_.check(path_.filename().string(), judge);
}

Names NamedFile::write(const std::string& bytes, const InputFiles& inputs, const Judge& judge) {
  if (is_stream_) {
    path_ == "-" ? write_standard_output(bytes) : write_directly(path_, bytes);
    return {};
  }
  refuse_replacing_input(path_, inputs);
  destination_.write(path_.filename().string(), writer_of(bytes), judge);
  return destination_.commit().notes;
}

}  // namespace seedmap
