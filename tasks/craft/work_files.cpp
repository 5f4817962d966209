#include "tasks/craft/work_files.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "support/files.hpp"

namespace tandem {
namespace {

const FileFormat* format_in(const Craft& craft, const std::filesystem::path& path) {
  for (const FileFormat& format : craft.formats()) {
    if (has_extension(path, format.extension)) return &format;
  }
  return nullptr;
}

/// A file in a format that is only written is read as one of Tandem's own.
const FileFormat* readable_format(const std::filesystem::path& path) {
  const FileFormat* format = format_of(path);
  return format != nullptr && format->read != nullptr ? format : nullptr;
}

}  // namespace

bool has_extension(const std::filesystem::path& path, std::string_view extension) {
  return boost::iends_with(path.filename().string(), extension);
}

const FileFormat* format_of(const std::filesystem::path& path) { return format_in(craft_for(path), path); }

const Craft& craft_for(const std::filesystem::path& path) {
  for (const Craft* craft : crafts()) {
    if (has_extension(path, craft->extension) || format_in(*craft, path) != nullptr) return *craft;
  }
  return default_craft();
}

Document load_work(const std::filesystem::path& path, Losses& losses) {
  if (const FileFormat* format = readable_format(path)) return format->read(path, losses);
  std::vector<Mistake> mistakes;
  Document document = craft_for(path).read(*read_file(path, max_file_mb), path.string(), mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return document;
}

std::vector<std::string> reading_notes(const std::filesystem::path& path, const Document& document, bool to_run) {
  const FileFormat* format = format_of(path);
  if (format == nullptr || format->notes == nullptr) return {};
  return format->notes(path, document, to_run);
}

std::string work_text_for(const std::filesystem::path& path, const Document& document, Losses& losses) {
  const FileFormat* format = readable_format(path);
  return format != nullptr && format->write != nullptr ? format->write(document, "", losses)
                                                       : craft_of(document).write(document);
}

}  // namespace tandem
