#include "params/overrides.h"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"

namespace seedmap {
namespace {

/// The entry under `key` in any letter case, as the field tables will read it.
template <class Object>
auto find_key(Object& object, const std::string& key) {
  auto found = object.find(key);
  for (auto entry = object.begin(); found == object.end() && entry != object.end(); ++entry) {
    if (lowercase(entry.key()) == lowercase(key)) found = entry;
  }
  return found;
}

/// What each entry of a list is called: its name, or else its kind or its file's stem.
Names entry_names(const Json& list) {
  Names names;
  for (const Json& entry : list) {
    std::string& name = names.emplace_back();
    if (!entry.is_object()) continue;
    for (const std::string key : {"file", "kind", "name"}) {
      const auto found = find_key(entry, key);
      if (found == entry.end() || !found->is_string()) continue;
      name = *found;
      if (key == "file") name = std::filesystem::path(split(name, "/\\").back()).stem().string();
    }
  }
  return names;
}

/// A value of the document, and the way to it.
struct Reached {
  Json* value;
  JsonPath path{};
  Json* parent = nullptr;
  std::string key{};
};

Reached step_into(const Reached& from, const std::string& key, const JsonPath& place) {
  Json& parent = *from.value;
  if (parent.is_null() || is_vain_removal(parent)) parent = Json::object();
  if (!parent.is_structured()) place.fail(fmt::format("{} has no part \"{}\"", parent.dump(), key));
  if (parent.is_object()) {
    const auto found = find_key(parent, key);
    const std::string own = found == parent.end() ? key : found.key();
    return {&parent[own], from.path.key(own), &parent, own};
  }
  const Names names = entry_names(parent);
  const std::optional<int> named = find_name(names, key);
  const std::size_t index = named ? *named : parse_number<std::size_t>(key).value_or(SIZE_MAX);
  if (index >= parent.size())
    place.fail(fmt::format("no entry is called \"{}\"{}", key, suggestion(key, names)));
  return {&parent[index], from.path.item(index), &parent};
}

/// Also takes "rules[0]", unless a key or an entry is called just that.
Reached follow(const Reached& from, const std::string& key, const JsonPath& place) {
  const Json& parent = *from.value;
  const std::size_t open = key.find('[');
  const bool is_indexed = open != std::string::npos && key.ends_with(']') && parent.is_object() &&
                          find_key(parent, key) == parent.end() &&
                          find_key(parent, key.substr(0, open)) != parent.end();
  Reached reached = from;
  for (const std::string& step : is_indexed ? split(key, "[]") : Names{key}) {
    if (!is_indexed || !step.empty()) reached = step_into(reached, step, place);
  }
  return reached;
}

std::string without_index(const std::string& key) { return key.substr(0, key.find('[')); }

/// Makes one key of the first few, if they spell a stage's name that has dots of its own.
void join_dotted_name(Names& keys, const Names& stage_names) {
  for (const std::string& name : stage_names) {
    const auto parts = 1 + std::ranges::count(name, '.');
    if (parts >= std::ssize(keys)) continue;
    if (!equal_ignoring_case(join({keys.begin(), keys.begin() + parts}, "."), name)) continue;
    keys.erase(keys.begin() + 1, keys.begin() + parts);
    keys[0] = name;
    return;
  }
}

/// Puts "stages" before a path that starts with a stage's name.
Names full_path(Json& document, Names keys) {
  const Names names = written_stage_names(document);
  if (keys.size() == 1 || names.empty()) return keys;
  if (!find_name(names, keys[0])) join_dotted_name(keys, names);
  if (find_name(names, keys[0]) || find_key(document, without_index(keys[0])) == document.end()) {
    keys.insert(keys.begin(), "stages");
  }
  return keys;
}

}  // namespace

bool is_vain_removal(const Json& value) { return value.is_binary(); }

Names written_stage_names(const Json& document) {
  const auto stages = find_key(document, "stages");
  return stages != document.end() && stages->is_array() ? entry_names(*stages) : Names{};
}

std::string apply_override(Json& document, std::string_view assignment, const Names& top_keys,
                           bool is_trusted) {
  const JsonPath place{fmt::format("--set {}", assignment)};
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) place.fail("write KEY=VALUE, such as decor.density=0.02");
  if (!is_utf8(assignment)) place.fail("this is not UTF-8 text");
  const Names keys = full_path(document, split(assignment.substr(0, equals), "."));
  if (!find_name(top_keys, without_index(keys[0]))) {
    place.fail(fmt::format("unknown key \"{0}\"{1}; a stage's key is written STAGE.{0}", keys[0],
                           suggestion(keys[0], top_keys)));
  }
  const std::string_view text = trimmed(assignment.substr(equals + 1));

  Reached reached{&document};
  for (const std::string& key : keys) reached = follow(reached, key, place);
  Json& target = *reached.value;

  const bool structured = text.find_first_of("[{\"") == 0;
  const bool stays_text = target.is_string() || keys == Names{"version"};
  if (text == "null" && reached.parent->is_object()) {
    if (target.is_null() && !is_trusted) {
      target = Json::binary({});
    } else {
      reached.parent->erase(reached.key);
    }
  } else if (structured || (!stays_text && Json::accept(text))) {
    target = parse_json(text, place.file);
  } else if (const auto pair = parse_pair<int>(text, "x,"); pair && !stays_text) {
    target = Json::array({pair->first, pair->second});
  } else if (keys == Names{"layers"}) {
    target = split(text, ",");
  } else {
    target = text;
  }
  return reached.path.steps;
}

}  // namespace seedmap
