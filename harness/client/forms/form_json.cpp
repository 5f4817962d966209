#include "harness/client/forms/form_json.hpp"

#include <nlohmann/json.hpp>

#include "support/json_enum.hpp"
#include "support/json_members.hpp"

namespace tandem {

TANDEM_JSON_ENUM(FieldKind, points, between_poles, slider, one_of, any_of, in_order, side_by_side, number, line,
                 paragraphs)

}  // namespace tandem

namespace tandem::form {

using tandem::to_json, tandem::from_json;  // NOLINT(misc-unused-using-decls): the JSON library finds them by namespace.

TANDEM_JSON_ENUM(Tone, plain, quiet, accent, good, warning, danger)
TANDEM_JSON_ENUM(Weight, plain, onward, quiet)

std::string encode(const Page& page) { return Json(page).dump(-1, ' ', false, Json::error_handler_t::replace); }

Act decode_act(std::string_view json) { return parse_json(json)->get<Act>(); }

}  // namespace tandem::form
