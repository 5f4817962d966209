#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "harness/study/definition/recruitment.hpp"

namespace tandem {

/// `token_digits` hexadecimal digits that nobody can guess.
std::string new_secret();

/// Only this is stored of a token, so a copy of the database opens nobody's session.
std::string hash_of(std::string_view token);

/// `claim`, a dot, and proof that whoever knows `secret` made it.
std::string signed_claim(std::string_view claim, std::string_view secret);

bool equal_in_constant_time(std::string_view a, std::string_view b);

/// The secret in the console's link. It is made on first use, and kept in a file that only its owner can read.
std::string console_secret(const std::filesystem::path& data_folder);

/// The secret behind a new study's completion codes, kept in the same way. The log has the codes once it is served.
std::string code_secret(const std::filesystem::path& data_folder);

/// A code for each ending. Knowing one tells nothing of the others.
Codes codes_from(std::string_view secret);

}  // namespace tandem
