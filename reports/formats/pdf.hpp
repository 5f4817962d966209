#pragma once

#include <filesystem>

namespace tandem::reports {

/// Writes `NAME.pdf` beside `NAME.svg`, with its fonts embedded and a fixed date. Throws a Refusal if it cannot.
///
/// This runs librsvg's `rsvg-convert`. Linking a library that sets text in any script would add several milliseconds
/// to the start of every command, which is as long as a whole analysis takes.
/// Returns false if that is not installed.
bool write_pdf_beside(const std::filesystem::path& svg);

}  // namespace tandem::reports
