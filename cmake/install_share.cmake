# Run when installing: copies the build's share/ folder, with files in place of its links into the checkout.
cmake_policy(VERSION 3.25)

if(NOT EXISTS ${built_share}/tandem/web)
  message(WARNING "The browser client is not built, so participants will need `tandem join`. scripts/build builds it.")
endif()

file(GLOB_RECURSE files FOLLOW_SYMLINKS RELATIVE ${built_share} ${built_share}/*)
list(FILTER files EXCLUDE REGEX "^tandem/studies/[^/]+/data/")  # From a bundled study that was run in place.
foreach(file IN LISTS files)
  file(REAL_PATH ${built_share}/${file} source)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file FILENAME name)
  if(folder STREQUAL zsh/site-functions AND CMAKE_INSTALL_PREFIX MATCHES "/usr$" AND EXISTS /etc/debian_version)
    set(folder zsh/vendor-completions)
  endif()
  file(INSTALL DESTINATION ${CMAKE_INSTALL_PREFIX}/share/${folder} TYPE FILE MESSAGE_NEVER RENAME ${name} FILES ${source})
endforeach()
