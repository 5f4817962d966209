#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/words/text.hpp"

namespace tandem::analysis {

// What a figure is to show. reports/figures/ draws it.

/// A row for each estimate, with its interval.
struct EstimatesPlot {
  struct Row {
    std::string label;
    double value = 0;
    double low = 0;
    double high = 0;
  };
  struct Group {
    std::string title;
    std::vector<Row> rows;
  };

  std::string axis;
  std::vector<Group> groups;
  std::vector<double> references;  ///< Each gets a dashed line.
};

struct PointsPlot {
  struct Point {
    double x = 0;
    double y = 0;
  };
  struct Series {
    std::string label;  ///< With none, it is a faint one among many.
    std::vector<Point> points;
  };

  std::string x_axis;
  std::string y_axis;
  std::vector<Series> series;  ///< A line joins the points of each.
  std::vector<double> references;
  std::optional<double> y_range;  ///< The axis runs from 0 to this.
};

/// A bar for each group, divided by its shares of some categories.
struct CountsPlot {
  struct Bar {
    std::string label;
    std::vector<std::size_t> counts;  ///< By category.
  };

  std::vector<std::string> categories;
  std::vector<Bar> bars;
};

struct Plot {
  std::string name;  ///< Ends the name of its file.
  std::string title;
  Text note;
  std::variant<EstimatesPlot, PointsPlot, CountsPlot> content;
};

}  // namespace tandem::analysis
