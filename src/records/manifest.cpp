#include "records/manifest.h"

#include <nlohmann/json.hpp>
#include <set>

#include "core/digest.h"
#include "core/error.h"
#include "draw/render.h"
#include "formats/layout.h"
#include "params/conform.h"
#include "random/seed_text.h"
#include "records/recorded_edits.h"

namespace seedmap {

Digests recorded_digests(const Digests& files) {
  Digests recorded;
  for (const auto& [path, digest] : files) recorded[recorded_path(path)] = digest;
  return recorded;
}

Type manifest_type() {
  using namespace type;
  Fields params = recorded_parameter_fields();
  params.push_back(recorded_field("name", text()));
  params.push_back(recorded_field("format", integer(1, INT32_MAX)));
  Fields options = recorded_option_fields() + edit_fields();
  options.push_back(recorded_field("formats", list(choice(format_names()), 1)));
  options.push_back(recorded_field("scale", integer(1, max_scale), optional));
  options.push_back(recorded_field("split", integer(1, max_window_side), optional));
  options.push_back(recorded_field("extrude", integer(0, max_extrusion), "0"));
  options.push_back(recorded_field("link_tilesets", boolean(), "false"));
  options.push_back(recorded_field("tiledversion", text(), optional));
  return record({
      recorded_field("format", integer(1, layout_version)),
      recorded_field("seed", integer(0, UINT32_MAX)),
      recorded_field("code", text()),
      recorded_field("params", record(params)),
      recorded_field("assets", table("path", text())),
      recorded_field("basis", text(), optional),
      recorded_field("options", record(options)),
      recorded_field("layers", table("layer", text())),
      recorded_field("files", table("file", text(), 0, max_input_bytes)),
  });
}

Digests read_digests(const Value& table) {
  Digests digests;
  for (const auto& [name, digest] : table.entries()) digests[restored_path(name)] = digest.text();
  return digests;
}

std::string basis_of_files(const MapWriter& writer, std::optional<int> floor) {
  const Recipe& recipe = writer.recipe();
  Digest digest;
  digest.add(recipe.basis.on(floor));
  // A text map deals its letters among the objects of all floors.
  if (!writer.options().has("txt") && !writer.options().has("legend")) return digest.text();
  for (const int stage : recipe.exported) {
    std::set<std::string> seen;
    for (const Object& sort : recipe.graph.stages[stage].layer.sorts) {
      const std::string names = json_list({sort.type, sort.name(), sort.title()});
      if (seen.insert(names).second) digest.add(names);
    }
  }
  return digest.text();
}

std::string manifest_text(const MapWriter& writer, const World& world, Rect window,
                          const Digests& layers, const Digests& files, const fs::path& folder) {
  const Recipe& recipe = writer.recipe();
  const OutputOptions& output = writer.options();
  OrderedJson params = recorded_parameters(recipe, folder);
  params.update({{"name", recipe.name}, {"format", recipe.format}, {"digest", recipe.digest}});
  OrderedJson options = recorded_options(recipe, world, window);
  options["formats"] = output.formats;
  if (output.scale) options["scale"] = *output.scale;
  if (output.split) options["split"] = *output.split;
  if (output.extrusion > 0) options["extrude"] = output.extrusion;
  if (output.links_tilesets) options["link_tilesets"] = true;
  if (output.has_tiled() && !output.tiled_version.empty())
    options["tiledversion"] = output.tiled_version;
  record_edits(world.edits.named(recipe), options);

  return record_text({{"format", layout_version},
                      {"seed", world.seed},
                      {"code", seed_code(world.seed)},
                      {"params", params},
                      {"assets", recorded_digests(recipe.assets)},
                      {"basis", basis_of_files(writer, world.floor)},
                      {"options", options},
                      {"layers", layers},
                      {"files", recorded_digests(files)}});
}

bool is_manifest(const Json& document) {
  return document.contains("params") && !document.contains("edits");
}

Manifest read_manifest(const fs::path& path) {
  Json document = parse_json(read_file(path), path.string());
  if (!is_manifest(document)) {
    refuse("{} is not a manifest; give the {} beside a map", path.string(), manifest_name);
  }
  return read_manifest(std::move(document), path);
}

Manifest read_manifest(Json document, const fs::path& path) {
  static const Type layout = manifest_type();
  const JsonPath place{path.string()};
  refuse_newer_layout(document, place.file);
  conform(document, layout, place);

  const Value root(document, place);
  const Value options = root["options"];
  Manifest manifest;
  manifest.world = read_provenance(root, read_edits(document["options"], options.path()), path);
  manifest.parameters_digest = root["params"]["digest"].text();
  manifest.assets = read_digests(root["assets"]);
  manifest.output.formats = options["formats"].names();
  if (options.has("scale")) manifest.output.scale = options["scale"].integer();
  if (options.has("split")) manifest.output.split = options["split"].integer();
  manifest.output.extrusion = options["extrude"].integer();
  manifest.output.links_tilesets = options["link_tilesets"].boolean();
  if (manifest.output.has_tiled())
    manifest.output.tiled_version =
        options.has("tiledversion") ? options["tiledversion"].text() : "";
  for (const auto& [name, digest] : root["layers"].entries()) manifest.layers[name] = digest.text();
  manifest.files = read_digests(root["files"]);
  return manifest;
}

Names changed_inputs(const Manifest& manifest, const ParameterFile& file) {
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
