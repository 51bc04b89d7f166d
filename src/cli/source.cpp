#include "cli/source.h"

#include "core/error.h"
#include "params/presets.h"

namespace seedmap::cli {

Source find_source(const std::string& text) {
  std::error_code ignored;
  fs::path path = text;
  if (!fs::is_regular_file(path, ignored)) {
    const Names presets = preset_names();
    if (const auto preset = find_name(presets, text))
      return {ParameterFile::preset(presets[*preset])};
    path /= manifest_name;
    if (text.empty() || !fs::is_regular_file(path, ignored)) {
      refuse("\"{}\" is neither a file nor a preset (the presets are: {})", text,
             join(presets, ", "));
    }
  }
  std::optional<Manifest> manifest = read_manifest(path);
  return {manifest ? manifest->parameters : ParameterFile{path}, manifest};
}

Recipe load_source(const Source& source, const Names& overrides) {
  if (!source.manifest) return load_recipe(source.parameters, overrides);
  const Names changes = changed_inputs(*source.manifest);
  if (!changes.empty()) {
    refuse(
        "since the manifest was written, {}; restore it, or give the parameter file as SOURCE with "
        "--seed {}",
        join(changes, " and "), source.manifest->seed);
  }
  Names all = source.manifest->overrides;
  all.insert(all.end(), overrides.begin(), overrides.end());
  return load_recipe(source.parameters, all);
}

}  // namespace seedmap::cli
