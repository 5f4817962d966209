#include "conditions/ledger.hpp"

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>
#include <string_view>
#include <utility>

#include "support/chunks.hpp"
#include "support/overloaded.hpp"
#include "tasks/document/document_json.hpp"

// Only the program that wrote the bytes reads them, so they have no version and need no checks.

namespace tandem {
namespace {

constexpr std::size_t ledger_page_bytes = 2048;
/// A pointer to a text keeps its whole cell, which for a shorter one takes more than a copy.
constexpr std::size_t longest_packed_text = 100;

enum class Packed : std::uint8_t { no, yes, number, text, point, place, rare };

/// A write's first byte. Neighbours mostly have the same entity and the same stamp, which are then left out.
struct WriteHead {
  Packed value : 3;
  bool new_entity : 1;
  bool new_stamp : 1;
  bool stamped : 1;
};

class Packer {
 public:
  Packer(Ledger::Rare& rare, const Document& written) : rare_{rare}, written_{written} {}

  std::string pack(const Transaction& transaction) && {
    count(transaction.branch);
    raw(transaction.cause);
    stamp(transaction.stamp);
    count(transaction.writes.size());
    const Write none;
    for (const Write* last = &none; const Write& one : transaction.writes) write(one, *std::exchange(last, &one));
    return std::move(bytes_);
  }

 private:
  void raw(const auto& plain) { bytes_.append(reinterpret_cast<const char*>(&plain), sizeof plain); }

  /// Seven bits a byte, lowest first.
  void count(std::size_t number) {
    for (; number >= 0x80; number >>= 7U) bytes_ += static_cast<char>(number | 0x80U);
    bytes_ += static_cast<char>(number);
  }

  void text(std::string_view words) {
    count(words.size());
    bytes_ += words;
  }

  void stamp(const Stamp& one) {
    count(one.author);
    raw(one.time);
  }

  Packed rare(const Write& one) {
    const Entity* entity = written_.find(one.entity);
    std::shared_ptr<const Value> kept = entity != nullptr ? entity->shared_value(one.field) : nullptr;
    rare_.push_back(kept && *kept == one.value ? std::move(kept) : std::make_shared<const Value>(one.value));
    return Packed::rare;
  }

  Packed value(const Write& one) {
    const auto short_text = [&](const std::string& words) {
      return words.size() > longest_packed_text ? rare(one) : (text(words), Packed::text);
    };
    return std::visit(
        Overloaded{[](bool flag) { return flag ? Packed::yes : Packed::no; },
                   [&](double number) { return raw(number), Packed::number; }, short_text,
                   [&](const Point& point) { return raw(point), Packed::point; },
                   [&](const Place& place) { return text(place.parent.text), text(place.key), Packed::place; },
                   [&](const auto&) { return rare(one); }},
        one.value);
  }

  void write(const Write& one, const Write& last) {
    WriteHead head{.new_entity = one.entity != last.entity,
                   .new_stamp = one.stamp != last.stamp,
                   .stamped = one.stamp.has_value()};
    const std::size_t head_at = bytes_.size();
    raw(head);
    if (head.new_entity) text(one.entity.text);
    if (head.new_stamp && one.stamp) stamp(*one.stamp);
    text(one.field);
    head.value = value(one);
    std::memcpy(&bytes_[head_at], &head, sizeof head);
  }

  Ledger::Rare& rare_;
  const Document& written_;
  std::string bytes_;
};

class Unpacker {
 public:
  explicit Unpacker(const Ledger::Rare& rare) : rare_{rare.begin()} {}

  void unpack(std::string_view page, const std::function<void(Transaction)>& visit) {
    for (bytes_ = page; !bytes_.empty();) {
      Transaction one{.branch = static_cast<BranchId>(count()), .cause = raw<Cause>(), .stamp = stamp()};
      one.writes.resize(count());
      const Write none;
      for (const Write* last = &none; Write& next : one.writes) next = write(*std::exchange(last, &next));
      visit(std::move(one));
    }
  }

 private:
  std::string_view take(std::size_t size) { return std::exchange(bytes_, bytes_.substr(size)).substr(0, size); }

  template <typename Plain>
  Plain raw() {
    Plain plain{};
    take(sizeof plain).copy(reinterpret_cast<char*>(&plain), sizeof plain);
    return plain;
  }

  std::size_t count() {
    const auto byte = raw<std::uint8_t>();
    return byte < 0x80 ? byte : (byte & 0x7FU) | (count() << 7U);
  }

  std::string text() { return std::string{take(count())}; }

  Stamp stamp() { return {.author = static_cast<Author>(count()), .time = raw<Time>()}; }

  Value value(Packed type) {
    switch (type) {
      case Packed::no: return false;
      case Packed::yes: return true;
      case Packed::number: return raw<double>();
      case Packed::text: return text();
      case Packed::point: return raw<Point>();
      case Packed::place: return Place{.parent = {text()}, .key = text()};
      case Packed::rare: break;
    }
    return **rare_++;
  }

  Write write(const Write& last) {
    const auto head = raw<WriteHead>();
    Write one{.entity = head.new_entity ? EntityId{text()} : last.entity};
    if (head.stamped) one.stamp = head.new_stamp ? stamp() : last.stamp;
    one.field = text();
    one.value = value(head.value);
    return one;
  }

  Ledger::Rare::const_iterator rare_;
  std::string_view bytes_;
};

}  // namespace

void Ledger::add(const Transaction& transaction, const Document& written) {
  const std::string bytes = Packer{rare_values_, written}.pack(transaction);
  if (pages_.empty() || pages_.back().size() + bytes.size() > pages_.back().capacity()) {
    pages_.emplace_back().reserve(std::max(bytes.size(), ledger_page_bytes));
  }
  pages_.back() += bytes;
  ++size_;
}

void Ledger::each(const std::function<void(Transaction)>& visit) const {
  Unpacker unpacker{rare_values_};
  for (const std::string& page : pages_) unpacker.unpack(page, visit);
}

void Ledger::put_into(std::string& bytes) const {
  put_number(bytes, size_);
  put_number(bytes, pages_.size());
  for (const std::string& page : pages_) put_chunk(bytes, page);
  put_number(bytes, rare_values_.size());
  for (const std::shared_ptr<const Value>& value : rare_values_) {
    std::string json;
    append_json(json, Write{.value = *value});
    put_chunk(bytes, json);
  }
}

Ledger Ledger::take_from(std::string_view& bytes) {
  Ledger ledger;
  ledger.size_ = take_number(bytes);
  ledger.pages_.resize(take_number(bytes));
  for (std::string& page : ledger.pages_) page = take_chunk(bytes);
  ledger.rare_values_.resize(take_number(bytes));
  for (std::shared_ptr<const Value>& value : ledger.rare_values_)
    value = std::make_shared<const Value>(parse_json(take_chunk(bytes))->get<Write>().value);
  return ledger;
}

}  // namespace tandem
