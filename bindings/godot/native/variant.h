// Godot's values, to and from those of C++. What does not fit throws.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine.h"
#include "seedmap/seedmap.hpp"

namespace seedmap::gdextension {

/// A StringName. None may outlive the engine, so none is static.
class Name {
 public:
  explicit Name(const char* text) { engine.string_name_new_with_utf8_chars(this, text); }
  Name(const Name&) = delete;
  Name& operator=(const Name&) = delete;
  ~Name() { engine.variant_get_ptr_destructor(Type::Name)(this); }

 private:
  [[maybe_unused]] void* data_ = nullptr;
};

/// A method of one of Godot's classes that returns nothing, called without Variants. Whole numbers
/// go as 64 bits.
class EngineMethod {
 public:
  /// `hash` stands for its signature, and is in `godot --dump-extension-api`.
  EngineMethod(const char* class_name, const char* name, std::int64_t hash) {
    const Name owner(class_name);
    const Name method(name);
    method_ = engine.classdb_get_method_bind(&owner, &method, hash);
  }

  void operator()(void* object, const auto&... arguments) const {
    const void* const pointers[] = {&arguments...};
    engine.object_method_bind_ptrcall(method_, object, pointers, nullptr);
  }

 private:
  const void* method_;
};

class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant& operator=(Variant other) noexcept;
  ~Variant() { engine.variant_destroy(this); }

  Variant(bool value) : Variant(Type::Bool, &value) {}
  Variant(std::int64_t value) : Variant(Type::Int, &value) {}
  Variant(std::int32_t value) : Variant(std::int64_t{value}) {}
  Variant(std::uint32_t value) : Variant(std::int64_t{value}) {}
  Variant(double value) : Variant(Type::Float, &value) {}
  Variant(Vector2i value) : Variant(Type::Vector2i, &value) {}
  Variant(api::Window value) : Variant(Type::Rect2i, &value) {}
  Variant(const std::string& text);
  Variant(const char* text) : Variant(std::string(text)) {}
  explicit Variant(std::span<const std::uint8_t> bytes);
  explicit Variant(std::span<const std::int32_t> numbers);

  static Variant empty(Type type);
  static Variant dictionary(std::initializer_list<std::pair<Variant, Variant>> entries);

  Type type() const { return engine.variant_get_type(this); }
  Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const;
  void set(const Variant& key, const Variant& value);
  /// Of any kind of array.
  std::vector<Variant> items() const;

  /// A view lasts as long as this does.
  template <class T>
  T as() const;

  /// Refuses any object but one of this class.
  void* object(const char* class_name) const;

 private:
  Variant(Type type, const void* value);
  /// The value within, which must be of this type.
  void* inner(Type expected, const char* description) const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  std::size_t size() const;

  /// All zero is nil. A Godot with double precision needs all of it, and the usual one 24 bytes.
  std::array<std::uint64_t, 5> data_{};
};

template <>
bool Variant::as() const;
template <>
std::int64_t Variant::as() const;
template <>
std::int32_t Variant::as() const;
template <>
std::uint32_t Variant::as() const;
template <>
double Variant::as() const;
template <>
Vector2i Variant::as() const;
template <>
api::Window Variant::as() const;
template <>
std::string Variant::as() const;
template <>
std::span<const std::uint8_t> Variant::as() const;
template <>
std::span<const std::int32_t> Variant::as() const;
template <>
Variant Variant::as() const;

}  // namespace seedmap::gdextension
