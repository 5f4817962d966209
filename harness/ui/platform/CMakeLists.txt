tandem_find_fonts(fonts Inter-Regular.otf Inter-SemiBold.otf Inter-Italic.otf fontawesome-webfont.ttf)
tandem_find_fonts(fallback_fonts DroidSansFallbackFull.ttf Symbola_hint.ttf)

add_executable(tandem-window participant.cpp researcher.cpp visitor.cpp window.cpp)
target_link_libraries(tandem-window PRIVATE tandem_allocator tandem_ui)

if(EMSCRIPTEN)
  set(site ${PROJECT_BINARY_DIR}/web)
  file(COPY ${fonts} DESTINATION ${PROJECT_BINARY_DIR}/fonts)
  file(COPY ${fallback_fonts} DESTINATION ${site})
  foreach(file index.html page.css)
    configure_file(web/${file} ${site}/${file} COPYONLY)
  endforeach()
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/page/* ${PROJECT_SOURCE_DIR}/harness/editors/*.ts
    ${PROJECT_SOURCE_DIR}/harness/editors/*.tsx ${PROJECT_SOURCE_DIR}/harness/editors/*.css)
  find_program(ESBUILD esbuild HINTS ${PROJECT_SOURCE_DIR}/node_modules/.bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  add_custom_command(OUTPUT ${site}/page.js DEPENDS ${page_sources} VERBATIM
    COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/web/page/main.ts --bundle --minify --format=esm --target=es2022
      --external:./client.js --loader:.css=text --log-level=warning --outfile=${site}/page.js)
  add_custom_command(OUTPUT ${site}/tandem.js DEPENDS ${page_sources} VERBATIM
    COMMAND ${ESBUILD} ${PROJECT_SOURCE_DIR}/harness/editors/tool/page/tandem.ts --bundle --target=es2022
      --log-level=warning --outfile=${site}/tandem.js)
  add_custom_target(page DEPENDS ${site}/page.js ${site}/tandem.js)
  add_dependencies(tandem-window page)
  target_sources(tandem-window PRIVATE web/app.cpp web/gestures.cpp web/solo_visitor.cpp web/web_participant.cpp)
  set_target_properties(tandem-window PROPERTIES OUTPUT_NAME client RUNTIME_OUTPUT_DIRECTORY ${site})
  target_link_options(tandem-window PRIVATE --no-entry -lembind -sENVIRONMENT=web -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0
    -sUSE_GLFW=3 -sEXPORTED_RUNTIME_METHODS=GLFW
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    "SHELL:--embed-file fonts@/fonts")
else()
  find_package(Boost 1.81 REQUIRED COMPONENTS url)
  find_package(glfw3 3.3 REQUIRED)
  find_package(OpenAL REQUIRED)
  find_package(OpenGL REQUIRED)
  find_package(OpenSSL REQUIRED)
  find_package(Threads REQUIRED)
  file(COPY ${fonts} ${fallback_fonts} DESTINATION ${PROJECT_BINARY_DIR}/share/tandem/fonts)
  target_sources(tandem-window PRIVATE desktop/chime.cpp desktop/main.cpp desktop/profile.cpp desktop/replay_desk.cpp
    desktop/socket.cpp)
  set_source_files_properties(desktop/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Beast is slow to compile.
  target_link_libraries(tandem-window PRIVATE tandem_archive Boost::url glfw OpenAL::OpenAL OpenGL::GL OpenSSL::SSL
    Threads::Threads)
endif()
tandem_compile_in_units(tandem-window desktop)
