# Gathers the licences of all that is compiled or copied into the programs, from the packages that supplied it.
# Shared libraries are not included in the programs, and keep their licences in their own packages.

if(EMSCRIPTEN)
  set(licences ${PROJECT_BINARY_DIR}/web/licences)  # Served with the client that they cover.
else()
  set(licences ${PROJECT_BINARY_DIR}/share/tandem/licences)
endif()

# Copies the first file that matches a pattern to NAME.txt, with the common texts that a Debian package refers to.
function(tandem_licence name)
  foreach(pattern IN LISTS ARGN)
    file(GLOB found LIST_DIRECTORIES false ${pattern})
    if(found)
      list(GET found 0 licence)
      configure_file(${licence} ${licences}/${name}.txt COPYONLY NO_SOURCE_PERMISSIONS)
      file(READ ${licence} text)
      string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" common "${text}")
      file(COPY ${common} DESTINATION ${licences}/common-licenses FOLLOW_SYMLINK_CHAIN)
      return()
    endif()
  endforeach()
  message(WARNING "No licence was found for ${name}. Before you pass this build on, save it as ${licences}/${name}.txt")
endfunction()

# For what a package manager installed. Debian keeps licences in doc/, and most others in licenses/.
function(tandem_package_licence name debian_package)
  foreach(share IN LISTS share_folders)
    list(APPEND patterns ${share}/licenses/${name}/* ${share}/doc/${debian_package}/copyright)
  endforeach()
  tandem_licence(${name} ${patterns})
endfunction()

tandem_package_licence(boost libboost*-dev)
tandem_package_licence(fmt libfmt-dev)
tandem_package_licence(nlohmann-json nlohmann-json3-dev)

if(EMSCRIPTEN)
  set(debian_licence ${EMSCRIPTEN_ROOT_PATH}/../doc/emscripten/copyright)
  tandem_licence(emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${debian_licence})
  tandem_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT ${debian_licence})
  foreach(package crelt style-mod w3c-keyname @codemirror/view @lezer/highlight @marijn/find-cluster-break)
    string(REGEX REPLACE "^@(codemirror|lezer)/.*" "\\1" name ${package})  # A family has one licence.
    cmake_path(GET name FILENAME name)
    tandem_licence(${name} ${PROJECT_SOURCE_DIR}/node_modules/${package}/LICENSE)
  endforeach()
  tandem_licence(preact ${PROJECT_SOURCE_DIR}/node_modules/preact/LICENSE)
  foreach(library compiler-rt libcxx libcxxabi libunwind)
    tandem_licence(${library} ${EMSCRIPTEN_ROOT_PATH}/system/lib/${library}/LICENSE.TXT ${debian_licence})
  endforeach()
else()
  tandem_package_licence(cli11 libcli11-dev)
  tandem_package_licence(eigen libeigen3-dev)
  tandem_package_licence(sqlitecpp libsqlitecpp-dev)
endif()

if(TANDEM_WINDOW)
  tandem_licence(dear-imgui ${IMGUI_DIR}/LICENSE.txt)
  tandem_licence(md4c ${MD4C_DIR}/LICENSE.md)
  tandem_package_licence(droid-sans-fallback fonts-droid-fallback)
  tandem_package_licence(font-awesome fonts-font-awesome)
  tandem_package_licence(inter fonts-inter)
  tandem_package_licence(symbola fonts-symbola)

  # Dear ImGui includes three of the stb libraries, each of which ends with the same licence.
  file(READ ${IMGUI_DIR}/imstb_truetype.h stb)
  string(REGEX MATCH "This software is available under 2 licenses.*--\n" stb "${stb}")
  file(WRITE ${licences}/stb.txt "${stb}")
endif()
