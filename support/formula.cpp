#include "support/formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace tandem {
namespace {

constexpr std::string_view formula_signs = "~+*:|/()^`";

/// Eight factors crossed make this many terms, which no study could estimate.
constexpr std::size_t most_terms = 255;
constexpr std::size_t longest_formula = 4000;
constexpr int deepest_brackets = 10;

using Terms = std::vector<Term>;

void add_new(Term& columns, const Term& more) {
  for (const std::string& column : more) {
    if (std::ranges::count(columns, column) == 0) columns.push_back(column);
  }
}

bool has_term(const Terms& terms, const Term& term) {
  return std::ranges::any_of(terms, [&](const Term& one) { return std::ranges::is_permutation(one, term); });
}

void add_terms(Terms& terms, const Terms& more) {
  for (const Term& term : more) {
    if (!has_term(terms, term)) terms.push_back(term);
    if (terms.size() > most_terms)
      throw Refusal{fmt::format("It has more than {} effects. Cross fewer columns.", most_terms)};
  }
}

Terms interactions(const Terms& left, const Terms& right) {
  Terms all;
  for (const Term& second : right) {
    for (Term both : left) {
      add_new(both, second);
      add_terms(all, {both});
    }
  }
  return all;
}

/// Without the intercept, and with each term's columns in the order in which they were first written.
Terms in_order(Terms terms, const Term& written) {
  std::erase(terms, Term{});
  const auto place = [&](const std::string& column) { return std::ranges::find(written, column); };
  for (Term& term : terms) std::ranges::sort(term, {}, place);
  std::ranges::stable_sort(terms, {}, &Term::size);
  for (const Term& term : terms) {
    for (const std::string& column : term) {
      Term lower = term;
      std::erase(lower, column);
      if (lower.empty() || has_term(terms, lower)) continue;
      throw Refusal{fmt::format("It has the interaction {} without the effect {}. Write {}.", term_name(term),
                                term_name(lower), fmt::join(term, " * "))};
    }
  }
  return terms;
}

/// Of a function that people write in R.
const char* in_place_of(const std::string& function) {
  if (function.starts_with("log")) return "For the logarithm of the measure, use --transform log.";
  if (function.ends_with("factor")) return "A predictor is a factor already, unless it is named as numeric.";
  return function == "Error" ? "Write a random term like (1 | id)." : "Put + before a random term.";
}

/// Its functions throw Refusals.
class FormulaReader {
 public:
  explicit FormulaReader(std::string_view text) : rest_{trimmed(text)} {
    if (text.size() > longest_formula) throw Refusal{fmt::format("It is over {} bytes long.", longest_formula)};
  }

  Formula formula() {
    Formula formula;
    if (is_ahead('~') && !take('~')) {
      formula.response = name();
      expect('~');
    }
    Terms fixed;
    for (bool more = true; more; more = take('+')) {
      if (at_random_term()) {
        add_random_terms(formula.random);
      } else {
        add_terms(fixed, product(0));
      }
    }
    expect_end();
    formula.fixed = in_order(fixed, written_);
    return formula;
  }

  Compared compared() {
    Compared compared{.factors = joined_names()};
    if (take('|')) compared.by = joined_names();
    expect_end();
    if (compared.all().size() < compared.factors.size() + compared.by.size())
      throw Refusal{"It names a factor on both sides of the bar. Name it once."};
    return compared;
  }

 private:
  bool take(char sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_ = trimmed(rest_.substr(1));
    return true;
  }

  [[noreturn]] void lacks(std::string_view what) const {
    throw Refusal{
        fmt::format("It needs {} {}.", what, rest_.empty() ? "at its end" : fmt::format(R"(before "{}")", rest_))};
  }

  void expect(char sign) {
    if (!take(sign)) lacks(fmt::format(R"("{}")", sign));
  }

  void expect_end() const {
    if (rest_.empty()) return;
    throw Refusal{fmt::format(R"(It cannot be read from "{}". Join columns with +, : or *, and write a random term )"
                              "like (1 | id). Put a name that has such signs between backticks.",
                              rest_)};
  }

  /// What is left, without the names between backticks.
  std::string signs_ahead() const {
    std::string signs;
    for (bool quoted = false; const char sign : rest_) {
      quoted = quoted != (sign == '`');
      if (!quoted) signs += sign;
    }
    return signs;
  }

  bool is_ahead(char sign) const { return signs_ahead().find(sign) != std::string::npos; }

  bool at_random_term() const {
    for (int depth = 0; const char sign : signs_ahead()) {
      depth += static_cast<int>(sign == '(') - static_cast<int>(sign == ')');
      if (depth == 0) return false;
      if (sign == '|') return true;
    }
    return false;
  }

  std::string name() {
    const bool quoted = rest_.starts_with('`');
    const std::size_t end = quoted ? rest_.find('`', 1) : std::min(rest_.find_first_of(formula_signs), rest_.size());
    if (end == std::string_view::npos) throw Refusal{"A backtick is not closed. Put one after the name."};
    std::string found{quoted ? rest_.substr(1, end - 1) : trimmed(rest_.substr(0, end))};
    if (found.empty()) lacks("a column's name");
    rest_ = trimmed(rest_.substr(quoted ? end + 1 : end));
    if (rest_.starts_with('(')) {
      throw Refusal{
          fmt::format(R"(It has "{}(", but a formula takes columns and no functions. {})", found, in_place_of(found))};
    }
    if (!quoted && (found == "0" || found.starts_with('-') || found.find(" -") != std::string::npos))
      throw Refusal{R"(A model always has its intercept, and no term can be taken away. Remove the "0" or the "-".)"};
    return found;
  }

  Term joined_names() {
    Term names{name()};
    while (take(':')) add_new(names, {name()});
    return names;
  }

  Terms sum(int depth) {
    if (depth > deepest_brackets) throw Refusal{"It has too many brackets inside one another."};
    Terms terms = product(depth);
    while (take('+')) add_terms(terms, product(depth));
    return terms;
  }

  Terms product(int depth) {
    Terms terms = interaction(depth);
    while (take('*')) {
      const Terms right = interaction(depth);
      const Terms both = interactions(terms, right);
      add_terms(terms, right);
      add_terms(terms, both);
    }
    return terms;
  }

  Terms interaction(int depth) {
    Terms terms = operand(depth);
    while (take(':')) terms = interactions(terms, operand(depth));
    return terms;
  }

  Terms operand(int depth) {
    if (take('(')) {
      Terms terms = sum(depth + 1);
      expect(')');
      return terms;
    }
    const bool quoted = rest_.starts_with('`');
    const std::string column = name();
    if (column == "1" && !quoted) return {Term{}};
    add_new(written_, {column});
    return {Term{column}};
  }

  void add_random_terms(std::vector<RandomTerm>& random) {
    expect('(');
    Term of_fixed_part = std::exchange(written_, {});
    const Terms slopes = sum(1);
    RandomTerm term{.slopes = in_order(slopes, written_)};
    written_ = std::move(of_fixed_part);
    expect('|');
    if (take('|')) throw Refusal{R"(The effects of a random term all correlate. Write "|" for "||".)"};
    for (bool more = true; more; more = take('/')) {
      add_new(term.group, joined_names());
      const auto same_group = [&](const RandomTerm& one) { return std::ranges::is_permutation(one.group, term.group); };
      if (std::ranges::any_of(random, same_group))
        throw Refusal{fmt::format("Two random terms have the group {}. Join them into one.", term_name(term.group))};
      random.push_back(term);
    }
    expect(')');
  }

  std::string_view rest_;
  Term written_;
};

std::string written_name(const std::string& name) {
  const bool plain = name.find_first_of(formula_signs) == std::string::npos && name.find('-') == std::string::npos &&
                     name != "0" && name != "1";
  return plain ? name : '`' + name + '`';
}

std::string written_term(Term term) {
  std::ranges::transform(term, term.begin(), written_name);
  return term_name(term);
}

}  // namespace

std::string term_name(const Term& term) { return fmt::to_string(fmt::join(term, ":")); }

Term Formula::predictors() const {
  Term all;
  for (const Term& term : fixed) add_new(all, term);
  return all;
}

Term Formula::columns() const {
  Term all = predictors();
  for (const RandomTerm& term : random) {
    for (const Term& slope : term.slopes) add_new(all, slope);
    add_new(all, term.group);
  }
  return all;
}

Result<Formula> parse_formula(std::string_view text) try {
  return FormulaReader{text}.formula();
} catch (const Refusal& refusal) {
  return Refusal{fmt::format("The formula cannot be used. {}", refusal.what())};
}

std::string formula_text(const Formula& formula) {
  std::vector<std::string> parts(formula.fixed.size());
  std::ranges::transform(formula.fixed, parts.begin(), written_term);
  if (formula.predictors().size() > 1 && formula.fixed == crossed_terms(formula.predictors())) {
    parts.resize(formula.predictors().size());
    parts = {fmt::to_string(fmt::join(parts, " * "))};
  }
  if (parts.empty()) parts.emplace_back("1");
  for (const RandomTerm& term : formula.random) {
    std::string effects = "1";
    for (const Term& slope : term.slopes) effects += " + " + written_term(slope);
    parts.push_back(fmt::format("({} | {})", effects, written_term(term.group)));
  }
  return fmt::format("{}{}", formula.response.empty() ? "" : written_name(formula.response) + " ~ ",
                     fmt::join(parts, " + "));
}

std::vector<Term> crossed_terms(const Term& columns) {
  Terms terms{Term{}};
  for (const std::string& column : columns) {
    for (std::size_t earlier = 0, count = terms.size(); earlier < count && count <= most_terms; ++earlier) {
      Term both = terms[earlier];
      both.push_back(column);
      terms.push_back(std::move(both));
    }
  }
  return in_order(terms, columns);
}

Term Compared::all() const {
  Term both = factors;
  add_new(both, by);
  return both;
}

Result<Compared> parse_compared(std::string_view text) try {
  return FormulaReader{text}.compared();
} catch (const Refusal& refusal) {
  return Refusal{fmt::format(R"(Write what to compare as a, a|b or a:b, not "{}". {})", text, refusal.what())};
}

std::string compared_text(const Compared& compared) {
  return written_term(compared.factors) + (compared.by.empty() ? "" : "|" + written_term(compared.by));
}

}  // namespace tandem
