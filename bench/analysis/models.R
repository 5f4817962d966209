# Fits and tests one model as `tandem analyze` does: Rscript models.R FILE FORMULA FAMILY NUMERIC
# Prints the seconds that the fit alone took, and its deviance.
given <- commandArgs(TRUE)
formula <- as.formula(given[2])
family <- given[3]
options(contrasts = c("contr.sum", "contr.poly"))
data <- na.omit(read.csv(given[1])[all.vars(formula)])
response <- all.vars(formula)[1]
for (name in setdiff(names(data), c(if (family != "ordinal") response, strsplit(given[4], ",")[[1]])))
  data[[name]] <- factor(data[[name]])
terms <- attr(terms(formula), "term.labels")
is_random <- grepl("|", terms, fixed = TRUE)

invisible(loadNamespace(if (family == "ordinal") "ordinal" else if (family == "gaussian") "lmerTest" else "lme4"))
fit <- switch(family,
  gaussian = function(formula) lme4::lmer(formula, data),
  ordinal = function(formula) (if (any(is_random)) ordinal::clmm else ordinal::clm)(formula, data = data),
  function(formula) lme4::glmer(formula, data, family = family))
seconds <- system.time(model <- fit(formula))[["elapsed"]]
if (family != "gaussian") {
  columns <- model.matrix(reformulate(terms[!is_random]), data)
  for (term in seq_len(sum(!is_random))) {
    data$others <- columns[, !attr(columns, "assign") %in% c(0, term), drop = FALSE]
    fit(reformulate(c(if (ncol(data$others) > 0) "others" else "1", sprintf("(%s)", terms[is_random])), response))
  }
} else if (nrow(data) < 10000) {
  invisible(anova(lmerTest::as_lmerModLmerTest(model), type = 3))
}
cat(seconds, format(-2 * as.numeric(logLik(model)), digits = 12), "\n")
