#include "native_class.h"

#include "api/terms.h"

namespace seedmap::gdextension {
namespace {

/// A script has arguments where the library has options. Not every call goes through the library.
std::string in_script_terms(const std::string& message) {
  return api::reworded(
      api::in_library_terms(message),
      {{api::accept_changes_option, "accept_changes = true"}, {api::params_option, "moved_to"}});
}

}  // namespace

std::list<NativeClass> NativeClass::added_classes;

NativeClass& NativeClass::add(const char* name, void* (*create)(), void (*destroy)(void*)) {
  NativeClass& added = added_classes.emplace_back(NativeClass(name, create, destroy));
  const ClassInfo info{
      .create =
          [](void* self, bool notifies) {
            return static_cast<NativeClass*>(self)->create_object(notifies);
          },
      .destroy = [](void* self, void* state) { static_cast<NativeClass*>(self)->destroy_(state); },
      .context = &added};
  const Name own(name);
  const Name parent("RefCounted");
  engine.classdb_register_extension_class5(engine.library, &own, &parent, &info);
  return added;
}

void NativeClass::remove_all() {
  for (const NativeClass& each : added_classes) {
    const Name name(each.name_);
    engine.classdb_unregister_extension_class(engine.library, &name);
  }
  added_classes.clear();
}

void* NativeClass::create_object(bool notifies) const {
  const Name own(name_);
  const Name parent("RefCounted");
  void* object = engine.classdb_construct_object2(&parent);
  engine.object_set_instance(object, &own, create_());
  if (notifies) {
    const std::int64_t post_initialize = 0;
    const bool is_reversed = false;
    EngineMethod("Object", "notification", 4023243586)(object, post_initialize, is_reversed);
  }
  return object;
}

NativeClass& NativeClass::add_method(const char* name, Call call) {
  // Taking any arguments, a method is always called with Variants.
  constexpr std::uint32_t takes_any_arguments = 1 | 16;
  constexpr std::uint32_t nil_means_variant = 1 << 17;
  const Name own(name_);
  const Name method(name);
  const Name none("");
  const void* empty_string = nullptr;
  const PropertyInfo any_result{Type::Nil, &none, &none, 0, &empty_string, nil_means_variant};
  const MethodInfo info{.name = &method,
                        .context = &calls_.emplace_back(std::move(call)),
                        .call =
                            [](void* body, void* state, const Variant* const* arguments,
                               std::int64_t count, Variant* result, CallError*) {
                              try {
                                const Variant value = (*static_cast<Call*>(body))(
                                    state, {arguments, static_cast<std::size_t>(count)});
                                engine.variant_new_copy(result, &value);
                              } catch (const std::exception& error) {
                                engine.print_error(in_script_terms(error.what()).c_str(), "seedmap",
                                                   "seedmap", 0, false);
                              }
                            },
                        .flags = takes_any_arguments,
                        .result = &any_result};
  engine.classdb_register_extension_class_method(engine.library, &own, &info);
  return *this;
}

}  // namespace seedmap::gdextension
