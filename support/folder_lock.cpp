#include "support/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace tandem {

FolderLock::FolderLock(const std::filesystem::path& folder, IfHeld if_held)
    : descriptor_{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)},
      held_by_another_{flock(descriptor_, if_held == IfHeld::wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 &&
                       errno == EWOULDBLOCK} {}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace tandem
