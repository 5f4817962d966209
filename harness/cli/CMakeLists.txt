find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tandem ${sources})
tandem_compile_by_folder(tandem)
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_DEFINITIONS TANDEM_VERSION="${PROJECT_VERSION}"
  COMPILE_OPTIONS -O0)  # It only reads the arguments, and CLI11 is slow to optimise.
target_link_libraries(tandem PRIVATE tandem_pilot tandem_results CLI11::CLI11)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tandem)
foreach(folder studies schemas)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/tandem/${folder} SYMBOLIC)
endforeach()
