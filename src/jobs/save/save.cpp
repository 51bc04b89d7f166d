#include "jobs/save/save.h"

#include <nlohmann/json.hpp>

#include "core/problems.h"
#include "source/carrying.h"
#include "source/choices.h"

namespace seedmap {
namespace {

bool holds_save(const fs::path& path) {
  bool found = false;
  Problems().attempt([&] { found = is_save(parse_json(read_file(path), path.string())); });
  return found;
}

}  // namespace

void write_save(const Source& source, const Recipe& recipe, const World& world, Rect window,
                const GameState& game, NamedFile& file, const Listener& listener) {
  const Judge judge = [&](const fs::path& old) {
    if (std::error_code ignored; source.save && fs::equivalent(old, source.name, ignored))
      return recipe.carried && !recipe.carried->differences.empty() ? Fate::SetAside
                                                                    : Fate::Replaced;
    if (!holds_save(old))
      refuse("-o: {} exists and is not a save; choose another name", old.string());
    listener.say(
        fmt::format("note: this replaces {}; to add to a save, give it as SOURCE", old.string()));
    return Fate::SetAside;
  };
  const Baselines baselines =
      baselines_of(recipe, world, window, known_baselines(source, recipe, world.seed));
  const std::string text = save_text(recipe, world, baselines, game, file.path().parent_path());
  // Its inputs are not saves, so the judge refuses those too.
  listener.say_all(file.write(text, {}, judge));
  std::size_t edits = world.edits.size();
  for (const auto& floor : world.edits_elsewhere) edits += floor.second.size();
  listener.say(fmt::format("saved {} in {} ({} bytes)", counted(edits, "edit"),
                           file.path().string(), text.size()));
}

}  // namespace seedmap
