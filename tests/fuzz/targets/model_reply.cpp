#include "harness/pilot/partners/conversation.hpp"
#include "support/utf8.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {

namespace {

Seeds model_reply_seeds() {
  Seeds seeds{"Only words.", "An ending?\n<work>The lamp was out.</work>"};
  for (const char* extension : {".tree.json", ".story.json", ".tool.json"})
    seeds.push_back("Like this?\n<work>" + bundled(extension).front() + "</work>");
  return seeds;
}

bool use_model_reply(std::string_view text) {
  if (!is_utf8(std::string{text})) return false;  // It comes out of JSON.
  bool used = false;
  for (const Craft* craft : crafts()) {
    Document work = craft->blank();
    const Result<pilot::ModelReply> reply = pilot::read_reply(text, work);
    used = used || reply;
    if (!reply) continue;
    std::uint32_t made = 0;
    const NewId new_id = [&](Kind kind) { return EntityId::counted(kind, 1, ++made); };
    const Result<Writes> writes = craft->revised(work, reply->file.value_or(""), new_id, true);
    if (!writes || inadmissible(work, *writes, 1)) continue;
    craft->changes_in_words(work, *writes);
    apply(work, *writes, {});
    craft->write(work);
  }
  return used;
}

const Registered model_reply_target{"model_reply", {.seeds = model_reply_seeds, .read = use_model_reply}};

}  // namespace

}  // namespace tandem::fuzz
