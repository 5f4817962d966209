#pragma once

#include <string_view>

namespace tandem::analysis {

constexpr std::string_view model_in_r = R"r(
# Each random term as its groups and its columns of Z, scaled so that its effects are independent with a variance of 1.
random_parts <- function(fit, data, random) {
  lapply(names(random), function(group) {
    covariance <- lme4::VarCorr(fit)[[group]]
    axes <- eigen(matrix(covariance, nrow(covariance)), symmetric = TRUE)
    root <- axes$vectors %*% diag(sqrt(pmax(axes$values, 0)), nrow(covariance))
    effects <- model.matrix(reformulate(random[[group]]), data) %*% root
    list(of = data[[group]], z = Matrix::t(Matrix::KhatriRao(Matrix::fac2sparse(data[[group]]), t(effects))))
  })
}

# A function that gives p for some contrasts by the cluster jackknife. `derivatives` gives each row's score and weight.
jackknife <- function(x, beta, parts, derivatives) {
  z_of <- function(parts) do.call(cbind, lapply(parts, `[[`, "z"))
  solved <- function(z, w, right) as.matrix(Matrix::solve(Matrix::crossprod(z, w * z) + Matrix::Diagonal(ncol(z)), right))
  rows <- derivatives(drop(x %*% beta))
  z <- z_of(parts)
  modes <- numeric(NCOL(z))
  for (step in seq_len(if (is.null(z)) 0 else 100)) {
    change <- drop(solved(z, rows$w, Matrix::crossprod(z, rows$score) - modes))
    modes <- modes + change / max(1, if (rows$linear) 1 else max(abs(as.numeric(z %*% change))))
    rows <- derivatives(drop(x %*% beta) + as.numeric(z %*% modes))
    if (max(abs(change)) < 1e-9) break
  }
  fixes <- function(groups, values) all(tapply(values, groups, function(own) all(own == own[1])))
  inside <- function(outer) Filter(function(one) fixes(one$of, outer$of), parts)
  outermost <- Filter(function(one) sum(vapply(parts, function(other) fixes(one$of, other$of), TRUE)) == 1, parts)
  outermost <- outermost[order(-vapply(outermost, function(one) nlevels(one$of), 1))]
  if (length(parts) == 0) outermost <- list(list(of = factor(seq_len(nrow(x)))))
  clusterings <- lapply(seq_along(outermost), function(place) {
    of <- outermost[[place]]$of
    z <- z_of(inside(outermost[[place]]))
    free <- rows$w * if (is.null(z)) x else x - as.matrix(z %*% solved(z, rows$w, Matrix::crossprod(z, rows$w * x)))
    whole <- crossprod(x, free)
    scores <- rowsum(x * drop(rows$score - free %*% solve(whole, crossprod(x, rows$score))), of)
    own <- lapply(split(seq_along(of), of), function(r) crossprod(x[r, , drop = FALSE], free[r, , drop = FALSE]))
    many <- nlevels(of) > 2000
    changes <- do.call(rbind, lapply(seq_along(own), function(g) solve(if (many) whole else (1 + 1e-7) * whole - own[[g]], scores[g, ], tol = 0)))
    list(inverse = solve(whole), own = own, many = many, covariance = crossprod(changes) * (1 - 1 / nlevels(of)),
         checks = place == 1 | c(FALSE, apply(x, 2, function(column) fixes(of, column))[-1]))
  })
  function(l) max(vapply(Filter(function(one) any(abs(l[one$checks, ]) > 1e-12), clusterings), function(one) {
    metric <- l %*% solve(crossprod(l, one$inverse %*% l), t(l))
    ratios <- metric %*% one$covariance
    df <- sum(diag(ratios))^2 / sum(ratios * t(ratios))
    shares <- if (one$many) rep(1, length(one$own)) else vapply(one$own, function(h) sum(h * (one$inverse %*% metric %*% one$inverse)), 1)
    pf(drop(beta %*% metric %*% beta) / sum(diag(ratios)), df, df * max(1, sum(shares)^2 / sum(shares^2) - 1), lower.tail = FALSE)
  }, 1))
}

# R's defaults stop the search for the random effects early.
fit_model <- function(fixed, random, data, family) {
  formula <- reformulate(c("1", fixed, sprintf("(%s | %s)", vapply(random, paste, "", collapse = " + "), names(random))), "y")
  search <- list(optimizer = "bobyqa", optCtrl = list(rhoend = 1e-10, maxfun = 1e5))
  call <- if (length(random) == 0) {
    switch(family, gaussian = list(lm), ordinal = list(ordinal::clm), list(glm, family = family, control = list(epsilon = 1e-13)))
  } else {
    switch(family, gaussian = list(lmerTest::lmer, control = do.call(lme4::lmerControl, search)),
           ordinal = list(ordinal::clmm, control = ordinal::clmm.control(gradTol = 1e-6, useMatrix = TRUE, checkRanef = "message")),
           list(lme4::glmer, family = family, control = do.call(lme4::glmerControl, c(search, tolPwrss = 1e-13))))
  }
  do.call(call[[1]], c(list(formula, data = data), call[-1]))
}

model_test <- function(data, dv, fixed, random, family = "gaussian", compare = NULL, ...) {
  # Formulas get plain names, whatever the columns and their levels are called.
  columns <- setdiff(names(data), dv)
  plain <- function(term) paste0("v", match(term, columns))
  joined <- function(terms, name = identity) vapply(terms, function(term) paste(name(term), collapse = ":"), "")
  table <- setNames(data[c(dv, columns)], c("y", plain(columns)))
  factors <- Filter(is.factor, table[unique(plain(unlist(fixed)))])
  groups <- lapply(random, `[[`, "group")
  slopes <- setNames(lapply(random, function(term) c("1", joined(term$slopes, plain))), sprintf("g%d", seq_along(random)))
  table[names(slopes)] <- lapply(groups, function(group) interaction(lapply(data[group], as.integer), drop = TRUE))
  table <- with_plain_levels(table, names(Filter(is.factor, table)))
  if (family == "ordinal") table$y <- factor(table$y, ordered = TRUE)
  old <- options(contrasts = c("contr.sum", "contr.poly"))
  on.exit(options(old))
  terms <- joined(fixed, plain)
  fit <- fit_model(terms, slopes, table, family)
  x <- model.matrix(reformulate(c("1", terms)), table)
  mixed <- length(random) > 0

  beta <- if (family == "ordinal") c(-mean(fit$alpha), fit$beta) else if (mixed) lme4::fixef(fit) else coef(fit)
  derivatives <- function(eta) {
    if (family == "gaussian") return(list(score = (table$y - eta) / sigma(fit)^2, w = 1 / sigma(fit)^2, linear = TRUE))
    if (family == "poisson") return(list(score = table$y - exp(eta), w = exp(eta), linear = FALSE))
    cuts <- c(-Inf, if (family == "ordinal") fit$alpha - mean(fit$alpha) else 0, Inf)
    category <- as.integer(factor(table$y))
    list(score = plogis(cuts[category + 1] - eta) + plogis(cuts[category] - eta) - 1,
         w = dlogis(cuts[category + 1] - eta) + dlogis(cuts[category] - eta), linear = FALSE)
  }
  check <- jackknife(x, beta, random_parts(fit, table, slopes), derivatives)

  effects <- do.call(rbind, lapply(seq_along(terms), function(place) {
    own <- attr(x, "assign") == place
    steps <- lapply(table[plain(fixed[[place]])], function(column) {
      if (is.factor(column)) sweep(contr.sum(nlevels(column))[-1, , drop = FALSE], 2, contr.sum(nlevels(column))[1, ]) else 1
    })
    l <- matrix(0, sum(own), ncol(x))
    l[, own] <- Reduce(kronecker, rev(steps))
    test <- if (family != "gaussian") {
      table[sprintf("x%d", which(!own))] <- as.data.frame(x[, !own])
      chi2 <- max(0, 2 * (logLik(fit) - logLik(fit_model(sprintf("x%d", which(!own))[-1], slopes, table, family))))
      data.frame(chi2, df = sum(own), p = pchisq(chi2, sum(own), lower.tail = FALSE))
    } else if (mixed) {
      setNames(lmerTest::contestMD(fit, l)[c("F value", "NumDF", "DenDF", "Pr(>F)")], c("f", "df1", "df2", "p"))
    } else {
      setNames(car::linearHypothesis(fit, l)[2, c("F", "Df", "Res.Df", "Pr(>F)")], c("f", "df1", "df2", "p"))
    }
    data.frame(effect = joined(fixed[place]), test, p_check = check(t(l)))
  }))
  tables <- list(model = effects, model_fit = data.frame(
    n_obs = nrow(table), log_likelihood = if (family != "gaussian") as.numeric(logLik(fit)) else NA,
    var_residual = if (family == "gaussian") sigma(fit)^2 else NA, reml = if (family == "gaussian" && mixed) lme4::REMLcrit(fit) else NA,
    r2 = if (family == "gaussian" && !mixed) summary(fit)$r.squared else NA))
  if (mixed) {
    tables$variance <- data.frame(group = joined(groups), term = "intercept",
                                  variance = vapply(lme4::VarCorr(fit)[names(slopes)], function(one) one[1, 1], 1))
  }
  numeric <- terms %in% colnames(x)
  if (any(numeric)) {
    tables$slope <- data.frame(term = joined(fixed[numeric]), setNames(data.frame(coef(summary(fit))[terms[numeric], 1:2, drop = FALSE]), c("estimate", "se")))
  }
  if (is.null(compare)) return(tables)
  cells <- all_cells(table[names(factors)])
  cells[names(Filter(is.numeric, table))] <- as.list(colMeans(Filter(is.numeric, table)))
  rows_of_x <- model.matrix(reformulate(terms), cells)
  estimates <- by_emmeans(fit, data = table, mode = if (family == "ordinal") "latent" else "satterthwaite",
                          cov.reduce = mean, cov.keep = character(), lmerTest.limit = Inf)
  c(tables, contrast_tables(factors, rapply(compare, plain, how = "replace"), estimates,
                            function(weights) check(crossprod(rows_of_x, weights))))
}
)r";

}  // namespace tandem::analysis
