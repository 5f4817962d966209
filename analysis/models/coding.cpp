#include "analysis/models/coding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "analysis/numerics/moments.hpp"

namespace tandem::analysis {
namespace {

/// Fitting is cubic in the columns, and holds them all in memory.
constexpr Eigen::Index most_model_columns = 256;
constexpr double most_model_cells = 5e7;

Eigen::RowVectorXd sum_code(std::size_t level, Eigen::Index width) {
  const auto own = static_cast<Eigen::Index>(level);
  if (own == width) return Eigen::RowVectorXd::Constant(width, -1);
  return Eigen::RowVectorXd::Unit(width, own);
}

/// Each column of the first times each of the second, which changes fastest.
Eigen::MatrixXd column_products(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second) {
  Eigen::MatrixXd products(first.rows(), first.cols() * second.cols());
  for (Eigen::Index column = 0; column < products.cols(); ++column)
    products.col(column) = first.col(column / second.cols()).cwiseProduct(second.col(column % second.cols()));
  return products;
}

/// `codes` gives so many rows for one column of the table.
Eigen::MatrixXd coded(const Coding& coding, Eigen::Index rows, const auto& codes) {
  Eigen::MatrixXd all = Eigen::MatrixXd::Ones(rows, coding.width());
  for (std::size_t place = 0; const Term& term : coding.terms()) {
    Eigen::MatrixXd own = codes(term.front());
    for (std::size_t next = 1; next < term.size(); ++next) own = column_products(own, codes(term[next]));
    all.middleCols(coding.first_column(place++), own.cols()) = own;
  }
  return all;
}

}  // namespace

Coding::Coding(const Frame& frame, std::vector<Term> terms) : frame_{&frame}, terms_{std::move(terms)} {
  for (const Term& term : terms_) {
    double columns = 1;
    for (const std::string& column : term) {
      columns *= static_cast<double>(width_of(column));
      if (columns > 0) continue;
      throw Refusal{fmt::format(R"(Every row analysed has "{}" in "{}". A factor needs two or more levels.)",
                                frame.labels_of(column)->names.front(), column)};
    }
    const double total = static_cast<double>(width()) + columns;
    if (total > most_model_columns) {
      throw Refusal{
          fmt::format("With {}, the model has {:.0f} coefficients, and the limit is {}. Give a column of "
                      "numbers in --numeric, or one of ids in a random term.",
                      term_name(term), total, most_model_columns)};
    }
    if (total * static_cast<double>(frame.size()) > most_model_cells) {
      throw Refusal{
          fmt::format("The model's rows times its coefficients are over the limit of {:.0f} million. Use "
                      "--aggregate, or fewer effects.",
                      most_model_cells / 1e6)};
    }
    starts_.push_back(static_cast<Eigen::Index>(total));
  }
}

Eigen::Index Coding::width_of(const std::string& column) const {
  const Labels* labels = frame_->labels_of(column);
  return labels == nullptr ? 1 : std::ssize(labels->names) - 1;
}

const Term& Coding::term_of(Eigen::Index column) const {
  return terms_.at(static_cast<std::size_t>(std::ranges::upper_bound(starts_, column) - starts_.begin() - 1));
}

std::vector<std::string> Coding::column_names() const {
  std::vector<std::string> all{"intercept"};
  for (const Term& term : terms_) {
    std::vector<Term> names{Term{}};
    for (const std::string& column : term) {
      const Labels* labels = frame_->labels_of(column);
      for (const Term& start : std::exchange(names, {})) {
        for (std::size_t level = 0; std::cmp_less(level, width_of(column)); ++level) {
          names.emplace_back(start).push_back(labels == nullptr ? column
                                                                : fmt::format("{}[{}]", column, labels->names[level]));
        }
      }
    }
    std::ranges::transform(names, std::back_inserter(all), term_name);
  }
  return all;
}

Eigen::MatrixXd Coding::matrix() const {
  const auto rows = static_cast<Eigen::Index>(frame_->size());
  return coded(*this, rows, [&](const std::string& column) -> Eigen::MatrixXd {
    const Labels* labels = frame_->labels_of(column);
    if (labels == nullptr) return Eigen::VectorXd::Map(frame_->numbers_of(column)->of_row.data(), rows);
    Eigen::MatrixXd by_level(labels->names.size(), width_of(column));
    for (Eigen::Index level = 0; level < by_level.rows(); ++level)
      by_level.row(level) = sum_code(static_cast<std::size_t>(level), by_level.cols());
    return by_level(labels->of_row, Eigen::all);
  });
}

Eigen::VectorXd Coding::marginal_weights(const std::map<std::string, std::size_t>& levels) const {
  const auto codes = [&](const std::string& column) -> Eigen::MatrixXd {
    if (const Numbers* numbers = frame_->numbers_of(column))
      return Eigen::MatrixXd::Constant(1, 1, Moments{numbers->of_row}.mean());
    if (!levels.contains(column)) return Eigen::MatrixXd::Zero(1, width_of(column));
    return sum_code(levels.at(column), width_of(column));
  };
  return coded(*this, 1, codes).transpose();
}

Eigen::MatrixXd Coding::contrasts(std::size_t term) const {
  Eigen::MatrixXd all = Eigen::MatrixXd::Zero(width(), column_count(term));
  for (Eigen::Index contrast = 0; contrast < all.cols(); ++contrast) {
    Eigen::MatrixXd own = Eigen::MatrixXd::Ones(1, 1);
    for (Eigen::Index stride = all.cols(); const std::string& column : terms_[term]) {
      if (frame_->labels_of(column) == nullptr) continue;
      const Eigen::Index count = width_of(column);
      stride /= count;
      const auto level = static_cast<std::size_t>(contrast / stride % count) + 1;
      own = column_products(own, sum_code(level, count) - sum_code(0, count));
    }
    all.col(contrast).segment(first_column(term), own.cols()) = own.transpose();
  }
  return all;
}

void Coding::require_every_cell() const {
  for (const Term& term : terms_) {
    std::vector<const Labels*> factors;
    std::size_t cells = 1;
    for (const std::string& column : term) {
      if (const Labels* labels = frame_->labels_of(column)) cells *= factors.emplace_back(labels)->names.size();
    }
    std::vector<bool> seen(cells);
    for (std::size_t row = 0; row < frame_->size(); ++row) {
      std::size_t cell = 0;
      for (const Labels* factor : factors) cell = (cell * factor->names.size()) + factor->of_row[row];
      seen[cell] = true;
    }
    const auto empty = static_cast<std::size_t>(std::ranges::find(seen, false) - seen.begin());
    if (empty == seen.size()) continue;
    std::vector<std::string> levels;
    for (const Labels* factor : factors) {
      cells /= factor->names.size();
      levels.push_back(factor->column + " = " + factor->names[empty / cells % factor->names.size()]);
    }
    throw Refusal{
        fmt::format("No row has {}, so the interaction {} cannot be estimated. Join these factors with + in "
                    "place of *, or leave a level out.",
                    fmt::join(levels, " and "), term_name(term))};
  }
}

}  // namespace tandem::analysis
