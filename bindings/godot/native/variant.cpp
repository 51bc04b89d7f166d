#include "variant.h"

#include <fmt/format.h>

#include <algorithm>

namespace seedmap::gdextension {

Variant::Variant(Type type, const void* value) {
  engine.get_variant_from_type_constructor(type)(this, value);
}

Variant& Variant::operator=(Variant other) noexcept {
  std::swap(data_, other.data_);
  return *this;
}

Variant::Variant(const std::string& text) {
  void* string = nullptr;
  engine.string_new_with_utf8_chars_and_len2(&string, text.data(), std::ssize(text));
  engine.get_variant_from_type_constructor(Type::String)(this, &string);
  engine.variant_get_ptr_destructor(Type::String)(&string);
}

Variant::Variant(std::span<const std::uint8_t> bytes) : Variant(empty(Type::Bytes)) {
  if (bytes.empty()) return;
  call("resize", {static_cast<std::int64_t>(bytes.size())});
  if (size() != bytes.size()) throw std::bad_alloc();
  std::ranges::copy(bytes, engine.packed_byte_array_operator_index(inner(Type::Bytes, ""), 0));
}

Variant::Variant(std::span<const std::int32_t> numbers) : Variant(empty(Type::Int32s)) {
  if (numbers.empty()) return;
  call("resize", {static_cast<std::int64_t>(numbers.size())});
  if (size() != numbers.size()) throw std::bad_alloc();
  std::ranges::copy(numbers, engine.packed_int32_array_operator_index(inner(Type::Int32s, ""), 0));
}

Variant Variant::empty(Type type) {
  Variant made;
  CallError ignored;
  engine.variant_construct(type, &made, nullptr, 0, &ignored);
  return made;
}

Variant Variant::dictionary(std::initializer_list<std::pair<Variant, Variant>> entries) {
  Variant made = empty(Type::Dictionary);
  for (const auto& [key, value] : entries) made.set(key, value);
  return made;
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments) const {
  std::vector<const Variant*> pointers;
  for (const Variant& argument : arguments) pointers.push_back(&argument);
  const Name name(method);
  Variant result;
  CallError error;
  engine.variant_call(this, &name, pointers.data(), std::ssize(pointers), &result, &error);
  if (error.kind != 0) throw api::Error(fmt::format("cannot call {}() on this value", method));
  return result;
}

void Variant::set(const Variant& key, const Variant& value) {
  bool ignored = false;
  engine.variant_set(this, &key, &value, &ignored);
}

std::vector<Variant> Variant::items() const {
  std::vector<Variant> all(size());
  for (std::int64_t index = 0; Variant & item : all) item = call("get", {index++});
  return all;
}

void* Variant::object(const char* class_name) const {
  // Unlike the pointer within, the id tells if the object was freed.
  void* object = engine.object_get_instance_from_id(engine.variant_get_object_instance_id(this));
  if (!object || !call("is_class", {class_name}).as<bool>())
    throw api::Error(fmt::format("expected a {}", class_name));
  return object;
}

void* Variant::inner(Type expected, const char* description) const {
  if (type() != expected) throw api::Error(fmt::format("expected a {}", description));
  return engine.variant_get_ptr_internal_getter(expected)(this);
}

std::int64_t Variant::integer(std::int64_t least, std::int64_t most) const {
  const std::int64_t number = *static_cast<std::int64_t*>(inner(Type::Int, "whole number"));
  if (number < least || number > most)
    throw api::Error(fmt::format("{} is not between {} and {}", number, least, most));
  return number;
}

std::size_t Variant::size() const { return call("size").integer(0, INT64_MAX); }

template <>
bool Variant::as() const {
  return *static_cast<bool*>(inner(Type::Bool, "bool"));
}

template <>
std::int64_t Variant::as() const {
  return integer(INT64_MIN, INT64_MAX);
}

template <>
std::int32_t Variant::as() const {
  return static_cast<std::int32_t>(integer(INT32_MIN, INT32_MAX));
}

template <>
std::uint32_t Variant::as() const {
  return static_cast<std::uint32_t>(integer(0, UINT32_MAX));
}

template <>
double Variant::as() const {
  return *static_cast<double*>(inner(Type::Float, "float"));
}

template <>
Vector2i Variant::as() const {
  return *static_cast<Vector2i*>(inner(Type::Vector2i, "Vector2i"));
}

template <>
api::Window Variant::as() const {
  return *static_cast<api::Window*>(inner(Type::Rect2i, "Rect2i"));
}

template <>
std::string Variant::as() const {
  const void* string = inner(Type::String, "String");
  std::string text(engine.string_to_utf8_chars(string, nullptr, 0), '\0');
  engine.string_to_utf8_chars(string, text.data(), std::ssize(text));
  return text;
}

template <>
std::span<const std::uint8_t> Variant::as() const {
  const void* array = inner(Type::Bytes, "PackedByteArray");
  return {engine.packed_byte_array_operator_index_const(array, 0), size()};
}

template <>
std::span<const std::int32_t> Variant::as() const {
  const void* array = inner(Type::Int32s, "PackedInt32Array");
  return {engine.packed_int32_array_operator_index_const(array, 0), size()};
}

template <>
Variant Variant::as() const {
  return *this;
}

}  // namespace seedmap::gdextension
