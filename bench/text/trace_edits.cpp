// Reads a recorded editing trace, and prints the writes that Tandem's editor would make of each edit, a line each.
// A trace is JSON: {"txns": [{"patches": [[position, characters deleted, text inserted]]}]}. The argument is the
// writer.

#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

#include "tasks/document/document_json.hpp"
#include "tasks/text/sequence.hpp"

namespace tandem {
namespace {

void print_edits(const Json& trace, Writer writer) {
  prose::Sequence sequence;
  std::uint32_t runs = 0;
  prose::Pen pen{.new_id = [&](Kind kind) { return EntityId::counted(kind, writer, ++runs); }, .writer = writer};
  for (const Json& transaction : trace.at("txns")) {
    for (const Json& patch : transaction.at("patches")) {
      const prose::Text inserted = prose::decoded(patch.at(2).get<std::string>());
      pen.how = inserted.size() > 1 ? prose::How::pasted : prose::How::typed;
      std::string line;
      append_json(line, sequence.splice(patch.at(0).get<std::size_t>(), patch.at(1).get<std::size_t>(), inserted, pen));
      std::cout << line << '\n';
    }
  }
}

}  // namespace
}  // namespace tandem

int main(int count, char** arguments) try {
  tandem::print_edits(tandem::Json::parse(std::cin),
                      count > 1 ? static_cast<tandem::Writer>(std::stoul(arguments[1])) : 1);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
