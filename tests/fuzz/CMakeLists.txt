tandem_find_library(zip zip.h)
file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
add_library(tandem_fuzz OBJECT ${targets})
tandem_compile_in_units(tandem_fuzz)
target_compile_options(tandem_fuzz PRIVATE -O0)
target_link_libraries(tandem_fuzz PUBLIC tandem_pilot tandem_editor_models tandem_results zip::zip)

add_subdirectory(seeds)

# Only the build of scripts/fuzz can link this.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp json_mutator.cpp)
tandem_compile_in_units(fuzzer)
# The fuzzer's own work is no part of what it explores.
target_compile_options(fuzzer PRIVATE -fno-sanitize=all)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzzer PRIVATE tandem_fuzz)
