#include "core/staged_files.h"

#include <array>
#include <cerrno>
#include <fstream>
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
  if (!names_.empty()) fs::remove_all(staging(), ignored);
}

void StagedFiles::open() {
  if (lock_) return;
  std::error_code error;
  if (!folder_.empty()) fs::create_directories(folder_, error);
  if (error) fail_writing(folder_, error);
  lock_.emplace(folder_ / ".");
  fs::remove_all(staging(), error);
}

std::string StagedFiles::write(const fs::path& name, const Writer& writer) {
  open();
  const fs::path path = folder_ / name;
  std::error_code error;
  // Found now, these would otherwise stop the commit half way.
  if (fs::is_directory(path, error)) fail_writing(path, make_error_code(std::errc::is_a_directory));
  if (name.has_parent_path() && !fs::create_directories(path.parent_path(), error) && error)
    fail_writing(path, error);
  if (names_.empty() && !fs::create_directory(staging(), error) && error) fail_writing(path, error);

  const fs::path temporary = staging() / std::to_string(names_.size());
  names_.push_back(name);
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(temporary.string().c_str(), "wb"),
                                                       std::fclose);
  if (!file) fail_writing(path);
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
  for (std::size_t i = 0; i < names_.size(); ++i) {
    std::error_code error;
    fs::rename(staging() / std::to_string(i), folder_ / names_[i], error);
    if (error) fail_writing(folder_ / names_[i], error);
  }
}

std::optional<std::string> digest_of_file(const fs::path& path) {
  std::error_code ignored;
  std::ifstream file;
  if (fs::is_regular_file(path, ignored)) file.open(path, std::ios::binary);
  if (!file.is_open()) return std::nullopt;
  // In pieces, since a map may be far larger than any input.
  Digest digest;
  std::array<char, 1 << 15> piece;
  while (file.read(piece.data(), piece.size()).gcount() > 0) {
    digest.add({piece.data(), static_cast<std::size_t>(file.gcount())});
  }
  return digest.text();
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
