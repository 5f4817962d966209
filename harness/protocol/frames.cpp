#include "harness/protocol/frames.hpp"

#include <algorithm>
#include <iterator>

#include "tasks/document/document_json.hpp"

namespace tandem {
namespace {

/// Null for a message that has none.
Writes* cells_in(ToClient& message) {
  if (auto* opened = std::get_if<message::RoomOpened>(&message)) return &opened->start;
  if (auto* applied = std::get_if<message::Applied>(&message)) return &applied->transaction.writes;
  auto* published = std::get_if<message::Published>(&message);
  return published != nullptr ? &published->cells : nullptr;
}

}  // namespace

void Frame::add(const ToClient& message) {
  if (text_.size() >= piece_bytes) end_piece({});
  const std::size_t before = text_.size();
  append(message);
  if (text_.size() - before <= piece_bytes) return;

  ToClient rest = message;
  Writes* cells = cells_in(rest);
  if (cells == nullptr) return;
  text_.resize(before);
  text_.shrink_to_fit();
  std::string some;
  for (const Write& cell : *cells) {
    append_json(some += some.empty() ? "" : ",", cell);
    if (some.size() >= piece_bytes || &cell == &cells->back()) end_piece(std::exchange(some, {}));
  }
  cells->clear();
  append(rest);
}

void Frame::append(const ToClient& message) {
  constexpr std::size_t enough_for_an_edit = 512;
  if (empty()) text_.reserve(enough_for_an_edit);
  append_json(text_ += empty() ? '[' : ',', message);
}

void Frame::end_piece(std::string_view cells) {
  text_.append(empty() ? "[" : ",").append(R"({"kind":"more","cells":[)").append(cells).append("]}");
  pieces_.push_back(take());
  pieces_.back().shrink_to_fit();
}

std::string Frame::take() {
  text_ += empty() ? "[]" : "]";
  return std::exchange(text_, {});
}

std::vector<ToClient> Pieces::add(std::vector<ToClient> piece) {
  const bool last = !piece.empty() && !std::holds_alternative<message::More>(piece.back());
  for (ToClient& message : piece) {
    if (auto* more = std::get_if<message::More>(&message)) {
      std::ranges::move(more->cells, std::back_inserter(cells_));
      continue;
    }
    if (Writes* cells = cells_in(message); cells != nullptr && !cells_.empty()) *cells = std::exchange(cells_, {});
    messages_.push_back(std::move(message));
  }
  return last ? std::exchange(messages_, {}) : std::vector<ToClient>{};
}

}  // namespace tandem
