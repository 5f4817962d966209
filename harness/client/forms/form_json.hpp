#pragma once

#include <string>
#include <string_view>

#include "harness/client/forms/form.hpp"

namespace tandem::form {

std::string encode(const Page& page);
Act decode_act(std::string_view json);

}  // namespace tandem::form
