#include "params/reference.h"

#include <fmt/format.h>

#include <set>
#include <span>

#include "params/formats.h"

namespace seedmap {
namespace {

using Form = Type::Form;

std::string table_of(const Fields& fields) {
  std::string text = "\n| key | value | default | meaning |\n|---|---|---|---|\n";
  for (const Field& field : fields) {
    const bool literal = field.fallback != required && field.fallback != optional;
    text += fmt::format("| `{}` | {} | {} | {} |\n", field.name, describe(field.type),
                        literal ? '`' + field.fallback + '`' : field.fallback, field.help);
  }
  return text;
}

/// Empty if the keys lead to no field.
std::string default_at(const Type& type, std::span<const std::string> keys) {
  for (const Field& field : type.fields) {
    if (field.name != keys[0]) continue;
    return keys.size() == 1 ? field.fallback : default_at(field.type, keys.subspan(1));
  }
  return type.parts.empty() ? "" : default_at(type.parts[0], keys);
}

class Page {
 public:
  std::string text;

  /// Keys in `shared` were described already, with what all kinds have in common.
  void add_record(const Fields& fields, const std::string& path, const Names& shared = {}) {
    Fields own = fields;
    std::erase_if(own, [&](const Field& field) { return find_name(shared, field.name); });
    text += table_of(own);
    for (const Field& field : own) add_parts(field.type, path + field.name);
  }

 private:
  void add_parts(const Type& type, const std::string& path) {
    for (const Type& part : type.parts) add_parts(part, path);
    if (type.form == Form::Kinds) add_kinds(type.fields, path);
    if (type.form == Form::Record && tables_.insert(table_of(type.fields)).second) {
      text += fmt::format("\n{} `{}`\n", path.find('.') == std::string::npos ? "##" : "###", path);
      add_record(type.fields, path + '.');
    }
  }

  void add_kinds(const Fields& kinds, const std::string& path) {
    Fields shared = kinds[0].type.fields;
    for (const Field& kind : kinds) {
      const Names keys = names_of(kind.type.fields);
      std::erase_if(shared, [&](const Field& field) { return !find_name(keys, field.name); });
    }
    text += fmt::format("\n## `{}`\n", path);
    add_record(shared, path + '.');
    for (const Field& kind : kinds) {
      text += fmt::format("\n## Kind `{}`\n\n{}\n", kind.name, kind.help);
      add_record(kind.type.fields, kind.name + '.', names_of(shared));
    }
  }

  /// A record that several keys take is described once.
  std::set<std::string> tables_;
};

}  // namespace

std::string reference_page(const Type& record, std::string_view title) {
  Page page;
  page.text =
      fmt::format("# {}\n\nThis page is the output of `seedmap schema --markdown`.\n", title);
  page.add_record(with_defaults_of(newest_format, record).fields, "");
  page.text += fmt::format(
      "\n## Earlier formats\n\nThe defaults above are those of format {}. Only these have "
      "changed.\n\n"
      "| key | since format | default | before | gain |\n|---|---|---|---|---|\n",
      newest_format);
  for (const NewDefault& entry : new_defaults()) {
    page.text += fmt::format(
        "| `{}` | {} | `{}` | `{}` | {} |\n", join(entry.keys, "."), entry.format, entry.value,
        default_at(with_defaults_of(entry.format - 1, record), entry.keys), entry.gain);
  }
  return page.text;
}

}  // namespace seedmap
