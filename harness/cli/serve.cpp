#include "harness/cli/serve.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "harness/cli/study_folder.hpp"
#include "harness/server/secrets.hpp"
#include "support/files.hpp"

namespace tandem::cli {
namespace {

class Serve final : public Command {
 public:
  Usage usage() override {
    return {.name = "serve",
            .summary = "Run a study, and print its links for participants and for the researcher",
            .example = "tandem serve my-study --host 0.0.0.0",
            .parameters = serving_parameters(study_parameter(study_), address_)};
  }

  void run() override { serve_study(study_, address_); }

 private:
  std::filesystem::path study_;
  Address address_;
};

const Registered<Serve> serve;

}  // namespace

std::vector<Parameter> serving_parameters(Parameter study, Address& address) {
  return {std::move(study),
          {.name = "--port", .value = &address.port, .help = "The port; 0 picks a free one", .range = {{0, 65535}}},
          {.name = "--host", .value = &address.host, .help = "The address; 0.0.0.0 lets other computers connect"}};
}

void serve_study(const std::filesystem::path& study, const Address& address, std::string_view advice) {
  const StudyFiles files = *read_checked_study(study);
  Store store = Store::for_writing(database_of(study, false));
  Edge edge{address};
  const RealClock clock;
  const std::string secret = console_secret(data_folder(study));
  Hub hub{store, files, clock, {.secret = secret}};
  if (const auto failure = hub.flush()) throw Refusal{*failure};
  const Site site{resource_folder() / "web", secret};

  fmt::print("Participants: {0}/\nConsole: {0}{1}\n", edge.origin(), site.console_path());
  std::fflush(stdout);
  if (!site.has_client()) fmt::print(stderr, "The browser client was not built, so participants need `tandem join`.\n");
  fmt::print(stderr, "{}Press Ctrl+C to stop. Everyone carries on where they were when you serve it again.\n", advice);
  edge.run(hub, site);
}

}  // namespace tandem::cli
