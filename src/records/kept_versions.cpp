#include "records/kept_versions.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/problems.h"
#include "formats/layout.h"
#include "params/conform.h"

namespace seedmap {
namespace {

constexpr const char* own_name = ".";

Type kept_index_type() {
  using namespace type;
  const Type version = record({
      recorded_field("version", text()),
      recorded_field("digest", text()),
      recorded_field("params", text()),
      recorded_field("files", table("path", text(), 1, max_kept_files)),
  });
  return record({recorded_field("format", integer(1, layout_version)),
                 recorded_field("kept", list(version, 0, max_kept_versions))});
}

bool is_plain_name(std::string_view name) {
  return name.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz.-") == std::string_view::npos;
}

/// A file that the version lacks, such as one that only a `--set` names, is read where it lies.
ParameterFile as_kept(const ParameterFile& file, const KeptVersion& version) {
  const FileReader read = [files = version.files, own = file.path,
                           read_present = file.reader()](const fs::path& path) {
    const auto copy = files.find(kept_name(path, own));
    return read_present(copy == files.end() ? path : kept_folder(own) / copy->second);
  };
  return {file.path, false, read, version.digest};
}

[[noreturn]] void refuse_damaged(const ParameterFile& kept, const std::string& fault) {
  refuse("the kept version {} in {} is damaged: {}", kept.kept, kept_folder(kept.path).string(),
         fault);
}

}  // namespace

fs::path kept_folder(const fs::path& parameter_file) {
  return fs::path(parameter_file).replace_extension(".kept");
}

std::string kept_name(const fs::path& path, const fs::path& parameter_file) {
  const fs::path own = fs::absolute(parameter_file).lexically_normal();
  const fs::path whole = fs::absolute(path).lexically_normal();
  return whole == own ? own_name : whole.lexically_proximate(own.parent_path()).generic_string();
}

std::string name_of_copy(const fs::path& path, std::string_view bytes) {
  const std::string extension = extension_of(path);
  return digest_of(bytes) + (is_plain_name(extension) ? extension : "");
}

KeptVersions read_kept_versions(const ParameterFile& file) {
  const fs::path path = kept_folder(file.path) / kept_index_name;
  std::string text;
  if (file.built_in || !Problems().attempt([&] { text = file.reader()(path); })) return {};
  const JsonPath place{path.string()};
  Json document = parse_json(text, place.file);
  refuse_newer_layout(document, place.file);
  conform(document, kept_index_type(), place);

  KeptVersions versions;
  for (const Value& entry : Value(document, place)["kept"].items()) {
    KeptVersion& version = versions.emplace_back(
        KeptVersion{entry["version"].text(), entry["digest"].text(), entry["params"].text()});
    for (const auto& [name, copy] : entry["files"].entries()) {
      if (!is_plain_name(copy.text())) copy.fail("this is not the name of a kept file");
      version.files[restored_path(name)] = copy.text();
    }
  }
  return versions;
}

std::string kept_index_text(const KeptVersions& versions) {
  if (versions.size() > max_kept_versions)
    refuse("this is past the limit of {} kept versions", max_kept_versions);
  OrderedJson kept = OrderedJson::array();
  for (const KeptVersion& version : versions) {
    if (version.files.size() > max_kept_files)
      refuse("this is past the limit of {} files in a kept version", max_kept_files);
    Json files;
    for (const auto& [name, copy] : version.files) files[recorded_path(name)] = copy;
    kept.push_back({{"version", version.version},
                    {"digest", version.digest},
                    {"params", version.parameters_digest},
                    {"files", files}});
  }
  std::string text = OrderedJson{{"format", layout_version}, {"kept", kept}}.dump(
                         2, ' ', false, Json::error_handler_t::replace) +
                     '\n';
  check_input_size(kept_index_name, text.size());
  return text;
}

std::optional<ParameterFile> kept_for(const Save& save, const ParameterFile& file) {
  const Names& overrides = save.world.overrides;
  const KeptVersions versions = read_kept_versions(file);
  for (auto version = versions.rbegin(); version != versions.rend(); ++version) {
    // Overrides may read other files, so that only loading tells.
    if (version->digest != save.digest && overrides.empty()) continue;
    ParameterFile kept = as_kept(file, *version);
    std::string fault = "one of its files has changed";
    try {
      if (digest_of_inputs(load_recipe(kept, overrides, {nullptr, overrides.size()})) ==
          save.digest)
        return kept;
    } catch (const InputError& error) {
      fault = error.what();
    }
    if (overrides.empty()) refuse_damaged(kept, fault);
  }
  return std::nullopt;
}

std::optional<ParameterFile> kept_for(const Manifest& manifest, const ParameterFile& file) {
  const KeptVersions versions = read_kept_versions(file);
  for (auto version = versions.rbegin(); version != versions.rend(); ++version) {
    if (version->parameters_digest != manifest.parameters_digest) continue;
    ParameterFile kept = as_kept(file, *version);
    try {
      if (changed_inputs(manifest, kept).empty()) return kept;
    } catch (const InputError& error) {
      refuse_damaged(kept, error.what());
    }
  }
  return std::nullopt;
}

}  // namespace seedmap
