// An XML file whose attributes are read with checks, and whose errors name the line.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <pugixml.hpp>
#include <string>

namespace seedmap {

constexpr int max_xml_depth = 64;

class XmlFile {
 public:
  XmlFile(std::string bytes, std::string name);

  /// The outermost element, which must be called `expected`.
  pugi::xml_node root(std::string_view expected) const;

  /// Without a fallback the attribute must be present.
  int integer(pugi::xml_node node, const char* attribute, int least, int most,
              std::optional<int> fallback = std::nullopt) const;
  /// A decimal that is not negative; 1 where it is left out.
  double weight(pugi::xml_node node, const char* attribute) const;

  /// The same for any indentation, line ends, comments and order of attributes.
  std::string digest() const;

  template <class... Args>
  [[noreturn]] void fail(pugi::xml_node node, fmt::format_string<Args...> problem,
                         Args&&... args) const {
    fail_at(node.offset_debug(), fmt::format(problem, std::forward<Args>(args)...));
  }

 private:
  [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view problem) const;
  void write_content(pugi::xml_node node, int depth, std::string& content) const;

  std::string bytes_;
  std::string name_;
  pugi::xml_document document_;
};

}  // namespace seedmap
