#include "world/checked_file.h"

#include "params/conform.h"
#include "params/formats.h"
#include "params/overrides.h"
#include "params/spelling.h"
#include "stages/registry.h"
#include "world/file_keys.h"

namespace seedmap {
namespace {

/// Those that the stages name. If any is in doubt it gives all, so that a message can list them.
Names kinds_in(const Json& document) {
  Names known = stage_kind_names();
  if (!document.contains("stages") || !document["stages"].is_array()) return known;
  Names named;
  for (const Json& stage : document["stages"]) {
    if (!stage.contains("kind")) return known;
    for (const auto& entry : stage.items()) {
      if (!equal_ignoring_case(entry.key(), "kind")) continue;
      const auto kind = entry.value().is_string()
                            ? find_name(known, entry.value().get<std::string>())
                            : std::nullopt;
      if (!kind) return known;
      if (std::ranges::count(named, known[*kind]) == 0) named.push_back(known[*kind]);
    }
  }
  return named;
}

}  // namespace

CheckedFile::CheckedFile(Json document, std::string text, const std::string& name,
                         const Names& overrides, std::size_t trusted)
    : document_(std::move(document)), place_{name, "", context_} {
  const Names top_keys = overrides.empty() ? Names{} : names_of(file_type_with({}).fields);
  std::map<std::string, std::string> overridden;
  for (std::size_t i = 0; i < overrides.size(); ++i)
    overridden[lowercase(apply_override(document_, overrides[i], top_keys, i < trusted))] =
        overrides[i];
  const auto spelling = std::make_shared<const Spelling>(
      std::move(text), written_stage_names(document_), std::move(overridden));
  context_->spell = [spelling](const JsonPath& path) { return spelling->of(path); };
  for (const auto& entry : document_.items()) {
    if (lowercase(entry.key()) == "format" && entry.value().is_number_integer())
      format_ = entry.value();
  }
  type_ = with_defaults_of(format_, file_type_with(kinds_in(document_)));
}

void CheckedFile::check(Assets& assets, Problems& problems) {
  const CsvOpener open_csv = [&](const std::string& name, const JsonPath& at) {
    context_->inclusions.emplace(at.steps, name);
    try {
      CsvFile file = assets.csv(path_beside({}, name));
      file.on_warning = [&](const std::string& warning) { assets.warn(warning); };
      return file;
    } catch (const InputError& error) {
      at.fail(error.what());
    }
  };
  // The stages are passed over at first, and then checked one by one.
  Type& stage_type = std::ranges::find(type_.fields, "stages", &Field::name)->type.parts[0];
  Type put_aside = std::exchange(stage_type, type::changes());
  const bool is_sound = problems.attempt([&] { conform(document_, type_, place_, open_csv); });
  stage_type = std::move(put_aside);
  const Names names = written_stage_names(document_);
  for (std::size_t i = 0; i < names.size(); ++i) {
    Json& stage = document_["stages"][i];
    const JsonPath place = place_.key("stages").item(i);
    if (stage.is_object() &&
        !problems.attempt([&] { conform(stage, stage_type, place, open_csv); }))
      stage = {{"name", names[i]}};
  }
  if (!is_sound) problems.refuse_any();
}

}  // namespace seedmap
