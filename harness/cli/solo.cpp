#include "harness/cli/solo.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "harness/cli/window.hpp"
#include "harness/server/secrets.hpp"
#include "harness/server/solo_service.hpp"
#include "support/files.hpp"

namespace tandem::cli {

std::vector<Parameter> Showing::parameters(Parameter subject) {
  std::vector<Parameter> all = serving_parameters(std::move(subject), edge_);
  all.insert(all.begin() + 1,
             {.name = "--browser", .value = &browser_, .help = "Print a link, and do it in a browser"});
  return all;
}

bool Showing::in_browser() const { return browser_ || !has_window(); }

void Showing::serve(const std::filesystem::path& file, std::function<solo::Told(const solo::Asked&)> answer) const {
  answer(solo::Open{});  // What is wrong with the file is said here, and not in a page.
  SoloService service{resource_folder() / "web", new_secret(), std::move(answer)};
  if (!service.has_client()) throw Refusal{"This Tandem was built without its browser client. Run scripts/build."};
  Edge edge{edge_};
  edge.run(service, {.route = [&](const Fetch& fetch) { return service.route(fetch); }}, [&] {
    fmt::print("{}{}\n", edge.origin(), service.page_path());
    std::fflush(stdout);
    fmt::print(stderr, "Open that link in a browser. What you save there goes to {}. Then press Ctrl+C to stop.\n",
               file.string());
  });
}

}  // namespace tandem::cli
