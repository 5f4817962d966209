#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tasks/document/document.hpp"

namespace tandem {

/// A branch's versions, kept so that going from any one to any other writes each cell once at most.
class TreeTrack {
 public:
  void add_version(const Changes& changes);

  /// Turns the document from one version into another. Version 0 is the starting tree.
  void wind(Document& document, std::size_t from, std::size_t to) const;

 private:
  /// Apart from its change, since a wind looks at many and follows few.
  struct Link {
    std::size_t previous = 0;     ///< The version that wrote this cell before.
    std::size_t next = SIZE_MAX;  ///< The one that writes it again.
    std::size_t version = 0;
  };

  std::vector<Link> links_;
  Changes changes_;                   ///< By link.
  std::vector<std::size_t> ends_{0};  ///< By version, how many links there are up to its end.
  std::map<std::pair<EntityId, std::string>, std::size_t> latest_;  ///< Each cell's last link.
};

}  // namespace tandem
