#include "catalog/godot/files.h"

#include "core/error.h"

namespace seedmap::godot {
namespace {

constexpr int max_folders_up = 16;

File read_text_file(const fs::path& path, Assets& assets) {
  if (!is_godot_file(path))
    refuse("{} is not one of Godot's text files; save it as a .tres", path.string());
  File file{path, assets.godot_file(path)};
  const std::vector<Section>& sections = file.sections;
  if (sections.empty() || (sections[0].name != "gd_resource" && sections[0].name != "gd_scene"))
    refuse("{} does not start with [gd_resource] or [gd_scene]", path.string());
  if (parse_number<int>(sections[0].attribute("format")).value_or(3) < 3)
    refuse("{} is from Godot 3; open its project in Godot 4 and save it again", path.string());
  for (std::size_t place = 0; place < sections.size(); ++place)
    file.places.try_emplace({sections[place].name, sections[place].attribute("id")}, place);
  return file;
}

}  // namespace

template <class T, class Open>
const T& Files::once(std::map<fs::path, Opened<T>>& known, const fs::path& path, Open open) {
  const auto [entry, is_new] = known.try_emplace(path.lexically_normal());
  Opened<T>& opened = entry->second;
  try {
    if (is_new) opened.content = open();
  } catch (const InputError& error) {
    opened.refusal = error.what();
  }
  if (!opened.content) throw InputError(opened.refusal);
  return *opened.content;
}

const File& Files::text(const fs::path& path) {
  return once(texts_, path, [&] { return read_text_file(path, assets_); });
}

const Image& Files::image(const fs::path& path) {
  return once(images_, path, [&] { return assets_.image(path); });
}

bool Files::can_read(const fs::path& path) {
  return once(readable_, path, [&] { return assets_.can_read(path); });
}

fs::path Files::resolved(const fs::path& from, const std::string& written) {
  constexpr std::string_view project_prefix = "res://";
  if (!written.starts_with(project_prefix)) return path_beside(from, written);

  const fs::path within = path_beside({}, written.substr(project_prefix.size()));
  // A folder that was copied out of its project has no project.godot, and a lone file no folders.
  for (const fs::path& mark : {fs::path("project.godot"), within}) {
    fs::path folder = from.parent_path();
    for (int up = 0; up < max_folders_up; ++up, folder = (folder / "..").lexically_normal()) {
      if (can_read(folder / mark)) return folder / within;
    }
  }
  return from.parent_path() / within.filename();
}

}  // namespace seedmap::godot
