#include "harness/editors/common/model/view_keeper.hpp"

#include <algorithm>
#include <utility>

#include "harness/editors/common/model/framing.hpp"

namespace tandem {
namespace {

/// In pixels. The canvas has its buttons along the bottom.
constexpr double buttons_height = 36;

}  // namespace

std::optional<Viewport> ViewKeeper::follow(Company company, const Viewport& view, const Box& visible,
                                           const std::function<Box()>& bounds) {
  const Company before = std::exchange(company_, company);
  const bool due = std::exchange(due_, company > before);
  if (company == Company::none) {
    seen_alone_ = visible;
    return std::exchange(lent_, std::nullopt) == view ? std::optional{own_} : std::nullopt;
  }
  if (!due || due_) return std::nullopt;

  Box wanted = bounds();
  if (company == Company::panel) {
    if (!seen_alone_ || !wanted.overlaps(*seen_alone_)) return std::nullopt;
    wanted = wanted.within(*seen_alone_);
  }
  if (visible.grown(1).contains(wanted)) return std::nullopt;
  if (lent_ != view) own_ = view;
  const Point size = size_of(visible);
  lent_ = fit(wanted, {size.x * view.zoom, (size.y * view.zoom) - buttons_height});
  lent_->zoom = std::min(lent_->zoom, view.zoom);
  lent_->centre.y += buttons_height / 2 / lent_->zoom;
  return lent_;
}

}  // namespace tandem
