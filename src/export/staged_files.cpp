#include "export/staged_files.h"

#include <cerrno>
#include <cstring>
#include <memory>

#include "core/digest.h"
#include "core/error.h"

namespace seedmap {
namespace {

[[noreturn]] void fail_writing(const fs::path& path,
                               std::error_code error = {errno, std::generic_category()}) {
  const std::string message = fmt::format("cannot write {}: {}", path.string(), error.message());
  const bool wrong_path = error == std::errc::not_a_directory ||
                          error == std::errc::is_a_directory || error == std::errc::file_exists ||
                          error == std::errc::filename_too_long;
  if (wrong_path) throw InputError(message);
  throw SystemError(message);
}

void write_bytes(std::string_view bytes, std::FILE* file, const fs::path& path) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fflush(file) != 0) {
    fail_writing(path);
  }
}

}  // namespace

StagedFiles::~StagedFiles() {
  std::error_code ignored;
  for (const File& file : files_) fs::remove(file.temporary, ignored);
}

std::string StagedFiles::write(const fs::path& name, const Writer& writer) {
  const fs::path path = folder_ / name;
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) fail_writing(path, error);
  // Found now, this would otherwise stop the commit half way.
  if (fs::is_directory(path, error)) fail_writing(path, make_error_code(std::errc::is_a_directory));

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(nullptr, std::fclose);
  for (int attempt = 0; !file; ++attempt) {
    // "x" fails if the name is taken, so two runs never share a temporary file.
    const fs::path temporary =
        path.parent_path() / fmt::format(".{}.{}.part", name.filename().string(), attempt);
    file.reset(std::fopen(temporary.string().c_str(), "wbx"));
    if (!file && errno != EEXIST) fail_writing(path);
    if (file) files_.push_back({temporary, path});
  }

  Digest digest;
  writer([&](std::string_view bytes) {
    write_bytes(bytes, file.get(), path);
    digest.add(bytes);
  });
  if (std::fclose(file.release()) != 0) fail_writing(path);
  return digest.text();
}

std::string StagedFiles::write(const fs::path& name, std::string_view bytes) {
  return write(name, [&](const Sink& sink) { sink(bytes); });
}

void StagedFiles::commit() {
  while (!files_.empty()) {
    std::error_code error;
    fs::rename(files_.front().temporary, files_.front().final, error);
    if (error) fail_writing(files_.front().final, error);
    files_.pop_front();
  }
}

void write_standard_output(std::string_view bytes) {
  write_bytes(bytes, stdout, "standard output");
}

void write_one_file(const fs::path& path, std::string_view bytes) {
  if (path == "-") return write_standard_output(bytes);
  if (!path.has_filename()) refuse("-o: \"{}\" is not a file's name", path.string());
  StagedFiles staged(path.parent_path());
  staged.write(path.filename(), bytes);
  staged.commit();
}

}  // namespace seedmap
