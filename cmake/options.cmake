if(NOT EMSCRIPTEN AND NOT DEFINED TANDEM_WINDOW)
  find_package(OpenGL QUIET)
  find_package(glfw3 QUIET)
  if(NOT (OPENGL_FOUND AND glfw3_FOUND))
    message(NOTICE "OpenGL or GLFW is missing, so this build has no desktop window. -DTANDEM_WINDOW=ON asks for one.")
    set(TANDEM_WINDOW OFF CACHE BOOL "")
  endif()
endif()
option(TANDEM_WINDOW "Build the Dear ImGui client, which needs OpenGL" ON)
find_package(GTest QUIET)
option(TANDEM_TESTS "Build the tests" ${GTest_FOUND})
option(TANDEM_UNITY "Compile many sources as one unit" ON)
# A new warning from a compiler that Tandem is not developed with should not stop a user's build.
string(REGEX MATCH "^(Emscripten |Linux GNU 12)" usual_compiler
  "${CMAKE_SYSTEM_NAME} ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
include(CMakeDependentOption)
cmake_dependent_option(TANDEM_WERROR "Treat warnings as errors" ON usual_compiler OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O1")  # It compiles twice as fast as -O2, which tandem_library gives to what is BUSY.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Paths relative to the checkout let every clone share one cache.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

if(EMSCRIPTEN)
  set(CMAKE_CXX_FLAGS_RELEASE "-Os")
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

set(TANDEM_SANITIZE "" CACHE STRING "With Clang: address (with undefined behaviour, and fit for fuzzing) or thread")
if(TANDEM_SANITIZE STREQUAL address)
  set(CMAKE_CXX_FLAGS_RELEASE "-gline-tables-only -O1 -D_GLIBCXX_ASSERTIONS \
-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all")
  # Optimising instrumented code is slow, and pays only in the folders where tests and fuzzers spend their time.
  set(busy_folders tandem_support tandem_tasks tandem_conditions tandem_study tandem_analysis)
  add_compile_options("$<$<NOT:$<IN_LIST:$<TARGET_PROPERTY:NAME>,${busy_folders}>>:-O0>")
elseif(TANDEM_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-gline-tables-only -fsanitize=${TANDEM_SANITIZE}")
endif()
