// SeedmapNativeSource: what the library's public classes do not tell of a parameter file or a save.
#include <set>

#include "core/error.h"
#include "native_class.h"
#include "params/presets.h"
#include "source/choices.h"

namespace seedmap::gdextension {
namespace {

using Text = const std::string&;

struct Stateless {};

/// `read` is a Callable, from a path to its bytes or null.
FileReader file_reader(const Variant& read) {
  return [&read](const fs::path& path) {
    const std::string name = path.lexically_normal().generic_string();
    const Variant found = read.call("call", {name});
    if (found.type() == Type::Nil) refuse("cannot read {}: there is no such file", name);
    const auto bytes = found.as<std::span<const std::uint8_t>>();
    return std::string(bytes.begin(), bytes.end());
  };
}

Source file_or_preset(Text name, const Variant& read) {
  if (read.call("call", {name}).type() != Type::Nil) return read_source(name, file_reader(read));
  const std::optional<fs::path> preset = preset_path(name);
  if (!preset)
    refuse("\"{}\" is neither a file nor a preset{}", name, suggestion(name, preset_names()));
  return {name, {.path = *preset, .built_in = true}};
}

Names names_in(const Variant& list) {
  Names names;
  for (const Variant& name : list.items()) names.push_back(name.as<std::string>());
  return names;
}

Variant list_of(const Names& names) {
  const Variant list = Variant::empty(Type::Array);
  for (Text name : names) list.call("append", {name});
  return list;
}

/// The parameter file and the overrides of a save. It is empty for any other source.
Variant recorded_choices(const Source& source) {
  if (!source.recorded()) return Variant::empty(Type::Dictionary);
  const ParameterFile& file = source.parameters;
  const fs::path name = file.built_in ? file.path.stem() : file.path.lexically_normal();
  return Variant::dictionary({{"parameters", name.generic_string()},
                              {"is_preset", file.built_in},
                              {"overrides", list_of(source.recorded()->overrides)}});
}

Names object_names(const Recipe& recipe) {
  std::set<std::string> names;
  for (const int stage : recipe.exported) {
    for (const Object& sort : recipe.graph.stages[stage].layer.sorts)
      names.insert({sort.title(), sort.name(), sort.type});
  }
  return {names.begin(), names.end()};
}

}  // namespace

void add_source_class() {
  NativeClass::add<Stateless>("SeedmapNativeSource")
      .method("recorded",
              [](Stateless&, Text name, const Variant& read) {
                return recorded_choices(file_or_preset(name, read));
              })
      .method("object_names",
              [](Stateless&, Text name, const Variant& read, const Variant& overrides,
                 Text parameters, bool accepts_changes) {
                Choices choices{names_in(overrides), accepts_changes};
                if (!parameters.empty()) choices.parameters = parameters;
                return list_of(object_names(load_source(file_or_preset(name, read), choices)));
              })
      .method("suggestion", [](Stateless&, Text unknown, const Variant& known) {
        return suggestion(unknown, names_in(known));
      });
}

}  // namespace seedmap::gdextension
