#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace tandem {

/// Calls `work` once for each place below `count`, from several threads, and passes on what it throws.
inline void on_every_core(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t place = next++; place < count; place = next++) work(place);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace tandem
