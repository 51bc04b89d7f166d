#include "jobs/dependencies.h"

#include "core/file_system.h"
#include "jobs/destination.h"
#include "records/batch_index.h"

namespace seedmap {
namespace {

Judge is_depfile(const fs::path& target) {
  return ours_by({manifest_name + std::string(":"), batch_index_name + std::string(":"),
                  std::string(trimmed(depfile_text(target.filename(), {})))});
}

/// Both tools follow a link, so one with a plain name can stand for a file whose name Ninja would
/// misread.
fs::path plain_link_to(const fs::path& input, const fs::path& depfile, int number) {
  fs::path link = fmt::format("{}.input{}", depfile.string(), number);
  const fs::file_status found = fs::symlink_status(link);
  if (fs::exists(found) && !fs::is_symlink(found))
    refuse("--depfile: {} is in the way of a link", link.string());
  fs::remove(link);
  if (link.has_parent_path()) fs::create_directories(link.parent_path());
  fs::create_symlink(fs::absolute(input), link);
  return link;
}

}  // namespace

void check_depfile(const fs::path& path, const fs::path& target, const InputLog& log) {
  NamedFile(path).check(log.inputs(), is_depfile(target));
  depfile_text(target, log.inputs());
}

void write_depfile(const fs::path& path, const fs::path& target, const InputLog& log,
                   const Listener& listener) {
  check_depfile(path, target, log);
  InputFiles inputs = log.inputs();
  for (int links = 0; fs::path & input : inputs) {
    if (can_make_links && !ninja_can_read(input) && ninja_can_read(path) && path != "-")
      input = plain_link_to(input, path, ++links);
  }
  const InputFiles named = inputs + InputFiles{target};
  if (const auto odd = std::find_if_not(named.begin(), named.end(), ninja_can_read);
      odd != named.end())
    listener.warn_of({fmt::format(
        "--depfile: Make reads the path \"{}\", but Ninja does not, and would run every time",
        odd->string())});
  NamedFile(path).write(depfile_text(target, inputs), log.inputs(), is_depfile(target));
}

}  // namespace seedmap
