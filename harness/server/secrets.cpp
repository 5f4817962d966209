#include "harness/server/secrets.hpp"

#include <fmt/format.h>
#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <array>

#include "harness/protocol/messages.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"

namespace tandem {
namespace {

using Digest = std::array<unsigned char, SHA256_DIGEST_LENGTH>;

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

std::string hexadecimal(const auto& bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

void create_secret(const std::filesystem::path& file) {
  const TemporaryFolder unseen{file.parent_path()};  // Nobody else can open the draft before its permissions are set.
  const std::filesystem::path draft = unseen.path() / "secret";
  write_file(draft, new_secret() + '\n');
  std::filesystem::permissions(draft, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  std::filesystem::rename(draft, file);
}

std::string kept_secret(const std::filesystem::path& file, std::string_view what_a_new_one_gives) {
  if (!std::filesystem::exists(file)) create_secret(file);
  const std::string text = *read_file(file, 1);
  std::string secret = text.substr(0, text.find_first_not_of("0123456789abcdef"));
  if (secret.size() < token_digits) {
    throw Refusal{fmt::format("{}: this is not a secret that Tandem made. Delete it to get {}.", file.string(),
                              what_a_new_one_gives)};
  }
  return secret;
}

Digest keyed_digest(std::string_view text, std::string_view secret) {
  Digest digest{};
  HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()), bytes_of(text), text.size(), digest.data(),
       nullptr);
  return digest;
}

}  // namespace

std::string new_secret() {
  std::array<unsigned char, token_digits / 2> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) throw Failure{"The system gave no random bytes for a secret."};
  return hexadecimal(bytes);
}

std::string hash_of(std::string_view token) {
  Digest digest{};
  SHA256(bytes_of(token), token.size(), digest.data());
  return hexadecimal(digest);
}

std::string signed_claim(std::string_view claim, std::string_view secret) {
  return fmt::format("{}.{}", claim, hexadecimal(keyed_digest(claim, secret)).substr(0, token_digits));
}

bool equal_in_constant_time(std::string_view a, std::string_view b) {
  return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string console_secret(const std::filesystem::path& data_folder) {
  return kept_secret(data_folder / "console.secret", "a new link to the console");
}

std::string code_secret(const std::filesystem::path& data_folder) {
  return kept_secret(data_folder / "codes.secret", "new completion codes, if the study has not been served yet");
}

Codes codes_from(std::string_view secret) {
  constexpr std::size_t code_length = 8;
  Codes codes;
  for (const std::string_view ending : ending_names) {
    const Digest digest = keyed_digest(ending, secret);
    std::string& code = codes[std::string{ending}];
    for (std::size_t at = 0; at < code_length; ++at) code += code_alphabet[digest.at(at) % code_alphabet.size()];
  }
  return codes;
}

}  // namespace tandem
