#pragma once

#include <sys/stat.h>

namespace tandem::cli {

/// From here on, the files and folders that this process makes are closed to the computer's other users.
inline void make_new_files_private() { umask(S_IRWXG | S_IRWXO); }

}  // namespace tandem::cli
