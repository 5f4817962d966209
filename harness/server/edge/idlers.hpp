#pragma once

#include <functional>
#include <list>
#include <utility>

namespace tandem::edge {

/// The connections that nobody known is behind, oldest first. When the server is full, one makes way for a newcomer.
class Idlers {
 public:
  /// Ends the connection, or returns false if it turns out to be needed.
  using Dismissal = std::function<bool()>;

  /// Lists a connection for as long as this lives, or until it has been asked to go.
  class Entry {
   public:
    Entry(Idlers& idlers, Dismissal dismiss)
        : list_{&idlers.entries_}, place_{list_->insert(list_->end(), this)}, dismiss_{std::move(dismiss)} {}
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    ~Entry() { unlist(); }

   private:
    friend Idlers;
    void unlist() {
      if (list_ != nullptr) std::exchange(list_, nullptr)->erase(place_);
    }

    std::list<Entry*>* list_;
    std::list<Entry*>::iterator place_;
    Dismissal dismiss_;
  };

  Idlers() = default;
  Idlers(const Idlers&) = delete;
  Idlers& operator=(const Idlers&) = delete;
  /// The coroutines that hold entries outlive a server that has stopped.
  ~Idlers() {
    for (Entry* entry : entries_) entry->list_ = nullptr;
  }

  /// Whether there was one.
  bool dismiss_one() {
    while (!entries_.empty()) {
      Entry* oldest = entries_.front();
      oldest->unlist();
      if (oldest->dismiss_()) return true;
    }
    return false;
  }

 private:
  std::list<Entry*> entries_;
};

}  // namespace tandem::edge
