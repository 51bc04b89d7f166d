// Where Godot enters; seedmap.gdextension names this function.
#include "native_class.h"

using namespace seedmap::gdextension;

extern "C" SEEDMAP_API bool seedmap_godot_start(FindFunction find, void* library,
                                                Initialization* initialization) {
  *initialization = {.least_level = Level::Scene,
                     .context = nullptr,
                     .enter =
                         [](void*, Level level) {
                           if (level != Level::Scene) return;
                           add_brush_class();
                           add_source_class();
                           add_stream_class();
                           add_world_class();
                         },
                     .leave =
                         [](void*, Level level) {
                           if (level == Level::Scene) NativeClass::remove_all();
                         }};
  return connect_to_engine(find, library);
}
