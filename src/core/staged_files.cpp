#include "core/staged_files.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <memory>

#include "core/digest.h"
#include "core/error.h"
#include "core/file_system.h"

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

/// Returns the digest of the bytes. Errors name `shown`.
std::string write_file(const fs::path& path, const Writer& writer, const fs::path& shown) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(open_for_writing(path), std::fclose);
  if (!file) fail_writing(shown);
  // Each piece is flushed anyway, and a buffer would cut it into three writes.
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  Digest digest;
  writer([&](std::string_view bytes) {
    write_bytes(bytes, file.get(), shown);
    digest.add(bytes);
  });
  if (std::fclose(file.release()) != 0) fail_writing(shown);
  return digest.text();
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

  names_.push_back(name);
  return write_file(staging() / std::to_string(names_.size() - 1), writer, path);
}

void StagedFiles::write_now(const fs::path& name, std::string_view bytes) {
  const fs::path temporary = staging() / "now";
  write_file(temporary, writer_of(std::string(bytes)), folder_ / name);
  const std::error_code error = rename_over(temporary, folder_ / name);
  if (error) fail_writing(folder_ / name, error);
}

std::string StagedFiles::write(const fs::path& name, std::string_view bytes) {
  return write(name, [&](const Sink& sink) { sink(bytes); });
}

void StagedFiles::commit() {
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (withdrawn_.contains(names_[i])) continue;
    std::error_code error;
    const fs::path temporary = staging() / std::to_string(i);
    const fs::file_status replaced = fs::symlink_status(folder_ / names_[i], error);
    if (fs::is_regular_file(replaced)) fs::permissions(temporary, replaced.permissions(), error);
    error = rename_over(temporary, folder_ / names_[i]);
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

void write_directly(const fs::path& path, std::string_view bytes) {
  write_file(path, writer_of(std::string(bytes)), path);
}

}  // namespace seedmap
