# Computes every test of the report again from the files in tables/, and compares each number with results.json.
#
#     Rscript reproduce.R
#
# In RStudio, set the working directory to this folder and source the file. The analyses are listed at the end.

# Older versions define some of these tests otherwise, or lack what is called here.
oldest <- c(afex = "1.3.0", BayesFactor = "0.9.12", car = "3.1.0", emmeans = "1.8.0", irr = "0.84.1", jsonlite = "1.7.0",
            lme4 = "1.1.31", lmerTest = "3.1.3", ordinal = "2022.11.16", PMCMRplus = "1.9.10", psych = "2.2.3")
if (getRversion() < "4.1.0") stop("This needs R 4.1 or later.", call. = FALSE)
is_new_enough <- function(name) tryCatch(packageVersion(name) >= oldest[[name]], error = function(e) FALSE)
lacking <- Filter(Negate(is_new_enough), @PACKAGES@)
if (length(lacking) > 0) {
  stop("This needs ", paste(lacking, oldest[lacking], collapse = ", "), " or later. Run install.packages(", deparse1(lacking),
       ").", call. = FALSE)
}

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

# For a test of rows: those that have every column, under the table's own names.
complete_rows <- function(rows, labels, numbers, averaged) {
  data <- scores[c(labels, numbers)]
  data[labels] <- lapply(data[labels], function(text) as_levels(replace(text, text %in% c("", "NA"), NA)))
  data[numbers] <- lapply(data[numbers], function(text) suppressWarnings(as.numeric(text)))
  data <- data[rows & complete.cases(data), , drop = FALSE]
  if (averaged) data <- setNames(aggregate(data[numbers], data[labels], mean), names(data))
  droplevels(data)
}

with_plain_levels <- function(data, factors) {
  for (name in factors) levels(data[[name]]) <- paste0("L", seq_len(nlevels(data[[name]])))
  data
}

# A row of values for each unit, with its group and the groups' sizes.
cell_layout <- function(data, within, between) {
  cell_of <- function(factors) if (is.null(factors)) rep(1, nrow(data)) else interaction(data[factors], lex.order = TRUE)
  group <- as.integer(cell_of(between))[match(levels(data$id), data$id)]
  list(y = tapply(data$y, list(data$id, cell_of(within)), mean), group = group, n = tabulate(group))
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
  layout <- cell_layout(data, within, between)
  y <- layout$y %*% contrasts_of(data[within], own)
  group <- layout$group
  n <- layout$n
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
check_by_members <- function(tables, people, within, between, compare) {
  factors <- c(between, within)
  if (nrow(unique(people[c("y", "team", factors)])) == nrow(unique(people[c("team", factors)]))) return(tables)
  people$y <- normal_scores(exact_ties(people$y))
  data <- team_means(people, factors)
  lapply(tables, function(table) {
    if ("level" %in% names(table)) return(table)
    rows <- if ("compare" %in% names(table)) {
      anova_contrasts(data, within, between, compare)$contrast
    } else if ("a" %in% names(table)) {
      t_test(data, within, "none")[[1]]
    } else {
      anova_rows(data, within, between)
    }
    table$p_check <- larger(or_na(table$p_check), strictest_p(rows))
    table
  })
}

adjusted <- function(p, df, adjust) {
  if (adjust != "tukey") return(p.adjust(p, adjust))
  means <- (1 + sqrt(1 + 8 * length(p))) / 2
  if (means == 2) p else pmax(p, ptukey(sqrt(2) * qt(p / 2, df, lower.tail = FALSE), means, df, lower.tail = FALSE))
}

# Adjusts each family of pairs. Their checks are a family too, in which a pair that needs none stands for itself.
adjust_families <- function(table, adjust) {
  if (!any(c("a", "level") %in% names(table)) || !"p" %in% names(table)) return(table)
  checks <- ifelse(is.na(or_na(table[["p_check"]])) | is.na(table$p), table$p, table[["p_check"]])
  table[c("p_adjusted", "p_check")] <- NA
  for (rows in split(seq_len(nrow(table)), paste(or_na(table$compare), or_na(table$by)))) {
    table$p_adjusted[rows] <- adjusted(table$p[rows], table$df[rows], adjust)
    table$p_check[rows] <- adjusted(checks[rows], table$df[rows], adjust)
  }
  table
}

# ---- Contrasts ----

# A row for each combination of the factors' levels, with the first changing slowest.
all_cells <- function(factors) {
  if (length(factors) == 0) data.frame(row.names = 1) else rev(expand.grid(lapply(rev(factors), levels)))
}

# For `contrast_tables`: each mean and then each difference, by emmeans.
by_emmeans <- function(fit, ...) {
  function(own, weights) {
    means <- emmeans::emmeans(fit, rev(own$factors), by = if (length(own$by) > 0) rev(own$by), ...)
    do.call(rbind, lapply(list(means, pairs(means)), function(grid) {
      rows <- summary(grid, infer = FALSE)
      data.frame(value = rows[[attr(rows, "estName")]], se = rows$SE, df = rows$df)
    }))
  }
}

# `estimates` gets what is compared, and weights on all the factors' cells for each mean and then each difference.
contrast_tables <- function(factors, compare, estimates, check = function(weights) NA) {
  cells <- all_cells(factors)
  name_of <- function(levels) if (length(levels) == 0) NA else do.call(paste, c(unname(levels), sep = ":"))
  tables <- Map(function(label, own) {
    grid <- all_cells(factors[c(own$by, own$factors)])
    means <- data.frame(compare = label, by = name_of(grid[own$by]), level = name_of(grid[own$factors]))
    weights <- lapply(seq_len(nrow(grid)), function(row) {
      inside <- Reduce(`&`, Map(`==`, cells[names(grid)], grid[row, , drop = FALSE]))
      inside / sum(inside)
    })
    size <- nrow(all_cells(factors[own$factors]))
    pairs <- do.call(cbind, lapply(seq(0, nrow(grid) - 1, size), function(first) first + combn(size, 2)))
    differences <- Map(`-`, weights[pairs[1, ]], weights[pairs[2, ]])
    found <- estimates(own, c(weights, differences))
    margin <- qt(0.975, found$df) * found$se
    found <- data.frame(found, ci_low = found$value - margin, ci_high = found$value + margin)
    of_means <- found[seq_along(weights), ]
    of_pairs <- found[-seq_along(weights), ]
    t <- of_pairs$value / of_pairs$se
    list(data.frame(means, mean = of_means$value, of_means[-1]),
         data.frame(means[pairs[1, ], c("compare", "by")], a = means$level[pairs[1, ]], b = means$level[pairs[2, ]],
                    mean_difference = of_pairs$value, of_pairs[-1], t, z = t, p = 2 * pt(-abs(t), of_pairs$df),
                    p_check = vapply(differences, check, 1)))
  }, names(compare), compare)
  list(marginal_mean = do.call(rbind, lapply(tables, `[[`, 1)), contrast = do.call(rbind, lapply(tables, `[[`, 2)))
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

each_level <- function(data, adjust, compare) {
  rows <- do.call(rbind, Map(function(level, y) data.frame(level, compare(y)), levels(data$f1), split(data$y, data$f1)))
  rows$p_adjusted <- p.adjust(rows$p, adjust)
  rows
}

tests <- list()
@TESTS@
# ---- Comparison ----

differences <- data.frame()

# The size below which a difference counts as absolute and not as relative. An effect size's bounds are found by a search
# in noncentral distributions, and Bayes factors and Tukey's p by integration, all of which R gives to fewer digits.
# What is fitted by iteration is as exact as its standard error allows.
least_of <- function(field, theirs, iterated, adjust) {
  if (grepl("_ci_", field) || (adjust == "tukey" && field %in% c("p_adjusted", "p_check"))) return(100)
  if (field == "bf10") return(100 * theirs$bf10)
  if (!iterated) return(1e-6)
  if (field %in% c("estimate", "mean", "mean_difference", "ci_low", "ci_high") && !is.null(theirs$se)) return(theirs$se)
  switch(field, variance = max(theirs$variance, 0.01), f = , t = , z = , chi2 = 1, 0.01)
}

# Where Tandem says that a number is undefined, R's is not compared.
differences_between <- function(ours, theirs, iterated, adjust) {
  keys <- intersect(c("effect", "compare", "by", "level", "a", "b", "group", "term", "form", "method"), names(ours))
  keys <- intersect(keys, names(theirs))
  key_of <- function(rows) do.call(paste, c(list(rep("", nrow(rows))), rows[keys]))
  theirs <- theirs[key_of(theirs) %in% key_of(ours) | !"variance" %in% names(ours), , drop = FALSE]
  ours <- ours[match(key_of(theirs), key_of(ours)), , drop = FALSE]
  unlist(lapply(setdiff(intersect(names(ours), names(theirs)), keys), function(field) {
    y <- as.numeric(theirs[[field]])
    difference <- (abs(as.numeric(ours[[field]]) - y) / pmax(abs(y), least_of(field, theirs, iterated, adjust)))[!is.na(y)]
    ifelse(is.na(difference), Inf, difference)
  }))
}

# Formulas get plain names, whatever the columns are called.
tables_of_units <- function(declared, rows, dv, id, team, within, between, observed = NULL, compare = NULL, ...) {
  factors <- c(between, within)
  names(factors) <- paste0("f", seq_along(factors))
  plain <- function(columns) if (!is.null(columns)) names(factors)[match(columns, factors)]
  within <- plain(within)
  between <- plain(between)
  if (!is.null(compare)) compare <- rapply(compare, plain, how = "replace")
  data <- observations(rows, dv, id, team, factors)
  if (!declared$of_members) {
    people <- complete_people(data, names(factors), within)
    data <- team_means(people, names(factors))
  }
  if (declared$of_ranks) data$y <- exact_ties(data$y)
  tables <- declared$run(data, within = within, between = between, observed = plain(observed), compare = compare, ...)
  if (declared$of_ranks) tables <- check_by_members(tables, people, within, between, compare)
  lapply(tables, function(table) {
    if ("effect" %in% names(table)) {
      table$effect <- vapply(strsplit(table$effect, ":"), function(parts) paste(factors[parts], collapse = ":"), "")
    }
    table
  })
}

analyse <- function(test, dv, id = NULL, team = id, within = NULL, between = NULL, exclude = NULL, rows = TRUE,
                    adjust = "none", labels = NULL, covariates = NULL, averaged = FALSE, ...) {
  number <- nrow(differences) + 1
  cat(sprintf("\n== %d. %s\n", number, deparse1(sys.call())))
  if (!is.null(exclude)) rows <- rows & !keep(id, exclude)
  declared <- tests[[test]]
  tables <- suppressMessages(suppressWarnings(if (declared$of_rows) {
    data <- complete_rows(rows, labels, setdiff(c(dv, covariates), labels), averaged)
    declared$run(data, dv = dv, id = id, team = team, within = within, between = between, ...)
  } else {
    tables_of_units(declared, rows, dv, id, team, within, between, adjust = adjust, ...)
  }))
  found <- unlist(lapply(names(tables), function(name) {
    table <- adjust_families(tables[[name]], adjust)
    print(Filter(function(column) !all(is.na(column)), table), digits = 4, row.names = FALSE)
    theirs <- reported[[number]]
    differences_between(table, theirs[theirs$test == name, ], declared$tolerance > 1e-6, adjust)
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

