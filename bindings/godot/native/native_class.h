// Offers a C++ type to scripts, as a class that extends RefCounted.
//
// A method that throws reports a Godot error and returns null, and one with no result returns true.
// The add-on's scripts wrap these classes, and give them their types and their documentation.
#pragma once

#include <functional>
#include <list>
#include <tuple>

#include "variant.h"

namespace seedmap::gdextension {

class NativeClass {
 public:
  template <class State>
  static NativeClass& add(const char* name) {
    return add(
        name, []() -> void* { return new State(); },
        [](void* state) { delete static_cast<State*>(state); });
  }

  static void remove_all();

  /// `body` is a lambda. It takes the object's state, and then the script's arguments.
  template <class Body>
  NativeClass& method(const char* name, Body body) {
    return add_method(name, wrapped(body, &Body::operator()));
  }

 private:
  using Arguments = std::span<const Variant* const>;
  using Call = std::function<Variant(void* state, Arguments arguments)>;

  NativeClass(const char* name, void* (*create)(), void (*destroy)(void*))
      : name_(name), create_(create), destroy_(destroy) {}

  static NativeClass& add(const char* name, void* (*create)(), void (*destroy)(void*));
  NativeClass& add_method(const char* name, Call call);
  void* create_object(bool notifies) const;

  template <class Body, class Result, class State, class... Parameters>
  static Call wrapped(Body body, Result (Body::*)(State&, Parameters...) const) {
    return [body](void* state, Arguments arguments) -> Variant {
      if (arguments.size() != sizeof...(Parameters))
        throw api::Error("expected " + std::to_string(sizeof...(Parameters)) + " arguments");
      [[maybe_unused]] auto next = arguments.begin();
      // Braces convert the arguments in order.
      std::tuple<State&, std::decay_t<Parameters>...> values{
          *static_cast<State*>(state), (*next++)->as<std::decay_t<Parameters>>()...};
      if constexpr (std::is_void_v<Result>) {
        std::apply(body, values);
        return true;
      } else {
        return std::apply(body, values);
      }
    };
  }

  static std::list<NativeClass> added_classes;

  const char* name_;
  void* (*create_)();
  void (*destroy_)(void*);
  /// The engine points at them.
  std::list<Call> calls_;
};

void add_brush_class();
void add_source_class();
void add_stream_class();
void add_world_class();

}  // namespace seedmap::gdextension
