#include "jobs/map_folder.h"

#include <bit>
#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/error.h"
#include "formats/map_json.h"
#include "jobs/overwriting.h"

namespace seedmap {

namespace {

std::string what_changed(const Json& manifest, const Recipe& recipe) {
  if (manifest.at("params").at("digest") != recipe.digest) return "its parameter file has changed";
  for (const auto& [path, digest] : recipe.assets) {
    if (manifest.at("assets").value(path, digest) != digest)
      return fmt::format("the asset {} has changed", path);
  }
  return "its options have changed";
}

/// Notes each file's digest in `files`.
MapReport stage_map(const MapRequest& request, StagedFiles& staged, Digests& files) {
  const MapWriter& writer = request.writer;
  const FileSink stage = [&](const std::string& path, const Writer& content) {
    refuse_replacing_input(staged.folder() / path, writer.recipe());
    files[path] = staged.write(path, content);
  };
  MapReport report = make_pieces(request, stage);
  writer.write_shared(request.window, stage);
  stage(manifest_name,
        writer_of(manifest_text(writer.recipe(), request.world, request.window, writer.options(),
                                report.layers, files, staged.folder())));
  report.manifest_digest = files[manifest_name];
  return report;
}

}  // namespace

Digests layer_digests(const Map& map) {
  static_assert(std::endian::native == std::endian::little, "digests are of little-endian values");
  Digests digests;
  for (const MapLayer& layer : map.layers) {
    Digest digest;
    if (layer.stage->layer.type != LayerType::Objects) digest.add(bytes_of(layer.cells.values()));
    for (const Object& object : layer.objects) digest.add(object_json(object)).add("\n");
    digests[layer.stage->name] = digest.text();
  }
  return digests;
}

MapReport make_pieces(const MapRequest& request, const FileSink& files) {
  const MapWriter& writer = request.writer;
  Generator generator(writer.recipe(), request.world, request.threads);
  MapReport report;
  std::map<std::string, Digest> of_pieces;
  std::int64_t done = 0;
  for (const Rect window : writer.pieces_of(request.window)) {
    const Map piece = generator.map(window, [&](std::int64_t cells) {
      if (request.progress) request.progress(done + cells);
    });
    done += window.area();
    if (files) writer.write(piece, request.window, request.threads, files);
    report = {layer_digests(piece), piece.blocks};
    for (const auto& [name, digest] : report.layers) of_pieces[name].add(digest);
  }
  if (writer.options().split) {
    for (const auto& [name, digest] : of_pieces) report.layers[name] = digest.text();
  }
  return report;
}

MapReport write_map_folder(const MapRequest& request, const fs::path& folder) {
  StagedFiles staged(folder);
  Digests files;
  MapReport report = stage_map(request, staged, files);
  report.set_aside = set_aside_edited(files, folder);
  staged.commit();
  return report;
}

MapReport replace_map_folder(const MapRequest& request, StagedFiles& staged) {
  Digests files;
  MapReport report = stage_map(request, staged, files);
  staged.commit();
  return report;
}

Names damaged_files(const Digests& files, const fs::path& folder) {
  Names faults;
  for (const auto& [name, recorded] : files) {
    const std::optional<std::string> digest = digest_of_file(folder / name);
    if (digest != recorded)
      faults.push_back(fmt::format("the file {} {}", name, digest ? "has changed" : "is missing"));
  }
  return faults;
}

Freshness freshness(const MapRequest& request, const fs::path& folder) {
  const MapWriter& writer = request.writer;
  try {
    const std::string text = read_file(folder / manifest_name);
    const Json found = parse_json(text, manifest_name);
    const Digests files = found.at("files");
    const std::string wanted = manifest_text(writer.recipe(), request.world, request.window,
                                             writer.options(), found.at("layers"), files, folder);
    if (text != wanted) return {what_changed(found, writer.recipe())};
    const Names faults = damaged_files(files, folder);
    return {faults.empty() ? "" : faults[0], digest_of(text)};
  } catch (const InputError&) {
    return {fs::exists(folder / manifest_name) ? "its manifest is damaged" : "it is new"};
  } catch (const Json::exception&) {
    return {"its manifest is damaged"};
  }
}

}  // namespace seedmap
