find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tandem ${sources})
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_DEFINITIONS TANDEM_VERSION="${PROJECT_VERSION}"
  COMPILE_OPTIONS -O0)  # It only reads the arguments, and CLI11 is slow to optimise.
target_link_libraries(tandem PRIVATE CLI11::CLI11)
foreach(library support analysis reports study logging results server pilot)
  target_link_libraries(tandem PRIVATE $<TARGET_NAME_IF_EXISTS:tandem_${library}>)
endforeach()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tandem)
foreach(folder studies schemas)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/tandem/${folder} SYMBOLIC)
endforeach()
