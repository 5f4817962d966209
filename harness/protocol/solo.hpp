#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "harness/protocol/console.hpp"
#include "harness/protocol/recording.hpp"

// For a researcher who edits one file or replays one team in a browser, with no study running.
namespace tandem::solo {

/// The first message on every connection. It is answered with a `File`, or with the first `RecordingPart`.
struct Open {
  static constexpr auto kind = "open";
  std::string secret;
};

struct File {
  static constexpr auto kind = "file";
  std::string path;
  Writes cells;
  std::string task;    ///< The text of the task.json beside it, if that is for the same craft.
  std::string notice;  ///< Why that cannot be used, or that the file's folder is missing.
  std::string stamp;   ///< Of the file's bytes.
};

struct Save {
  static constexpr auto kind = "save";
  std::string work;  ///< As a file of its craft, whatever the format that it is saved in.
  bool despite_losses = false;
  std::string stamp;  ///< That of the file as this editor last read or wrote it.
};

/// With nothing at stake and no failure, the work is on disk.
struct Saved {
  static constexpr auto kind = "saved";
  std::vector<std::string> at_stake;  ///< What saving would lose.
  std::string failure;
  std::string stamp;
};

using Asked = std::variant<Open, Save, console::FetchRecording, console::SetTag>;
using Told = std::variant<File, Saved, RecordingPart, console::TagAnswered, console::Refused>;

/// The page is at this and the secret.
constexpr std::string_view folder = "/solo/";

/// A frame holds one message, or is an empty list as a heartbeat.
std::string encode(const Asked& message);
std::string encode(const std::vector<Told>& frame);
Result<Asked> decode_asked(std::string_view text);
Result<std::vector<Told>> decode_told(std::string_view text);

}  // namespace tandem::solo
