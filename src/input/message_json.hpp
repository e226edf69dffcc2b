#pragma once

#include "input/json.hpp"

namespace mazebook::input {

/// Sets `message` and `hint` to their English, and `id`, `arguments`, `hint_id` and `hint_arguments` to their data.
void set_messages(Json& problem, const Message& message, const Message& hint);

}  // namespace mazebook::input
