#include "harness/server/secrets.hpp"

#include <fmt/format.h>
#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <array>

#include "harness/protocol/messages.hpp"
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

}  // namespace

std::string new_secret() {
  std::array<unsigned char, token_digits / 2> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) throw Refusal{"The system gave no random bytes for a secret."};
  return hexadecimal(bytes);
}

std::string hash_of(std::string_view token) {
  Digest digest{};
  SHA256(bytes_of(token), token.size(), digest.data());
  return hexadecimal(digest);
}

std::string signed_claim(std::string_view claim, std::string_view secret) {
  Digest digest{};
  HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()), bytes_of(claim), claim.size(), digest.data(),
       nullptr);
  return fmt::format("{}.{}", claim, hexadecimal(digest).substr(0, token_digits));
}

bool equal_in_constant_time(std::string_view a, std::string_view b) {
  return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string console_secret(const std::filesystem::path& data_folder) {
  const std::filesystem::path file = data_folder / "console.secret";
  if (!std::filesystem::exists(file)) create_secret(file);
  const std::string text = *read_file(file, 1);
  std::string secret = text.substr(0, text.find_first_not_of("0123456789abcdef"));
  if (secret.size() < token_digits) {
    throw Refusal{fmt::format("{}: this is not a secret that Tandem made. Delete it to get a new link to the console.",
                              file.string())};
  }
  return secret;
}

}  // namespace tandem
