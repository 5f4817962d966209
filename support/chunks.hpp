#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace tandem {

// Bytes that the same program writes and reads again: numbers as they are in memory, and texts after their lengths.

inline void put_number(std::string& bytes, std::size_t number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

inline void put_chunk(std::string& bytes, std::string_view chunk) {
  put_number(bytes, chunk.size());
  bytes += chunk;
}

/// These two take from the front, and throw std::out_of_range if too little is left.
inline std::size_t take_number(std::string_view& bytes) {
  std::size_t number = 0;
  std::exchange(bytes, bytes.substr(sizeof number)).copy(reinterpret_cast<char*>(&number), sizeof number);
  return number;
}

inline std::string_view take_chunk(std::string_view& bytes) {
  const std::size_t size = take_number(bytes);
  return std::exchange(bytes, bytes.substr(size)).substr(0, size);
}

}  // namespace tandem
