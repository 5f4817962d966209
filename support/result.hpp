#pragma once

#include <stdexcept>
#include <utility>
#include <variant>

namespace tandem {

/// Why some input cannot be used, in words for whoever supplied it: the place, the cause and the fix.
/// It is returned in a Result where the caller carries on, and thrown where the whole command stops.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A value, or the reason why there is none. Reading the value of a refused Result throws its Refusal.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : outcome_{std::in_place_index<0>, std::move(value)} {}
  Result(Refusal refusal) : outcome_{std::in_place_index<1>, std::move(refusal)} {}

  explicit operator bool() const { return std::holds_alternative<T>(outcome_); }
  const Refusal& refusal() const { return std::get<Refusal>(outcome_); }

  const T& operator*() const& { return require(), std::get<T>(outcome_); }
  T& operator*() & { return require(), std::get<T>(outcome_); }
  T operator*() && { return require(), std::get<T>(std::move(outcome_)); }
  const T* operator->() const { return &**this; }
  T* operator->() { return &**this; }

 private:
  void require() const {
    if (!*this) throw Refusal{refusal()};
  }

  std::variant<T, Refusal> outcome_;
};

}  // namespace tandem
