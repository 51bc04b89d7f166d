#include "export/manifest.h"

#include <bit>
#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/error.h"
#include "export/render.h"
#include "export/staged_files.h"
#include "params/conform.h"
#include "random/seed_text.h"

namespace seedmap {
namespace {

const Type& manifest_type() {
  using namespace type;
  const auto key = [](const char* name, Type value, const char* fallback = required) {
    return Field{name, std::move(value), fallback, "Every manifest has it."};
  };
  static const Type manifest = record({
      key("format", integer(1, current_format)),
      key("seed", integer(0, UINT32_MAX)),
      key("code", text()),
      key("params", record({key("path", text(), optional), key("preset", text(), optional),
                            key("name", text()), key("version", text()),
                            key("format", integer(1, current_format)), key("digest", text())})),
      key("assets", table("path", text())),
      key("options", record({key("origin", pair(-world_limit, world_limit)),
                             key("size", pair(1, max_window_side)), key("set", list(text())),
                             key("formats", list(choice(format_names()), 1)),
                             key("scale", integer(1, max_scale), optional)})),
      key("layers", table("layer", text())),
      key("files", table("file", text())),
  });
  return manifest;
}

std::string manifest_text(const Map& map, const OutputOptions& output, const Digests& files,
                          const fs::path& folder) {
  using Ordered = nlohmann::ordered_json;
  const Recipe& recipe = *map.recipe;
  Ordered params;
  if (recipe.file.built_in) {
    params["preset"] = recipe.file.path.stem().string();
  } else {
    // Links are resolved in the folder only: a linked parameter file finds its art beside the link.
    const fs::path home = fs::proximate(fs::absolute(recipe.file.path).parent_path(), folder);
    params["path"] = (home / recipe.file.path.filename()).lexically_normal().generic_string();
  }
  params.update({{"name", recipe.name},
                 {"version", recipe.version},
                 {"format", recipe.format},
                 {"digest", recipe.digest}});

  Ordered options = {{"origin", {map.window.x, map.window.y}},
                     {"size", {map.window.width, map.window.height}},
                     {"set", recipe.overrides},
                     {"formats", output.formats}};
  if (output.scale) options["scale"] = *output.scale;

  const Ordered manifest = {{"format", current_format},     {"seed", map.seed},
                            {"code", seed_code(map.seed)},  {"params", params},
                            {"assets", recipe.assets},      {"options", options},
                            {"layers", layer_digests(map)}, {"files", files}};
  return manifest.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Digests read_digests(const Value& table) {
  Digests digests;
  for (const auto& [name, digest] : table.entries()) digests[name] = digest.text();
  return digests;
}

}  // namespace

Digests layer_digests(const Map& map) {
  static_assert(std::endian::native == std::endian::little, "digests are of little-endian values");
  Digests digests;
  for (const MapLayer& layer : map.layers)
    digests[layer.stage->name] = digest_of(bytes_of(layer.cells.values()));
  return digests;
}

std::string write_map_folder(const Map& map, const OutputOptions& options, const fs::path& folder,
                             int threads) {
  StagedFiles staged(folder);
  Digests files;
  for (const std::string& format : options.formats) {
    const std::string name = map_file_name(format);
    files[name] = staged.write(
        name, [&](const Sink& sink) { write_map(map, format, options, threads, sink); });
  }
  std::string digest = staged.write(manifest_name, manifest_text(map, options, files, folder));
  staged.commit();
  return digest;
}

std::optional<Manifest> read_manifest(const fs::path& path) {
  const JsonPath place{path.string()};
  Json document = parse_json(read_file(path), place.file);
  if (!document.contains("params")) return std::nullopt;
  refuse_newer_format(document, place.file);
  conform(document, manifest_type(), place);

  const Value root(document, place);
  const Value params = root["params"];
  const Value options = root["options"];
  const Cell origin = options["origin"].cell();
  const Size size = options["size"].size();
  Manifest manifest;
  manifest.seed = root["seed"].unsigned_integer();
  manifest.parameters = params.has("preset")
                            ? ParameterFile::preset(params["preset"].text())
                            : ParameterFile{path_beside(path, params["path"].text())};
  manifest.parameters_digest = params["digest"].text();
  manifest.assets = read_digests(root["assets"]);
  manifest.window = checked_window(origin.x, origin.y, size.width, size.height);
  manifest.overrides = options["set"].names();
  manifest.output.formats = options["formats"].names();
  if (options.has("scale")) manifest.output.scale = options["scale"].integer();
  manifest.layers = read_digests(root["layers"]);
  manifest.files = read_digests(root["files"]);
  return manifest;
}

Names changed_inputs(const Manifest& manifest) {
  const ParameterFile& file = manifest.parameters;
  Names changes;
  if (digest_of_parameters(file) != manifest.parameters_digest) {
    changes.push_back(fmt::format("the parameter file {} has changed", file.path.string()));
  }
  Assets assets(file.reader(), file.path);
  for (const auto& [path, digest] : manifest.assets) {
    try {
      if (assets.digest(path) != digest)
        changes.push_back(fmt::format("the asset {} has changed", path));
    } catch (const InputError& error) {
      changes.push_back(fmt::format("the asset {} is gone or damaged: {}", path, error.what()));
    }
  }
  return changes;
}

}  // namespace seedmap
