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

Json& step_into(Json& parent, const std::string& key, const JsonPath& place) {
  if (parent.is_null()) parent = Json::object();
  if (parent.is_object()) {
    const auto found = find_key(parent, key);
    return found == parent.end() ? parent[key] : *found;
  }
  if (!parent.is_array()) place.fail(fmt::format("{} has no part \"{}\"", parent.dump(), key));
  const Names names = entry_names(parent);
  if (const auto index = find_name(names, key)) return parent[*index];
  const auto index = parse_number<std::size_t>(key);
  if (index && *index < parent.size()) return parent[*index];
  place.fail(fmt::format("no entry is called \"{}\"{}", key, suggestion(key, names)));
}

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
  const auto stages = find_key(document, "stages");
  if (keys.size() == 1 || stages == document.end() || !stages->is_array()) return keys;
  const Names names = entry_names(*stages);
  if (!find_name(names, keys[0])) join_dotted_name(keys, names);
  if (find_name(names, keys[0]) || find_key(document, keys[0]) == document.end()) {
    keys.insert(keys.begin(), "stages");
  }
  return keys;
}

}  // namespace

void apply_override(Json& document, std::string_view assignment, const Names& top_keys) {
  const JsonPath place{fmt::format("--set {}", assignment)};
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) place.fail("write KEY=VALUE, such as decor.density=0.02");
  if (!is_utf8(assignment)) place.fail("this is not UTF-8 text");
  const Names keys = full_path(document, split(assignment.substr(0, equals), "."));
  if (!find_name(top_keys, keys[0])) {
    place.fail(fmt::format("unknown key \"{0}\"{1}; a stage's key is written STAGE.{0}", keys[0],
                           suggestion(keys[0], top_keys)));
  }
  const std::string_view text = trimmed(assignment.substr(equals + 1));

  Json* parent = &document;
  for (std::size_t i = 0; i + 1 < keys.size(); ++i) parent = &step_into(*parent, keys[i], place);
  Json& target = step_into(*parent, keys.back(), place);

  const bool structured = text.find_first_of("[{\"") == 0;
  const bool stays_text = target.is_string() || keys == Names{"version"};
  if (text == "null" && parent->is_object()) {
    parent->erase(find_key(*parent, keys.back()));
  } else if (structured || (!stays_text && Json::accept(text))) {
    target = parse_json(text, place.file);
  } else if (const Names parts = split(text, "x,"); !stays_text && parts.size() == 2 &&
                                                    parse_number<int>(parts[0]) &&
                                                    parse_number<int>(parts[1])) {
    target = Json::array({*parse_number<int>(parts[0]), *parse_number<int>(parts[1])});
  } else if (keys == Names{"layers"}) {
    target = split(text, ",");
  } else {
    target = text;
  }
}

}  // namespace seedmap
