#include "harness/study/items/item_types.hpp"

namespace tandem {

const std::vector<ItemType>& ItemType::all() {
#define TANDEM_CALL(function) function(),
  static const std::vector<ItemType> types{TANDEM_ITEM_TYPES(TANDEM_CALL)};
#undef TANDEM_CALL
  return types;
}

}  // namespace tandem
