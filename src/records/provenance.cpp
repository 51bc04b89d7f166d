#include "records/provenance.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace seedmap {
namespace {

/// A record that was opened through a link names its parameter file from where it really lies,
/// unless that file is beside the link too.
fs::path parameters_beside(const fs::path& record, const std::string& reference) {
  std::error_code ignored;
  const fs::path beside = path_beside(record, reference);
  return shortened(fs::exists(beside, ignored) ? beside
                                               : path_beside(link_target(record), reference));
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

Provenance read_provenance(const Value& file, Edits edits, const fs::path& path) {
  const Value params = file["params"];
  const Value options = file["options"];
  const Cell origin = options["origin"].cell();
  const Size size = options["size"].size();
  Provenance world{
      params.has("preset")
          ? ParameterFile::preset(params["preset"].text())
          : ParameterFile{parameters_beside(path, restored_path(params["path"].text()))},
      params["version"].text(),
      options["set"].names(),
      {file["seed"].unsigned_integer(), options["tick"].unsigned_integer(),
       options.has("floor") ? std::optional(options["floor"].integer()) : std::nullopt},
      checked_window(origin.x, origin.y, size.width, size.height)};
  if (!edits.empty()) world.edits[world.key.floor.value_or(0)] = std::move(edits);
  return world;
}

OrderedJson recorded_parameters(const Recipe& recipe, const fs::path& folder) {
  OrderedJson params;
  if (recipe.file.built_in) {
    params["preset"] = recipe.edition;
  } else {
    // Links are resolved in the folder only: a linked parameter file finds its art beside the link.
    params["path"] = recorded_path(path_from(folder, recipe.file.path));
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

std::string record_text(const OrderedJson& record) {
  std::string text;
  write_record(record, "", text);
  return text + '\n';
}

std::string recorded_path(const std::string& path) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  if (std::ranges::all_of(path, is_ascii) || is_utf8(path)) return path;
  std::string recorded;
  for (const char byte : path)
    recorded += is_ascii(byte) ? std::string(1, byte)
                               : fmt::format("{}{:02x}", '\0', static_cast<unsigned char>(byte));
  return recorded;
}

std::string restored_path(std::string_view recorded) {
  std::string path;
  for (std::size_t at = 0; at < recorded.size(); ++at) {
    auto byte = static_cast<unsigned char>(recorded[at]);
    if (byte == 0 && at + 2 < recorded.size()) {
      std::from_chars(&recorded[at + 1], &recorded[at + 2] + 1, byte, 16);
      at += 2;
    }
    path += static_cast<char>(byte);
  }
  return path;
}

}  // namespace seedmap
