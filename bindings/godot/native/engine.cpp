#include "engine.h"

namespace seedmap::gdextension {

bool connect_to_engine(FindFunction find, void* library) {
  bool has_all = true;
  const auto take = [&]<class Pointer>(Pointer& function, const char* name) {
    function = reinterpret_cast<Pointer>(find(name));
    has_all &= function != nullptr;
  };
  engine.library = library;
#define TAKE(name) take(engine.name, #name)
  TAKE(print_error);
  TAKE(variant_new_copy);
  TAKE(variant_destroy);
  TAKE(variant_construct);
  TAKE(variant_call);
  TAKE(variant_set);
  TAKE(variant_get_object_instance_id);
  TAKE(variant_get_type);
  TAKE(get_variant_from_type_constructor);
  TAKE(variant_get_ptr_internal_getter);
  TAKE(variant_get_ptr_destructor);
  TAKE(string_new_with_utf8_chars_and_len2);
  TAKE(string_to_utf8_chars);
  TAKE(string_name_new_with_utf8_chars);
  TAKE(packed_byte_array_operator_index);
  TAKE(packed_byte_array_operator_index_const);
  TAKE(packed_int32_array_operator_index);
  TAKE(packed_int32_array_operator_index_const);
  TAKE(classdb_construct_object2);
  TAKE(classdb_register_extension_class5);
  TAKE(classdb_register_extension_class_method);
  TAKE(classdb_unregister_extension_class);
  TAKE(classdb_get_method_bind);
  TAKE(object_get_instance_from_id);
  TAKE(object_set_instance);
  TAKE(object_method_bind_ptrcall);
#undef TAKE
  return has_all;
}

}  // namespace seedmap::gdextension
