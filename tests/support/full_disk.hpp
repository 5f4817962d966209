#pragma once

#include <sys/resource.h>

#include <csignal>
#include <tuple>

namespace tandem {

/// While this lives, the process can write no file past a size.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes = 1) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit full{.rlim_cur = bytes, .rlim_max = usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::ignore = std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
  rlimit usual_{};
};

}  // namespace tandem
