#include "catalog/ldtk/node.h"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

namespace seedmap::ldtk {
namespace {

constexpr std::size_t max_text_bytes = 1024;

bool is_between(const Json& json, int least, int most) {
  return json.is_number_integer() && json.get<double>() >= least && json.get<double>() <= most;
}

}  // namespace

Node::operator bool() const { return json_ != nullptr && !json_->is_null(); }

Node Node::operator[](const char* key) const {
  if (*this && !json_->is_object()) path_.fail("expected an object, in { and }");
  return {*this && json_->contains(key) ? &(*json_)[key] : nullptr, path_.key(key)};
}

std::vector<Node> Node::items(std::size_t most) const {
  if (!*this) return {};
  if (!json_->is_array()) path_.fail("expected a list");
  if (json_->size() > most)
    path_.fail(fmt::format("has {} entries, past the limit of {}", json_->size(), most));
  std::vector<Node> nodes;
  nodes.reserve(json_->size());
  for (const Json& item : *json_) nodes.emplace_back(&item, path_.item(nodes.size()));
  return nodes;
}

std::vector<Node> Node::one_or_more() const {
  return *this && !json_->is_array() ? std::vector{*this} : items();
}

bool Node::flag(bool fallback) const {
  if (!*this) return fallback;
  if (!json_->is_boolean()) path_.fail("expected true or false");
  return json_->get<bool>();
}

bool Node::is_text() const { return *this && json_->is_string(); }

std::string Node::text() const {
  if (!*this) return "";
  if (!is_text()) path_.fail("expected a text");
  const auto& text = json_->get_ref<const std::string&>();
  if (text.size() > max_text_bytes)
    path_.fail(fmt::format("this text is past the limit of {} bytes", max_text_bytes));
  return text;
}

double Node::number(double fallback) const {
  if (!*this) return fallback;
  if (!json_->is_number()) path_.fail("expected a number");
  return json_->get<double>();
}

int Node::integer(int least, int most, int fallback) const {
  if (*this ? !is_between(*json_, least, most) : fallback < least)
    path_.fail(fmt::format("expected a whole number from {} to {}", least, most));
  return *this ? json_->get<int>() : fallback;
}

std::vector<int> Node::integers(int least, int most) const {
  if (!*this) return {};
  const auto fits = [&](const Json& item) { return is_between(item, least, most); };
  if (!json_->is_array() || !std::all_of(json_->begin(), json_->end(), fits))
    path_.fail(fmt::format("expected a list of whole numbers from {} to {}", least, most));
  return json_->get<std::vector<int>>();
}

int Node::uid() const { return integer(-1, std::numeric_limits<int>::max(), -1); }

}  // namespace seedmap::ldtk
