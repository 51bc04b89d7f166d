#include "export/map_folder.h"

#include <bit>

#include "core/digest.h"
#include "export/map_json.h"
#include "export/staged_files.h"

namespace seedmap {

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
  const FileSink stage = [&](const std::string& path, const Writer& writer) {
    files[path] = staged.write(path, writer);
  };
  MapReport report = make_pieces(request, stage);
  const MapWriter& writer = request.writer;
  writer.write_shared(request.window, stage);
  report.manifest_digest =
      staged.write(manifest_name, manifest_text(writer.recipe(), request.world, request.window,
                                                writer.options(), report.layers, files, folder));
  staged.commit();
  return report;
}

}  // namespace seedmap
