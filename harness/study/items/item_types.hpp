#pragma once

#include "harness/study/items/item_type.hpp"

namespace tandem {

// Every type of item, in the order in which messages list them. Each is a function in its own file of types/.
// clang-format off
#define TANDEM_ITEM_TYPES(TYPE) \
  TYPE(likert_item)             \
  TYPE(differential_item)       \
  TYPE(slider_item)             \
  TYPE(single_item)             \
  TYPE(multiple_item)           \
  TYPE(ranking_item)            \
  TYPE(pair_item)               \
  TYPE(number_item)             \
  TYPE(short_text_item)         \
  TYPE(long_text_item)          \
  TYPE(pairs_item)
// clang-format on

#define TANDEM_DECLARE(function) ItemType function();
TANDEM_ITEM_TYPES(TANDEM_DECLARE)
#undef TANDEM_DECLARE

}  // namespace tandem
