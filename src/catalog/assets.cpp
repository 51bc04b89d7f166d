#include "catalog/assets.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "codecs/godot_text.h"
#include "codecs/image_reader.h"
#include "codecs/tiled_json/form.h"
#include "codecs/xml.h"
#include "core/digest.h"
#include "core/error.h"
#include "core/text.h"
#include "params/presets.h"

namespace seedmap {
namespace {

bool is_tiled_json(const fs::path& path) {
  return find_name({".tsj", ".tmj", ".tj", ".tiled-project", ".json"}, extension_of(path))
      .has_value();
}

/// A path in the form that Godot's users know leads nowhere here, so the refusal says what does.
std::string bytes_at(const fs::path& path, const FileReader& read) try {
  return read(path);
} catch (const InputError&) {
  for (const fs::path& part : path) {
    if (!find_name({"res:", "user:", "uid:"}, part.string())) continue;
    refuse(R"(cannot read a path that begins with {}//; write it relative to the parameter file, )"
           R"(such as "../art/{}")",
           part.string(), path.filename().string());
  }
  throw;
}

}  // namespace

bool is_document(const fs::path& path) {
  return is_tiled_json(path) || find_name({".tsx", ".tmx", ".tx", ".xml"}, extension_of(path));
}

bool is_godot_file(const fs::path& path) {
  return find_name({".tres", ".tscn"}, extension_of(path)).has_value();
}

std::string Assets::image_bytes(const fs::path& path) {
  const std::string name = located(path).string();
  std::string bytes = bytes_at(located(path), read_);
  held_pixels += encoded_size(bytes, name).area();
  if (held_pixels > max_image_pixels)
    refuse("with {}, the images are past the limit of {} pixels in all", name, max_image_pixels);
  return bytes;
}

Image Assets::decoded(const fs::path& path, std::string_view bytes) {
  Image image = decode_image(bytes, located(path).string());
  note(path, digest_of_pixels(image));
  return image;
}

Image Assets::image(const fs::path& path) { return decoded(path, image_bytes(path)); }

LazyImage Assets::lazy_image(const fs::path& path) {
  const std::string bytes = image_bytes(path);
  for (const BuiltInFile& file : built_in_files()) {
    if (file.pixel_digest.empty() || file.bytes != bytes) continue;
    note(path, std::string(file.pixel_digest));
    return {encoded_size(file.bytes, file.path),
            [file] { return decode_image(file.bytes, file.path); }};
  }
  return decoded(path, bytes);
}

Element Assets::document(const fs::path& path) {
  const std::string name = located(path).string();
  const std::string bytes = bytes_at(located(path), read_);
  if (is_tiled_json(path)) {
    const Json json = parse_json(bytes, name);
    note(path, digest_of(json.dump()));
    return from_tiled_json(json, name);
  }
  Element root = parse_xml(bytes, name);
  note(path, root.digest());
  return root;
}

CsvFile Assets::csv(const fs::path& path) {
  CsvFile file(bytes_at(located(path), read_), located(path).string());
  note(path, file.digest());
  return file;
}

Json Assets::json(const fs::path& path) {
  Json root = parse_json(bytes_at(located(path), read_), located(path).string());
  note(path, digest_of(root.dump()));
  return root;
}

std::vector<godot::Section> Assets::godot_file(const fs::path& path) {
  std::vector<godot::Section> sections =
      godot::parse(bytes_at(located(path), read_), located(path).string());
  note(path, godot::digest_of(sections));
  return sections;
}

bool Assets::can_read(const fs::path& path) const {
  try {
    read_(located(path));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string Assets::digest(const std::string& path) {
  digests_.clear();
  held_pixels = 0;
  if (is_document(path)) {
    document(path);
  } else if (is_csv(path)) {
    csv(path);
  } else if (extension_of(path) == ".ldtk") {
    json(path);
  } else if (is_godot_file(path)) {
    godot_file(path);
  } else {
    lazy_image(path);
  }
  return digests_.begin()->second;
}

void Assets::warn(const std::string& warning) {
  constexpr std::size_t most_warnings = 20;
  if (warnings_.size() < most_warnings && !find_name(warnings_, warning)) {
    warnings_.push_back(warning);
  }
}

void Assets::note(const fs::path& path, std::string digest) {
  // A manifest holds no absolute path.
  const fs::path relative =
      path.is_absolute() ? fs::proximate(path, fs::absolute(located("."))) : path;
  digests_[relative.lexically_normal().generic_string()] = std::move(digest);
}

}  // namespace seedmap
