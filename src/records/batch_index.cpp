#include "records/batch_index.h"

#include <fstream>
#include <nlohmann/json.hpp>

#include "formats/layout.h"
#include "params/conform.h"
#include "random/seed_text.h"

namespace seedmap {
namespace {

std::string entry_text(const BatchEntry& entry) {
  const auto& [seed, tick, floor] = entry.key;
  const std::string result =
      entry.error.empty()
          ? fmt::format(R"("manifest": {}, "digest": "{}")",
                        json_string(recorded_path(entry.folder) + '/' + manifest_name),
                        entry.manifest_digest)
          : fmt::format(R"("error": {})", json_string(entry.error));
  return fmt::format(R"({{"name": {}, "seed": {}, "code": "{}", "tick": {}, {}"path": {}, {}}})",
                     json_string(entry.name), seed, seed_code(seed), tick,
                     floor ? fmt::format("\"floor\": {}, ", *floor) : "",
                     json_string(recorded_path(entry.folder)), result);
}

Type index_type() {
  using namespace type;
  const Type entry = record({
      recorded_field("name", text()),
      recorded_field("seed", integer(0, UINT32_MAX)),
      recorded_field("code", text()),
      recorded_field("tick", integer(0, UINT32_MAX)),
      recorded_field("floor", integer(1, max_floor), optional),
      recorded_field("path", text()),
      recorded_field("manifest", text(), optional),
      recorded_field("digest", text(), "\"\""),
      recorded_field("error", text(), "\"\""),
  });
  return record({
      recorded_field("format", integer(1, layout_version)),
      recorded_field("maps", list(entry, 0, max_input_bytes)),
      recorded_field("failed", integer(0, INT32_MAX)),
      recorded_field("bases", table("file", text()), optional),
      recorded_field("files", table("file", text())),
  });
}

}  // namespace

void write_batch_index(std::int64_t count, const std::function<BatchEntry(std::int64_t)>& entry_at,
                       const ContactSheets& sheets, const Sink& sink) {
  sink(fmt::format("{{\n  \"format\": {},\n  \"maps\": [", layout_version));
  int failed = 0;
  for (std::int64_t i = 0; i < count; ++i) {
    const BatchEntry entry = entry_at(i);
    failed += !entry.error.empty();
    sink(fmt::format("{}\n    {}", i == 0 ? "" : ",", entry_text(entry)));
  }
  sink(fmt::format("\n  ],\n  \"failed\": {},\n", failed));
  if (!sheets.bases.empty()) sink(fmt::format("  \"bases\": {},\n", Json(sheets.bases).dump()));
  sink(fmt::format("  \"files\": {}\n}}\n", Json(sheets.files).dump()));
}

ContactSheets contact_sheets_in(const fs::path& index) try {
  const auto is_kept = [](int depth, Json::parse_event_t event, const Json& /*value*/) {
    return event != Json::parse_event_t::object_start || depth < 2;
  };
  const Json found = Json::parse(std::ifstream(index, std::ios::binary), is_kept);
  return {found.at("files"), found.at("bases")};
} catch (const Json::exception&) {
  return {};
}

BatchIndex read_batch_index(Json document, const fs::path& path) {
  const JsonPath place{path.string()};
  refuse_newer_layout(document, place.file);
  conform(document, index_type(), place);
  const Value root(document, place);
  BatchIndex index{{}, read_digests(root["files"])};
  for (const Value& map : root["maps"].items()) {
    index.maps.push_back({map["name"].text(),
                          {map["seed"].unsigned_integer()},
                          restored_path(map["path"].text()),
                          map["digest"].text(),
                          map["error"].text()});
  }
  return index;
}

}  // namespace seedmap
