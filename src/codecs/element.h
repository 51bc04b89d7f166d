// A tree of named elements with text attributes: XML, or Tiled's JSON in the same form.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace seedmap {

struct Element {
  std::string name{};
  std::map<std::string, std::string, std::less<>> attributes{};
  std::vector<Element> children{};
  std::string text{};
  /// Where it was read, for messages: `land.tsx: line 3`.
  std::string place{};

  /// False for the child that `child` did not find.
  explicit operator bool() const { return !name.empty(); }

  bool has(std::string_view attribute) const { return attributes.contains(attribute); }
  /// Empty if the attribute is absent.
  const std::string& operator[](std::string_view attribute) const;

  /// Without a fallback the attribute must be present.
  int integer(std::string_view attribute, int least, int most,
              std::optional<int> fallback = std::nullopt) const;
  /// A decimal that is not negative; 1 where it is left out.
  double weight(std::string_view attribute) const;
  bool flag(std::string_view attribute) const;

  const Element& child(std::string_view child_name) const;
  std::vector<std::reference_wrapper<const Element>> all(std::string_view child_name) const;

  template <class T>
  Element& set(const std::string& attribute, const T& value) {
    attributes[attribute] = fmt::format("{}", value);
    return *this;
  }

  /// Returns the new child, which stays in place until the next is added.
  Element& add(std::string child_name) {
    return children.emplace_back(Element{std::move(child_name)});
  }

  void expect_name(std::string_view expected) const;

  /// The same for any indentation, line ends, comments and order of attributes.
  std::string digest() const;

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> problem, Args&&... args) const {
    fail_with(fmt::format(problem, std::forward<Args>(args)...));
  }

  [[noreturn]] void fail_with(std::string_view problem) const;
};

/// Keeps the tree of any file below the limit of size within memory.
constexpr int max_elements = 1 << 20;

}  // namespace seedmap
