# What all of Tandem's own code is compiled with.
add_library(tandem_options INTERFACE)
target_include_directories(tandem_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(tandem_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${TANDEM_WERROR}>:-Werror>
  -Wno-missing-field-initializers  # Designated initialisers leave out what has a default.
  -ffp-contract=off                # The same arithmetic natively and in the browser.
  -fmacro-prefix-map=${PROJECT_SOURCE_DIR}=.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>  # It takes a source within a unit for a header.
  # False alarms inside the standard library: GCC bugs 105329 and 80635.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
  $<$<BOOL:${TANDEM_SANITIZE}>:-Wno-deprecated-declarations>)  # libstdc++ 12 calls what it has itself deprecated.

if(EMSCRIPTEN)
  # Links to single libraries, because all of /usr/include would put glibc's headers before Emscripten's.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
  foreach(header boost/pfr.hpp nlohmann/json.hpp fmt/format.h)
    get_filename_component(library ${header} DIRECTORY)
    find_path(${library}_HOST_INCLUDE ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${library}_HOST_INCLUDE}/${library} ${PROJECT_BINARY_DIR}/include/${library} SYMBOLIC)
  endforeach()
  target_include_directories(tandem_options SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include)
  target_compile_definitions(tandem_options INTERFACE FMT_HEADER_ONLY)
else()
  find_package(Boost 1.81 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
  target_link_libraries(tandem_options INTERFACE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
endif()
# For programs. It takes a quarter off a server's restart, and half off a seek in a long text. A sanitizer needs its own.
add_library(tandem_allocator INTERFACE)
if(NOT (EMSCRIPTEN OR TANDEM_SANITIZE))
  find_package(mimalloc REQUIRED)
  target_link_libraries(tandem_allocator INTERFACE mimalloc)
endif()
# fmt 11, the first with base.h, moved fmt::join out of format.h.
if(fmt_VERSION VERSION_GREATER_EQUAL 11 OR EXISTS ${fmt_HOST_INCLUDE}/fmt/base.h)
  target_compile_options(tandem_options INTERFACE "SHELL:-include fmt/ranges.h")
endif()

# Compiles a target as one unit, but for the named folders under it, which are each a unit with all that is in them.
# Most of a source's cost is the headers that it shares with its neighbours, so this builds and lints several times
# faster. Names that are private to a source must therefore differ within its unit. A source with compile options of its
# own is compiled alone.
function(tandem_compile_in_units target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME unit)
    foreach(folder IN LISTS ARGN)
      string(FIND ${source} ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/ place)
      if(place EQUAL 0)
        cmake_path(GET folder FILENAME unit)
      endif()
    endforeach()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TANDEM_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Makes the library tandem_NAME from every source in and under this folder.
#   USES: the other folders that it includes.  PRIVATE: outside libraries.  UNITS: the folders to compile apart.
#   BUSY: the units in which programs spend their time.
function(tandem_library name)
  cmake_parse_arguments(arg "" "" "USES;PRIVATE;UNITS;BUSY" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(TRANSFORM arg_USES PREPEND tandem_)
  add_library(tandem_${name} STATIC ${sources})
  target_link_libraries(tandem_${name} PUBLIC tandem_options ${arg_USES} PRIVATE ${arg_PRIVATE})
  tandem_compile_in_units(tandem_${name} ${arg_UNITS})
  if(CMAKE_BUILD_TYPE STREQUAL Release AND arg_BUSY AND NOT (EMSCRIPTEN OR TANDEM_SANITIZE))
    list(TRANSFORM arg_BUSY REPLACE .+ ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/tandem_${name}.dir/Unity/unity_\\0_cxx.cxx)
    set_source_files_properties(${arg_BUSY} PROPERTIES COMPILE_OPTIONS -O2)
  endif()
endfunction()
