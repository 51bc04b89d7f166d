add_executable(seedmap_fuzz readers.cpp art_readers.cpp trials.cpp mutator.cpp)
target_include_directories(seedmap_fuzz PRIVATE ..)
target_link_libraries(seedmap_fuzz PRIVATE seedmap_core)
target_link_options(seedmap_fuzz PRIVATE -fsanitize=fuzzer)
