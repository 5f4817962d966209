find_package(GTest REQUIRED)
include(GoogleTest)

# Makes the program NAME_tests from every source in and under this folder. The other arguments name the folders
# that it tests. The tests run in the root of the checkout.
function(tandem_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(TRANSFORM ARGN PREPEND tandem_ OUTPUT_VARIABLE libraries)
  add_executable(${name}_tests ${sources})
  tandem_compile_in_units(${name}_tests arena story text)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_compile_options(${name}_tests PRIVATE -O0)  # Tests spend their time in the libraries; this halves the build.
  if(TANDEM_SANITIZE STREQUAL address)  # Likewise, these two would mostly instrument GoogleTest.
    target_compile_options(${name}_tests PRIVATE -fno-sanitize=undefined,fuzzer-no-link)
  endif()
  target_link_libraries(${name}_tests PRIVATE ${libraries} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt harness/*/CMakeLists.txt)
foreach(list IN LISTS lists)
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
