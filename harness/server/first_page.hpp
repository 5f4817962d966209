#pragma once

#include <string>
#include <string_view>

#include "harness/server/reply.hpp"
#include "harness/study/flow/flow.hpp"

namespace tandem {

enum class Reader : std::uint8_t { participant, with_personal_link, judge, researcher };

/// The browser client's index.html with its blanks filled in. It holds the consent form, which can so be read while
/// the client loads, and all that the page may have to say if the client cannot run.
Reply first_page(std::string page, const Flow& flow, Reader reader);

}  // namespace tandem
