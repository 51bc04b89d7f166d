#include "jobs/map_folder.h"

#include <bit>
#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/error.h"
#include "core/parallel.h"
#include "draw/hidden_layers.h"
#include "draw/render.h"
#include "formats/map_json.h"
#include "records/ledger.h"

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

Json without_inputs(Json manifest) {
  manifest.erase("assets");
  manifest.at("params").erase("digest");
  manifest.at("params").erase("version");
  manifest.at("options").erase("set");
  return manifest;
}

/// Another release may work out another basis from the same inputs.
Json without_basis(Json manifest) {
  manifest.erase("basis");
  return manifest;
}

bool tell_of_one_map(const Json& found, const Json& wanted) {
  return without_inputs(found) == without_inputs(wanted) ||
         without_basis(found) == without_basis(wanted);
}

/// How the map in `folder` names its shared atlas.
std::optional<std::string> way_to_atlas(const MapRequest& request, const fs::path& folder) {
  if (!request.shared_atlas) return std::nullopt;
  return request.shared_atlas->folder.lexically_relative(folder).generic_string();
}

/// A manifest lists these too, so that `verify` misses none of what a map needs.
Digests shared_files(const MapRequest& request, const fs::path& folder) {
  if (!request.shared_atlas) return {};
  const std::string way = way_to_atlas(request, folder).value() + '/';
  Digests files;
  for (const auto& [name, digest] : request.shared_atlas->files) files[way + name] = digest;
  return files;
}

}  // namespace

MapReport make_pieces(const MapRequest& request, MapExport* files) {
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
    const auto examine = [&] {
      report = {layer_digests(piece), piece.blocks,
                report.shortfalls.empty() ? piece.shortfalls : report.shortfalls};
      // A small window may well lie wholly in a wood.
      if (window == request.window && window.area() >= writer.recipe().size.area())
        report.shortfalls = report.shortfalls + hidden_layers(piece);
    };
    // Only one thread at a time can write to a file, so another has time for this meanwhile.
    constexpr int worth_a_thread = 1 << 20;
    parallel_for(2, window.area() < worth_a_thread ? 1 : request.threads, [&](std::size_t task) {
      if (task == 0 && files) files->add(piece, request.threads);
      if (task == 1) examine();
    });
    for (const auto& [name, digest] : report.layers) of_pieces[name].add(digest);
  }
  if (writer.options().split) {
    for (const auto& [name, digest] : of_pieces) report.layers[name] = digest.text();
  }
  return report;
}

Digests atlas_digests(const MapWriter& writer) {
  Digests digests;
  writer.write_atlas([&](const std::string& name, const Writer& content) {
    Digest digest;
    content([&](std::string_view bytes) { digest.add(bytes); });
    digests[name] = digest.text();
  });
  return digests;
}

Names write_shared_atlas(const MapRequest& request) {
  const std::optional<SharedAtlas>& atlas = request.shared_atlas;
  if (!atlas || damaged_files(atlas->files, atlas->folder).empty()) return {};
  Destination destination(atlas->folder, files_behind(request.writer.recipe()));
  destination.keep_dates();
  request.writer.write_atlas(
      [&](const std::string& name, const Writer& content) { destination.write(name, content); });
  return destination.commit().notes;
}

void check_has_atlas(const OutputOptions& output) {
  if (!output.has_atlas())
    refuse("--share-atlas needs a format with an atlas; add --format tmj, tmx, tscn or ldtk");
}

void report_on(const Recipe& recipe, const Listener& listener) {
  listener.say_all(recipe.notes, "note: ");
  listener.warn_of(recipe.warnings);
}

void check_picture(const OutputOptions& output, const Recipe& recipe, Size window,
                   const Listener& listener) {
  if (!output.has("png")) return;
  const int scale = output.scale_for(recipe, window);
  check_scale(recipe, output.piece_size(window), scale);
  if (output.scale || scale >= natural_scale(recipe)) return;
  listener.say(
      fmt::format("note: the scale is lowered from {} to {} pixels a cell to keep the picture "
                  "small; --scale sets it",
                  natural_scale(recipe), scale));
}

MapReport write_map_folder(const MapRequest& request, Destination& destination) {
  const MapWriter& writer = request.writer;
  const fs::path& folder = destination.folder();
  Digests files = shared_files(request, folder);
  const FileSink stage = [&](const std::string& path, const Writer& content) {
    files[path] = destination.write(path, content);
  };
  MapExport exported(writer, request.window, stage, folder, way_to_atlas(request, folder));
  MapReport report = make_pieces(request, &exported);
  exported.finish();
  stage(manifest_name, writer_of(manifest_text(writer, request.world, request.window, report.layers,
                                               files, folder)));
  report.manifest_digest = files[manifest_name];
  report.files = destination.commit();
  return report;
}

Names damaged_files(const Digests& files, const fs::path& folder) {
  Names faults;
  for (const auto& [name, recorded] : files) {
    const std::optional<std::string> digest = digest_of_file(folder / name);
    if (digest == recorded) continue;
    const std::string shown =
        is_shared_file(name) ? (folder / name).lexically_normal().generic_string() : name;
    faults.push_back(fmt::format("the file {} {}", shown, digest ? "has changed" : "is missing"));
  }
  return faults;
}

Freshness freshness(const MapRequest& request, const fs::path& folder) {
  const MapWriter& writer = request.writer;
  try {
    const std::string text = read_file(folder / manifest_name);
    const Json found = parse_json(text, manifest_name);
    const Digests files = found.at("files");
    const std::string wanted =
        manifest_text(writer, request.world, request.window, found.at("layers"), files, folder);
    if (text != wanted && !tell_of_one_map(found, Json::parse(wanted)))
      return {what_changed(found, writer.recipe())};
    if (is_unsettled(folder)) return {"its last run was cut short"};
    Digests shared = files;
    std::erase_if(shared, [](const auto& file) { return !is_shared_file(file.first); });
    if (shared != shared_files(request, folder)) return {"its atlas has changed or moved"};
    const Names faults = damaged_files(files, folder);
    return {faults.empty() ? "" : faults[0], wanted, text != wanted};
  } catch (const InputError&) {
    return {fs::exists(folder / manifest_name) ? "its manifest is damaged" : "it is new"};
  } catch (const Json::exception&) {
    return {"its manifest is damaged"};
  }
}

std::string renew_manifest(const Freshness& found, Destination& destination) {
  if (found.has_old_manifest) {
    // One file takes its name at once, so no ledger need vouch for the others meanwhile.
    destination.write(manifest_name, writer_of(found.manifest),
                      [](const fs::path& /*old*/) { return Fate::Replaced; });
    destination.commit();
  }
  return digest_of(found.manifest);
}

}  // namespace seedmap
