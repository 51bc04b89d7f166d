add_executable(seedmap_fuzz readers.cpp json_mutator.cpp)
target_link_libraries(seedmap_fuzz PRIVATE seedmap_core)
target_link_options(seedmap_fuzz PRIVATE -fsanitize=fuzzer)
