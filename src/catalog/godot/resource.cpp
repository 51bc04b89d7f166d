#include "catalog/godot/resource.h"

#include <algorithm>

#include "core/error.h"

namespace seedmap::godot {
namespace {

constexpr int max_folders_up = 16;
constexpr int max_texture_depth = 4;

}  // namespace

Resource Resource::open(const fs::path& path, Assets& assets) {
  if (!is_godot_file(path))
    refuse("{} is not one of Godot's text files; save it as a .tres", path.string());
  const auto file = std::make_shared<const File>(File{path, assets.godot_file(path), &assets});
  const std::vector<Section>& sections = file->sections;
  if (sections.empty() || (sections[0].name != "gd_resource" && sections[0].name != "gd_scene"))
    refuse("{} does not start with [gd_resource] or [gd_scene]", path.string());
  if (parse_number<int>(sections[0].attribute("format")).value_or(3) < 3)
    refuse("{} is from Godot 3; open its project in Godot 4 and save it again", path.string());
  const auto own = std::ranges::find(sections, "resource", &Section::name);
  return {file, own == sections.end() ? sections[0] : *own};
}

std::string Resource::type() const {
  return (section_->name == "resource" ? file_->sections[0] : *section_).attribute("type");
}

std::vector<Resource> Resource::neighbours() const {
  std::vector<Resource> all;
  all.reserve(file_->sections.size());
  for (const Section& each : file_->sections) all.push_back({file_, each});
  return all;
}

const Section& Resource::section_of(const Written& reference) const {
  const std::vector<Written> id = reference.arguments();
  const std::string_view name = reference.constructor() == "SubResource"   ? "sub_resource"
                                : reference.constructor() == "ExtResource" ? "ext_resource"
                                                                           : "";
  for (const Section& each : file_->sections) {
    if (id.size() == 1 && each.name == name && each.attribute("id") == id[0].text()) return each;
  }
  fail(reference, "this names no resource of the file");
}

fs::path Resource::path_of(const Section& external) const {
  constexpr std::string_view project_prefix = "res://";
  const std::string written = external.attribute("path");
  if (!written.starts_with(project_prefix)) return path_beside(path(), written);

  const fs::path within = path_beside({}, written.substr(project_prefix.size()));
  // A folder that was copied out of its project has no project.godot, and a lone file no folders.
  for (const fs::path& mark : {fs::path("project.godot"), within}) {
    fs::path folder = path().parent_path();
    for (int up = 0; up < max_folders_up; ++up, folder = (folder / "..").lexically_normal()) {
      if (file_->assets->can_read(folder / mark)) return folder / within;
    }
  }
  return path().parent_path() / within.filename();
}

Resource Resource::follow(const Written& reference) const {
  const Section& found = section_of(reference);
  return found.name == "sub_resource" ? Resource(file_, found)
                                      : open(path_of(found), *file_->assets);
}

Image Resource::texture(const Written& reference, int depth) const {
  const Section& found = section_of(reference);
  if (found.name == "ext_resource" && !is_godot_file(found.attribute("path")))
    return file_->assets->image(path_of(found));

  // These two wrap another texture.
  const Resource wrapper = follow(reference);
  const Written* inner =
      wrapper.find(wrapper.type() == "AtlasTexture" ? "atlas" : "diffuse_texture");
  if (!inner || depth == max_texture_depth)
    fail(reference,
         fmt::format("its {} is not an image file; give it one in Godot", wrapper.type()));
  Image whole = wrapper.texture(*inner, depth + 1);
  const std::vector<double> sides = wrapper.numbers("region", 0, 1 << 20, {0, 0, 0, 0});
  const Rect region = Rect{static_cast<int>(sides[0]), static_cast<int>(sides[1]),
                           static_cast<int>(sides[2]), static_cast<int>(sides[3])}
                          .overlap({0, 0, whole.size().width, whole.size().height});
  if (region.empty()) return whole;
  return whole.crop({region.x, region.y}, region.size());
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
