find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tandem ${sources})
tandem_compile_in_units(tandem)
set_source_files_properties(main.cpp manual.cpp PROPERTIES COMPILE_DEFINITIONS TANDEM_VERSION="${PROJECT_VERSION}")
target_link_libraries(tandem PRIVATE tandem_pilot tandem_results CLI11::CLI11)
target_link_libraries(tandem PRIVATE tandem_allocator)

set(share ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${share}/tandem)
foreach(folder studies schemas translations translators)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${share}/tandem/${folder} SYMBOLIC)
endforeach()

add_custom_command(TARGET tandem POST_BUILD WORKING_DIRECTORY ${share} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E make_directory man/man1 bash-completion/completions fish/vendor_completions.d
    zsh/site-functions
  COMMAND tandem manual > man/man1/tandem.1
  COMMAND tandem completion bash > bash-completion/completions/tandem
  COMMAND tandem completion fish > fish/vendor_completions.d/tandem.fish
  COMMAND tandem completion zsh > zsh/site-functions/_tandem)
