#include "params/reference.h"

#include <fmt/format.h>

#include "params/formats.h"

namespace seedmap {
namespace {

using Form = Type::Form;

class Page {
 public:
  std::string text;

  /// Keys in `shared` were described already, with what all kinds have in common.
  void add_record(const Fields& fields, const std::string& path, const Names& shared = {}) {
    Fields own = fields;
    std::erase_if(own, [&](const Field& field) { return find_name(shared, field.name); });
    text += "\n| key | value | default | meaning |\n|---|---|---|---|\n";
    for (const Field& field : own) {
      const bool literal = field.fallback != required && field.fallback != optional;
      text += fmt::format("| `{}` | {} | {} | {} |\n", field.name, describe(field.type),
                          literal ? '`' + field.fallback + '`' : field.fallback, field.help);
    }
    for (const Field& field : own) add_parts(field.type, path + field.name);
  }

 private:
  void add_parts(const Type& type, const std::string& path) {
    for (const Type& part : type.parts) add_parts(part, path);
    if (type.form == Form::Kinds) add_kinds(type.fields, path);
    if (type.form == Form::Record && !find_name(described_, describe(type))) {
      described_.push_back(describe(type));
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

  Names described_;
};

}  // namespace

std::string reference_page(const Type& record, std::string_view title) {
  Page page;
  page.text =
      fmt::format("# {}\n\nThis page is the output of `seedmap schema --markdown`.\n", title);
  page.add_record(record.fields, "");
  page.text +=
      "\n## Later formats\n\nThe defaults above are those of format 1. A later format changes only "
      "these.\n\n"
      "| format | key | default | gain |\n|---|---|---|---|\n";
  for (const NewDefault& entry : new_defaults()) {
    page.text += fmt::format("| {} | `{}` | `{}` | {} |\n", entry.format, join(entry.keys, "."),
                             entry.value, entry.gain);
  }
  return page.text;
}

}  // namespace seedmap
