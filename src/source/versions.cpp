#include "source/versions.h"

#include "records/kept_versions.h"
#include "source/carrying.h"
#include "source/choices.h"

namespace seedmap {
namespace {

Recipe load_as_recorded(const Source& source, const ParameterFile& file, const Names& more = {},
                        CatalogCache* catalogs = nullptr) {
  const Names recorded = source.recorded() ? source.recorded()->overrides : Names{};
  return load_recipe(file, recorded + more, {catalogs, recorded.size()});
}

std::optional<std::string> changes_since(const Source& source, const ParameterFile& file) {
  if (source.save) return changed_recipe(*source.save, load_as_recorded(source, file));
  const Names changes = source.manifest ? changed_inputs(*source.manifest, file) : Names{};
  if (changes.empty()) return std::nullopt;
  return "since the manifest was written, " + join(changes, " and ");
}

std::optional<ParameterFile> kept_version(const Source& source, const ParameterFile& file) {
  if (source.save) return kept_for(*source.save, file);
  return source.manifest ? kept_for(*source.manifest, file) : std::nullopt;
}

/// A manifest has none of its own, and nor has a save of the first layout, but their kept version
/// can make them.
Baselines best_baselines(const Source& source, const std::optional<ParameterFile>& kept) {
  const Provenance& recorded = *source.recorded();
  Baselines own = source.save ? source.save->baselines : Baselines{};
  if (!own.floors.empty() || !kept || recorded.edits.empty()) return own;
  const Recipe old = load_as_recorded(source, *kept);
  return baselines_of(old, world_of(source, old, recorded.key), recorded.window);
}

void carry_into(Recipe& recipe, const Source& source, const Baselines& baselines) {
  Carried carried = carry_edits(*source.recorded(), baselines, recipe);
  recipe.notes = recipe.notes + carried.remarks;
  recipe.warnings = recipe.warnings + carried.differences;
  recipe.carried = std::make_shared<const Carried>(std::move(carried));
}

/// A renaming is idle if all that can be said of the record is the same without it.
void warn_of_idle_renamings(const Source& source, const Choices& choices,
                            const Baselines& baselines, Recipe& recipe) {
  if (choices.renamed.empty()) return;
  const auto outcome = [&] {
    if (!recipe.carried) return Names{};
    const Carried carried = carry_edits(*source.recorded(), baselines, recipe);
    return carried.differences + carried.remarks +
           changed_layers(*source.recorded(), baselines, recipe);
  };
  const Names with_all = outcome();
  for (const auto& [old, now] : choices.renamed) {
    recipe.renamed.erase(old);
    if (outcome() == with_all) {
      recipe.warnings.push_back(fmt::format(
          R"(--rename {0}={1} changes nothing: the save needs no new name for "{0}", or the rules )"
          R"(have no "{1}" in its place)",
          old, now));
    }
    recipe.renamed[old] = now;
  }
}

[[noreturn]] void refuse_changes(const Source& source, const std::string& changes) {
  refuse(
      "{}: {}; restore the old (and `seedmap keep` it before you change it again), or use "
      "--accept-changes to take the new",
      source.name, changes);
}

}  // namespace

Versions versions_of(const Source& source, const ParameterFile& present) {
  std::optional<std::string> changes;
  try {
    changes = changes_since(source, present);
  } catch (const InputError&) {
    std::optional<ParameterFile> kept = kept_version(source, present);
    if (!kept) throw;
    return {present.path.string() + " no longer loads as it was recorded", std::move(kept)};
  }
  return {changes, changes ? kept_version(source, present) : std::nullopt};
}

Names differences_under(const Save& save, const Recipe& recipe) {
  const auto has_baseline = [&](const auto& floor) {
    return save.baselines.floors.contains(floor.first);
  };
  if (save.baselines.floors.empty() || !std::ranges::all_of(save.world.edits, has_baseline))
    return {"the save does not record its layers, so they may not be as they were"};
  const Names layers = changed_layers(save.world, save.baselines, recipe);
  return layers.empty() ? carry_edits(save.world, save.baselines, recipe).differences : layers;
}

std::string kept_version_note(const std::string& changes, const ParameterFile& kept) {
  return fmt::format("{}; the version {} that was kept in {} is used", changes, kept.kept,
                     kept_folder(kept.path).string());
}

Recipe load_source(const Source& source, const Choices& choices, CatalogCache* catalogs) {
  if (choices.parameters && !source.recorded())
    refuse("{} is no manifest or save, so it takes no other parameter file", source.name);
  if (source.is_lost && !choices.parameters) {
    refuse("{}: cannot read {}; use --params to say where it lies now", source.name,
           source.parameters.path.string());
  }
  const ParameterFile present =
      choices.parameters ? ParameterFile{*choices.parameters, false, source.parameters.own_reader}
                         : source.parameters;
  const auto [changes, kept] = versions_of(source, present);
  const auto load = [&](const ParameterFile& file, const Names& overrides) {
    Recipe recipe = load_as_recorded(source, file, overrides, catalogs);
    for (const auto& entry : choices.renamed) recipe.renamed[entry.first] = entry.second;
    return recipe;
  };
  const bool uses_kept = kept && !choices.accepts_changes;
  const bool uses_new = changes && !uses_kept;
  Names notes = choices.parameters ? Names{} : source.notes;
  if (uses_new && !choices.accepts_changes) {
    if (!source.save) refuse_changes(source, *changes);
    const Names differences = differences_under(*source.save, load(present, {}));
    if (!differences.empty()) refuse_changes(source, *changes + ", and " + abridged(differences));
    notes.push_back(*changes + ", but the layers are as they were in its window and at its edits");
  } else if (changes) {
    notes.push_back(uses_kept ? kept_version_note(*changes, *kept) : *changes);
  }

  Recipe recipe = load(uses_kept ? *kept : present, choices.overrides);
  recipe.notes = recipe.notes + notes;
  const bool is_overridden =
      !choices.overrides.empty() && source.save && !source.save->baselines.floors.empty();
  const bool carries = uses_new || is_overridden;
  const Baselines baselines = carries ? best_baselines(source, kept) : Baselines{};
  if (carries) carry_into(recipe, source, baselines);
  warn_of_idle_renamings(source, choices, baselines, recipe);
  return recipe;
}

Recipe reload_source(const Source& source, const Names& overrides, CatalogCache* catalogs) {
  return load_as_recorded(source, source.parameters, overrides, catalogs);
}

}  // namespace seedmap
