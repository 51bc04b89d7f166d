#include "catalog/godot/resource.h"

#include <algorithm>

#include "core/error.h"

namespace seedmap::godot {
namespace {

constexpr int max_texture_depth = 4;

}  // namespace

Resource Resource::open(const fs::path& path, Files& files) {
  const File& file = files.text(path);
  const auto own = file.places.find({"resource", ""});
  return {&files, &file, file.sections[own == file.places.end() ? 0 : own->second]};
}

std::string Resource::type() const {
  return (section_->name == "resource" ? file_->sections[0] : *section_).attribute("type");
}

std::vector<Resource> Resource::neighbours() const {
  std::vector<Resource> all;
  all.reserve(file_->sections.size());
  for (const Section& each : file_->sections) all.push_back({files_, file_, each});
  return all;
}

const Section& Resource::section_of(const Written& reference) const {
  const std::vector<Written> id = reference.arguments();
  const char* name = reference.constructor() == "SubResource"   ? "sub_resource"
                     : reference.constructor() == "ExtResource" ? "ext_resource"
                                                                : nullptr;
  const auto found =
      name && id.size() == 1 ? file_->places.find({name, id[0].text()}) : file_->places.end();
  if (found == file_->places.end()) fail(reference, "this names no resource of the file");
  return file_->sections[found->second];
}

fs::path Resource::path_of(const Section& external) const {
  return files_->resolved(path(), external.attribute("path"));
}

Resource Resource::follow(const Written& reference) const {
  const Section& found = section_of(reference);
  return found.name == "sub_resource" ? Resource(files_, file_, found)
                                      : open(path_of(found), *files_);
}

Texture Resource::texture(const Written& reference, int depth) const {
  const Section& found = section_of(reference);
  if (found.name == "ext_resource" && !is_godot_file(found.attribute("path"))) {
    const Image& image = files_->image(path_of(found));
    return {&image, {0, 0, image.size().width, image.size().height}};
  }

  // These two wrap another texture.
  const Resource wrapper = follow(reference);
  const Written* inner =
      wrapper.find(wrapper.type() == "AtlasTexture" ? "atlas" : "diffuse_texture");
  if (!inner || depth == max_texture_depth)
    fail(reference,
         fmt::format("its {} is not an image file; give it one in Godot", wrapper.type()));
  const Texture whole = wrapper.texture(*inner, depth + 1);
  const std::vector<double> sides = wrapper.numbers("region", 0, 1 << 20, {0, 0, 0, 0});
  const Rect region =
      Rect{whole.part.x + static_cast<int>(sides[0]), whole.part.y + static_cast<int>(sides[1]),
           static_cast<int>(sides[2]), static_cast<int>(sides[3])}
          .overlap(whole.part);
  return {whole.image, region.empty() ? whole.part : region};
}

const Written* Resource::find(std::string_view key) const {
  const auto found = properties().find(key);
  return found == properties().end() || found->second.source == "null" ? nullptr : &found->second;
}

std::string Resource::text(std::string_view key) const {
  const Written* value = find(key);
  return value ? value->text() : "";
}

bool Resource::flag(std::string_view key) const { return text(key) == "true"; }

int Resource::integer(std::string_view key, int least, int most, int fallback) const {
  const Written* value = find(key);
  if (!value) return fallback;
  const std::optional<int> number = parse_number<int>(value->source);
  if (!number || *number < least || *number > most)
    fail(*value, fmt::format("{} is not a whole number from {} to {}", key, least, most));
  return *number;
}

std::vector<double> Resource::numbers(std::string_view key, double least, double most,
                                      std::vector<double> fallback) const {
  const Written* value = find(key);
  if (!value) return fallback;
  const std::vector<Written> parts =
      fallback.size() == 1 ? std::vector{*value} : value->arguments();
  std::vector<double> found;
  for (const Written& part : parts) {
    const std::optional<double> number = part.number();
    if (number && *number >= least && *number <= most) found.push_back(*number);
  }
  if (found.size() != fallback.size() || found.size() != parts.size()) {
    fail(*value, fmt::format("{} is not {} from {} to {}", key, counted(fallback.size(), "number"),
                             least, most));
  }
  return found;
}

Size Resource::size(std::string_view key, int least, int most, Size fallback) const {
  if (!find(key)) return fallback;
  const std::vector<double> sides = numbers(key, least, most, {0, 0});
  return {static_cast<int>(sides[0]), static_cast<int>(sides[1])};
}

void Resource::fail(const Written& value, std::string_view problem) const {
  refuse("{}: line {}: {}", path().string(), value.line, problem);
}

}  // namespace seedmap::godot
