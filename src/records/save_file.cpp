#include "records/save_file.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/error.h"
#include "formats/layout.h"
#include "params/conform.h"

namespace seedmap {
namespace {

const Type& save_type() {
  using namespace type;
  static const Type save = record({
      recorded_field("format", integer(1, layout_version)),
      recorded_field("seed", integer(0, UINT32_MAX)),
      recorded_field("params", record(recorded_parameter_fields())),
      recorded_field("options", record(recorded_option_fields())),
      recorded_field("edits", edits_type()),
  });
  return save;
}

std::string digest_of_inputs(const Recipe& recipe) {
  Digest digest;
  digest.add(recipe.digest).add("\n");
  for (const auto& [path, content] : recipe.assets)
    digest.add(fmt::format("{} {}\n", content, path));
  return digest.text();
}

}  // namespace

bool is_save(const Json& document) {
  return document.contains("params") && document.contains("edits");
}

Save read_save(Json document, const fs::path& path) {
  const JsonPath place{path.string()};
  refuse_newer_layout(document, place.file);
  conform(document, save_type(), place);
  const Value root(document, place);
  return {read_provenance(root, root["edits"], path), root["params"]["digest"].text()};
}

std::optional<std::string> changed_recipe(const Save& save, const Recipe& recipe) {
  const std::string digest = digest_of_inputs(recipe);
  if (digest == save.digest) return std::nullopt;
  if (save.world.version.empty() && recipe.version.empty()) {
    return fmt::format(
        "{} or one of its assets has changed since the save was made (digest {}, now {})",
        recipe.file.path.string(), save.digest, digest);
  }
  return fmt::format(
      "the save was made with version {} (digest {}) of {} and its assets, which are now version "
      "{} (digest {})",
      json_string(save.world.version), save.digest, recipe.file.path.string(),
      json_string(recipe.version), digest);
}

std::string save_text(const Recipe& recipe, const World& world, Rect window,
                      const fs::path& folder) {
  OrderedJson params = recorded_parameters(recipe, folder);
  params["digest"] = digest_of_inputs(recipe);
  std::string text = record_text({{"format", layout_version},
                                  {"seed", world.seed},
                                  {"params", params},
                                  {"options", recorded_options(recipe, world, window)},
                                  {"edits", recorded_edits(world.edits.named(recipe))}});
  if (text.size() > max_input_bytes) {
    refuse("these edits would take the save past the limit of {} MiB", max_input_bytes >> 20);
  }
  return text;
}

}  // namespace seedmap
