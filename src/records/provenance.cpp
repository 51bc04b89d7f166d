#include "records/provenance.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace seedmap {
namespace {

Edits read_edits(const Value& recorded) {
  Edits edits;
  for (const auto& [layer, tiles] : recorded.entries()) {
    for (const auto& [tile, cells] : tiles.entries()) {
      for (const Value& cell : cells.items()) {
        if (!edits[layer].emplace(cell.cell(), tile).second) cell.fail("this cell is edited twice");
      }
    }
  }
  return edits;
}

void write_record(const OrderedJson& value, const std::string& indent, std::string& text) {
  if (!value.is_object() || value.empty()) {
    text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
    return;
  }
  for (char before = '{'; const auto& entry : value.items()) {
    text +=
        fmt::format("{}\n{}  {}: ", std::exchange(before, ','), indent, json_string(entry.key()));
    write_record(entry.value(), indent + "  ", text);
  }
  text += fmt::format("\n{}}}", indent);
}

}  // namespace

Field recorded_field(std::string name, Type type, std::string fallback) {
  return {std::move(name), std::move(type), std::move(fallback), "seedmap writes it."};
}

Fields recorded_parameter_fields() {
  using namespace type;
  return {recorded_field("path", text(), optional), recorded_field("preset", text(), optional),
          recorded_field("version", text()), recorded_field("digest", text())};
}

Fields recorded_option_fields() {
  using namespace type;
  return {recorded_field("origin", pair(-world_limit, world_limit)),
          recorded_field("size", pair(1, max_window_side)), recorded_field("set", list(text())),
          recorded_field("tick", integer(0, UINT32_MAX), "0"),
          recorded_field("floor", integer(1, max_floor), optional)};
}

Type edits_type() {
  using namespace type;
  return table("layer", table("tile", list(pair(-world_limit, world_limit), 0, max_input_bytes)));
}

Provenance read_provenance(const Value& file, const Value& edits, const fs::path& path) {
  const Value params = file["params"];
  const Value options = file["options"];
  const Cell origin = options["origin"].cell();
  const Size size = options["size"].size();
  return {params.has("preset") ? ParameterFile::preset(params["preset"].text())
                               : ParameterFile{path_beside(path, params["path"].text())},
          params["version"].text(),
          options["set"].names(),
          {file["seed"].unsigned_integer(), options["tick"].unsigned_integer(),
           options.has("floor") ? std::optional(options["floor"].integer()) : std::nullopt},
          checked_window(origin.x, origin.y, size.width, size.height),
          read_edits(edits)};
}

OrderedJson recorded_parameters(const Recipe& recipe, const fs::path& folder) {
  OrderedJson params;
  if (recipe.file.built_in) {
    params["preset"] = recipe.edition;
  } else {
    // Links are resolved in the folder only: a linked parameter file finds its art beside the link.
    const fs::path home =
        fs::proximate(fs::absolute(recipe.file.path).parent_path(), fs::absolute(folder / "."));
    params["path"] = (home / recipe.file.path.filename()).lexically_normal().generic_string();
  }
  params["version"] = recipe.version;
  return params;
}

OrderedJson recorded_options(const Recipe& recipe, const WorldKey& key, Rect window) {
  OrderedJson options = {{"origin", {window.x, window.y}},
                         {"size", {window.width, window.height}},
                         {"set", recipe.overrides},
                         {"tick", key.tick}};
  if (key.floor) options["floor"] = *key.floor;
  return options;
}

OrderedJson recorded_edits(const Edits& edits) {
  // Each takes three values, and the file must stay one that we can read.
  constexpr std::size_t max_edits = max_json_values / 4;
  Json recorded = Json::object();
  for (std::size_t count = 0; const auto& [layer, cells] : edits) {
    count += cells.size();
    if (count > max_edits) refuse("the edits are past the limit of {}", max_edits);
    for (const auto& [cell, tile] : cells) recorded[layer][tile].push_back({cell.x, cell.y});
  }
  return recorded;
}

std::string record_text(const OrderedJson& record) {
  std::string text;
  write_record(record, "", text);
  return text + '\n';
}

}  // namespace seedmap
