// The part of Godot's C interface, GDExtension, that the add-on uses. Godot keeps that interface
// binary compatible, and `godot --dump-gdextension-interface` describes all of it.
#pragma once

#include <array>
#include <cstdint>

namespace seedmap::gdextension {

class Variant;
class Name;

/// The types of Variant that cross over, by Godot's numbers.
enum class Type : std::int32_t {
  Nil = 0,
  Bool = 1,
  Int = 2,
  Float = 3,
  String = 4,
  Vector2i = 6,
  Rect2i = 8,
  Name = 21,
  Dictionary = 27,
  Array = 28,
  Bytes = 29,
  Int32s = 30,
};

struct Vector2i {
  std::int32_t x = 0;
  std::int32_t y = 0;
};

struct CallError {
  std::int32_t kind = 0;
  std::int32_t argument = 0;
  std::int32_t expected = 0;
};

struct PropertyInfo {
  Type type;
  const Name* name;
  const Name* class_name;
  std::uint32_t hint;
  const void* hint_text;
  std::uint32_t usage;
};

struct MethodInfo {
  const Name* name;
  void* context;
  void (*call)(void* context, void* instance, const Variant* const* arguments, std::int64_t count,
               Variant* result, CallError* error);
  void* call_with_pointers = nullptr;
  std::uint32_t flags;
  bool has_result = true;
  const PropertyInfo* result;
  std::int32_t result_metadata = 0;
  std::uint32_t argument_count = 0;
  void* arguments = nullptr;
  void* arguments_metadata = nullptr;
  std::uint32_t default_count = 0;
  void* defaults = nullptr;
};

struct ClassInfo {
  bool is_virtual = false;
  bool is_abstract = false;
  bool is_exposed = true;
  bool is_runtime = false;
  void* icon_path = nullptr;
  /// For properties, notifications, text and references.
  std::array<void*, 11> unused_hooks{};
  void* (*create)(void* context, bool notifies);
  void (*destroy)(void* context, void* instance);
  /// For hot reloading and virtual methods.
  std::array<void*, 4> later_unused_hooks{};
  void* context;
};

enum class Level : std::int32_t { Core, Servers, Scene, Editor };

struct Initialization {
  Level least_level;
  void* context;
  void (*enter)(void* context, Level level);
  void (*leave)(void* context, Level level);
};

using Function = void (*)();
using FindFunction = Function (*)(const char* name);

/// Each function has Godot's own name. Where one takes `into`, that must hold nothing yet.
struct Engine {
  /// Stands for this extension.
  void* library;

  void (*print_error)(const char* text, const char* function, const char* file, std::int32_t line,
                      bool notifies_editor);

  void (*variant_new_copy)(Variant* into, const Variant* from);
  void (*variant_destroy)(Variant* self);
  void (*variant_construct)(Type type, Variant* into, const Variant* const* arguments,
                            std::int32_t count, CallError* error);
  void (*variant_call)(const Variant* self, const Name* method, const Variant* const* arguments,
                       std::int64_t count, Variant* into, CallError* error);
  void (*variant_set)(Variant* self, const Variant* key, const Variant* value, bool* is_valid);
  std::uint64_t (*variant_get_object_instance_id)(const Variant* self);
  Type (*variant_get_type)(const Variant* self);
  auto(*get_variant_from_type_constructor)(Type type) -> void (*)(Variant* into, const void* from);
  auto(*variant_get_ptr_internal_getter)(Type type) -> void* (*)(const Variant* self);
  auto(*variant_get_ptr_destructor)(Type type) -> void (*)(void* self);

  std::int64_t (*string_new_with_utf8_chars_and_len2)(void* into, const char* text,
                                                      std::int64_t size);
  std::int64_t (*string_to_utf8_chars)(const void* self, char* text, std::int64_t room);
  void (*string_name_new_with_utf8_chars)(Name* into, const char* text);
  std::uint8_t* (*packed_byte_array_operator_index)(void* self, std::int64_t index);
  const std::uint8_t* (*packed_byte_array_operator_index_const)(const void* self,
                                                                std::int64_t index);
  std::int32_t* (*packed_int32_array_operator_index)(void* self, std::int64_t index);
  const std::int32_t* (*packed_int32_array_operator_index_const)(const void* self,
                                                                 std::int64_t index);

  void* (*classdb_construct_object2)(const Name* class_name);
  void (*classdb_register_extension_class5)(void* library, const Name* class_name,
                                            const Name* parent, const ClassInfo* info);
  void (*classdb_register_extension_class_method)(void* library, const Name* class_name,
                                                  const MethodInfo* info);
  void (*classdb_unregister_extension_class)(void* library, const Name* class_name);
  const void* (*classdb_get_method_bind)(const Name* class_name, const Name* method,
                                         std::int64_t hash);
  void* (*object_get_instance_from_id)(std::uint64_t id);
  void (*object_set_instance)(void* object, const Name* class_name, void* instance);
  void (*object_method_bind_ptrcall)(const void* method, void* object, const void* const* arguments,
                                     void* result);
};

inline Engine engine;

/// Fills in `engine`. False if this Godot lacks one of its functions.
bool connect_to_engine(FindFunction find, void* library);

}  // namespace seedmap::gdextension
