// A resource of a Godot project, with the others that it refers to, in whatever file they lie.
#pragma once

#include "catalog/godot/files.h"

namespace seedmap::godot {

/// An image, or a part of one.
struct Texture {
  const Image* image;
  Rect part;
};

class Resource {
 public:
  /// The resource that a `.tres` holds, or the heading of a scene.
  static Resource open(const fs::path& path, Files& files);

  std::string type() const;
  const Properties& properties() const { return section_->properties; }

  /// All sections of its file, itself among them.
  std::vector<Resource> neighbours() const;
  const Section& section() const { return *section_; }

  /// The resource that a `SubResource(...)` or `ExtResource(...)` stands for.
  Resource follow(const Written& reference) const;
  /// The texture that one stands for.
  Texture texture(const Written& reference, int depth = 0) const;

  /// These give the fallback for a key that is absent, since Godot leaves out its defaults.
  const Written* find(std::string_view key) const;
  std::string text(std::string_view key) const;
  bool flag(std::string_view key) const;
  int integer(std::string_view key, int least, int most, int fallback) const;
  /// A number, or the parts of a vector, rectangle or colour; as many as the fallback has.
  std::vector<double> numbers(std::string_view key, double least, double most,
                              std::vector<double> fallback) const;
  Size size(std::string_view key, int least, int most, Size fallback) const;

  [[noreturn]] void fail(const Written& value, std::string_view problem) const;
  const fs::path& path() const { return file_->path; }

 private:
  Resource(Files* files, const File* file, const Section& section)
      : files_(files), file_(file), section_(&section) {}

  const Section& section_of(const Written& reference) const;
  fs::path path_of(const Section& external) const;

  Files* files_;
  const File* file_;
  const Section* section_;
};

}  // namespace seedmap::godot
