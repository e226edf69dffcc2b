#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "base/layers.hpp"

namespace mazebook::base {

/// Only under WebAssembly: calls the JavaScript function of that name, among those that web/engine/engine.js gathers.
/// What it throws becomes a std::runtime_error.
std::string ask_host(std::string_view name, std::initializer_list<std::string_view> arguments = {});

}  // namespace mazebook::base
