# Finds outside libraries and fonts wherever they are installed: by the system, under CMAKE_PREFIX_PATH, or where
# pkg-config says.

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  foreach(module CLI11 eigen3 expat fmt glfw3 libutf8proc libzip md4c-html mimalloc nlohmann_json nlopt openal openssl pugixml
      sqlite3 xlsxwriter)
    pkg_get_variable(prefix ${module} prefix)
    if(NOT prefix IN_LIST CMAKE_SYSTEM_PREFIX_PATH)
      list(APPEND CMAKE_PREFIX_PATH ${prefix})
    endif()
  endforeach()
endif()

# Makes the target NAME::NAME for a C library that comes with no CMake package.
function(tandem_find_library name header)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  add_library(${name}::${name} UNKNOWN IMPORTED)
  set_target_properties(${name}::${name} PROPERTIES
    IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

# Where to look for what is not code, the user's prefixes first.
cmake_path(CONVERT "$ENV{CMAKE_PREFIX_PATH}" TO_CMAKE_PATH_LIST share_folders)
list(PREPEND share_folders ${CMAKE_PREFIX_PATH})
list(APPEND share_folders $ENV{HOME}/.local /usr/local /usr)
list(TRANSFORM share_folders APPEND /share)

# Sets `result` to the paths of the named font files. Each system sorts its fonts into subfolders of its own.
function(tandem_find_fonts result)
  list(TRANSFORM share_folders APPEND /fonts OUTPUT_VARIABLE folders)
  foreach(name IN LISTS ARGN)
    list(TRANSFORM folders APPEND /${name} OUTPUT_VARIABLE patterns)
    foreach(pattern IN LISTS patterns)
      file(GLOB_RECURSE found ${pattern})
      if(found)
        break()
      endif()
    endforeach()
    if(NOT found)
      message(FATAL_ERROR "The font ${name} is missing. Put it in or under one of: ${folders}")
    endif()
    list(GET found 0 path)
    file(REAL_PATH ${path} path)
    list(APPEND paths ${path})
  endforeach()
  set(${result} ${paths} PARENT_SCOPE)
endfunction()
