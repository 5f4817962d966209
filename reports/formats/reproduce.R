# Computes every test of the report again from the files in tables/, and compares each number with results.json.
#
#     Rscript reproduce.R
#
# In RStudio, set the working directory to this folder and source the file. It needs these packages:
#
#     install.packages(@PACKAGES@)
#
# The analyses are listed at the end.

script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
folder <- if (length(script) == 1) dirname(gsub("~+~", " ", script, fixed = TRUE)) else "."
if (!l10n_info()$`UTF-8`) invisible(Sys.setlocale("LC_CTYPE", "C.UTF-8"))
options(width = 200)

# Tandem puts an apostrophe before text that a spreadsheet would run as a formula.
unguarded <- function(text) sub("^'([-=+@\t\r])", "\\1", text)
read_scores <- function(file) {
  table <- read.csv(file.path(folder, "tables", file), colClasses = "character", check.names = FALSE,
                    na.strings = character(), encoding = "UTF-8")
  table[] <- lapply(table, unguarded)
  setNames(table, unguarded(names(table)))
}
scores <- read_scores("scores.csv")
results <- jsonlite::read_json(file.path(folder, "results.json"), simplifyVector = TRUE)
reported <- c(results$analyses$results, results$reliability$results)

# ---- Data ----

keep <- function(column, values) scores[[column]] %in% values
as_levels <- function(text) factor(text, unique(text))

# The columns y, id and team, and f1, f2, ... for the factors.
observations <- function(rows, dv, id, team, factors) {
  data <- data.frame(y = as.numeric(scores[[dv]][rows]), id = scores[[id]][rows], team = scores[[team]][rows])
  for (name in names(factors)) data[[name]] <- as_levels(scores[[factors[[name]]]])[rows]
  droplevels(data)
}

means_by <- function(data, columns) aggregate(data["y"], data[columns], mean)

# A row for each participant and cell. One with a missing value is left out, with the rest of the team.
complete_people <- function(data, factors, within) {
  cells <- prod(vapply(data[within], nlevels, 1))
  data <- means_by(data, c("id", "team", factors))
  complete <- ave(as.numeric(!is.na(data$y)), data$id, FUN = sum) == cells
  data[!data$team %in% data$team[!complete], ]
}

# Someone who is analysed alone is a team of one.
team_means <- function(people, factors) {
  data <- means_by(people, c("team", factors))
  data$id <- factor(data$team)
  droplevels(data[order(data$id), ])
}

# Rounding error must not break a tie: values that are no further apart than this become the least of them.
tie_tolerance <- function(y) 1e-13 * max(abs(y)) + 1e-10 * diff(range(y))
exact_ties <- function(x, tolerance = tie_tolerance(x)) {
  sorted <- sort(x)
  starts <- sorted[c(TRUE, diff(sorted) > tolerance)]
  starts[findInterval(x, starts)]
}

normal_scores <- function(y) qnorm((rank(y) - 0.5) / length(y))

# ---- Effect sizes: each gives the columns NAME, NAME_ci_low and NAME_ci_high ----

with_interval <- function(name, value, bounds) {
  setNames(data.frame(value, bounds[1], bounds[2]), paste0(name, c("", "_ci_low", "_ci_high")))
}

# The noncentralities that put a statistic at its 97.5th and its 2.5th percentile (Steiger and Fouladi 1997).
noncentralities <- function(estimate, chance_below, least = 0) {
  if (!is.finite(estimate)) return(c(NA, NA))
  vapply(c(0.975, 0.025), function(chance) {
    if (chance_below(least) <= chance) return(least)
    uniroot(function(ncp) chance_below(ncp) - chance, c(least, estimate + 4), extendInt = "downX", tol = 1e-10)$root
  }, 1)
}

# For d = t * scale. R's noncentral t is rough for a large noncentrality, where t squared serves.
d_bounds <- function(d, scale, df) {
  t <- abs(d) / scale
  bounds <- scale * noncentralities(t, function(ncp) if (ncp > 10) pf(t^2, 1, df, ncp^2) else pt(t, df, ncp), -2)
  if (isTRUE(d < 0)) -rev(bounds) else bounds
}

# For a share of variance. The lower bound is from the noncentral F, and the upper from the noncentral t.
share <- function(name, value, df1, df2, size) {
  t2 <- df2 * value / (1 - value)
  if (!is.finite(t2)) return(with_interval(name, value, c(NA, NA)))
  ncp <- c(noncentralities(t2, function(ncp) pf(t2 / df1, df1, df2, ncp))[1], d_bounds(sqrt(t2), 1, df2)[2]^2)
  with_interval(name, value, ncp / (ncp + c(size, df2)))
}

# Wilson's score interval for the proportion (r + 1) / 2.
rank_biserial <- function(statistic, most, standard_error) {
  n <- 1 / standard_error^2
  bounds <- if (most > 0) prop.test(n * statistic / most, n, correct = FALSE)$conf.int else c(NA, NA)
  with_interval("rank_biserial", 2 * statistic / most - 1, 2 * bounds - 1)
}

# ---- Checks: a result is significant only if its p_check is too ----

larger <- function(...) pmax(..., na.rm = TRUE)
or_na <- function(column) if (is.null(column)) NA else column
strictest_p <- function(rows) larger(rows[["p"]], or_na(rows$p_gg), or_na(rows$p_hf), or_na(rows$p_check))

# A row for each cell. The orthonormal columns contrast an effect's own factors, and average over the others.
contrasts_of <- function(factors, own) {
  Reduce(kronecker, lapply(names(factors), function(name) {
    k <- nlevels(factors[[name]])
    columns <- if (name %in% own) contr.helmert(k) else matrix(1, k)
    sweep(columns, 2, sqrt(colSums(columns^2)), "/")
  }), matrix(1))
}

# Box's (1954) test, which assumes neither equal variances nor sphericity. NA where F needs no such check.
separate_variances_p <- function(effect, corrected, data, within, between) {
  own <- strsplit(effect, ":")[[1]]
  cell_of <- function(factors) if (is.null(factors)) rep(1, nrow(data)) else interaction(data[factors], lex.order = TRUE)
  y <- tapply(data$y, list(data$id, cell_of(within)), mean) %*% contrasts_of(data[within], own)
  group <- as.integer(cell_of(between))[match(levels(data$id), data$id)]
  n <- tabulate(group)
  l <- contrasts_of(data[between], own)
  if (all(n == n[1]) && ncol(l) == 1 && (ncol(y) == 1 || corrected)) return(NA)
  means <- rowsum(y, group) / n
  residuals <- y - means[group, , drop = FALSE]
  df <- ifelse(n == 1, sum(n - 1), n - 1)  # A group of one borrows the variance of all.
  v <- lapply(seq_along(n), function(g) crossprod(residuals[group == g | n[g] == 1, , drop = FALSE]) / (df[g] * n[g]))
  products <- crossprod(matrix(unlist(v), ncol = length(n)))
  h <- l %*% solve(crossprod(l, l / n), t(l))
  expected <- sum(diag(h) * vapply(v, function(one) sum(diag(one)), 1))
  pf(sum(means * (h %*% means)) / expected, expected^2 / sum(h^2 * products),
     expected^2 / sum(diag(h)^2 * diag(products) / df), lower.tail = FALSE)
}

# For a rank test of team means: the members' own values become normal scores before they are averaged.
check_by_members <- function(tables, people, within, between) {
  factors <- c(between, within)
  if (nrow(unique(people[c("y", "team", factors)])) == nrow(unique(people[c("team", factors)]))) return(tables)
  people$y <- normal_scores(exact_ties(people$y))
  data <- team_means(people, factors)
  lapply(tables, function(table) {
    rows <- if ("a" %in% names(table)) t_test(data, within, "none")[[1]] else anova_rows(data, within, between)
    table$p_check <- larger(or_na(table$p_check), strictest_p(rows))
    table
  })
}

# The checks of pairs are a family, in which a pair that needs none stands for itself.
adjust_checks <- function(table, adjust) {
  if (all(c("a", "p_check") %in% names(table))) {
    table$p_check <- p.adjust(ifelse(is.na(table$p_check) | is.na(table$p), table$p, table$p_check), adjust)
  }
  table
}

# ---- Tests: each gives tables with the columns of results.json ----

each_pair <- function(data, adjust, compare) {
  pairs <- combn(levels(data$f1), 2)
  rows <- do.call(rbind, lapply(seq_len(ncol(pairs)), function(pair) {
    data.frame(a = pairs[1, pair], b = pairs[2, pair], compare(pairs[1, pair], pairs[2, pair]))
  }))
  rows$p_adjusted <- p.adjust(rows$p, adjust)
  rows
}

tests <- list()
@TESTS@
# ---- Comparison ----

differences <- data.frame()

# Relative, but absolute near 0. Where Tandem says that a number is undefined, R's is not compared. An effect size's
# bounds are found by a search in noncentral distributions, which R gives to fewer digits: they may differ by 1e-4.
compare <- function(ours, theirs) {
  keys <- intersect(c("effect", "level", "a", "b"), names(ours))
  key_of <- function(rows) do.call(paste, c(list(rep("", nrow(rows))), rows[keys]))
  ours <- ours[match(key_of(theirs), key_of(ours)), , drop = FALSE]
  fields <- setdiff(intersect(names(ours), names(theirs)), keys)
  x <- as.numeric(unlist(ours[fields]))
  y <- as.numeric(unlist(theirs[fields]))
  least <- rep(ifelse(grepl("_ci_", fields), 100, 1e-6), each = nrow(theirs))
  difference <- (abs(x - y) / pmax(abs(y), least))[!is.na(y)]
  ifelse(is.na(difference), Inf, difference)
}

analyse <- function(test, dv, id, team = id, within = NULL, between = NULL, observed = NULL, exclude = NULL,
                    rows = TRUE, adjust = "none") {
  number <- nrow(differences) + 1
  cat(sprintf("\n== %d. %s\n", number, deparse1(sys.call())))
  # Formulas get plain names, whatever the columns are called.
  factors <- c(between, within)
  names(factors) <- paste0("f", seq_along(factors))
  plain <- function(columns) if (!is.null(columns)) names(factors)[match(columns, factors)]
  within <- plain(within)
  between <- plain(between)
  data <- observations(rows & !keep(id, exclude), dv, id, team, factors)
  declared <- tests[[test]]
  if (!declared$of_members) {
    people <- complete_people(data, names(factors), within)
    data <- team_means(people, names(factors))
  }
  if (declared$of_ranks) data$y <- exact_ties(data$y)
  suppressMessages(suppressWarnings({
    tables <- declared$run(data, within = within, between = between, observed = plain(observed), adjust = adjust)
    if (declared$of_ranks) tables <- check_by_members(tables, people, within, between)
  }))

  found <- unlist(lapply(names(tables), function(name) {
    table <- adjust_checks(tables[[name]], adjust)
    if ("effect" %in% names(table)) {
      table$effect <- vapply(strsplit(table$effect, ":"), function(parts) paste(factors[parts], collapse = ":"), "")
    }
    print(table, digits = 4, row.names = FALSE)
    theirs <- reported[[number]]
    compare(table, theirs[theirs$test == name, ])
  }))
  differences <<- rbind(differences, data.frame(number, test, dv, numbers = length(found), largest = max(found),
                                                agrees = length(found) > 0 && max(found) <= declared$tolerance))
}

conclude <- function() {
  if (nrow(differences) == 0) return(cat("The report has no analyses yet.\n"))
  cat(sprintf("\nCompared %d numbers of %d analyses with results.json. The largest relative difference is %.2g.\n",
              sum(differences$numbers), nrow(differences), max(differences$largest)))
  if (all(differences$agrees)) return(invisible())
  print(differences[!differences$agrees, ], row.names = FALSE)
  stop("R and Tandem disagree on the analyses above.", call. = FALSE)
}

# ---- The report's analyses ----

