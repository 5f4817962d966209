#pragma once

#include <string>
#include <vector>

#include "harness/study/definition/study_files.hpp"
#include "support/mistake.hpp"

namespace tandem {

// What participants read and watch, wherever in the study it is written.

/// That each picture, sound and video is in media/, is what it says, and has a description.
void check_media(const Study& study, const StudyFiles& files, std::vector<Mistake>& mistakes);

/// What is not translated, what has no captions, and what only a browser's pages can draw.
std::vector<std::string> notes_on_texts(const Study& study, const StudyFiles& files);

}  // namespace tandem
