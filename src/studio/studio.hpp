#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "base/layers.hpp"

namespace mazebook::studio {

/// Serves the editor for the spec `file`, which need not exist yet, until the program is ended. A `port` of 0 is any
/// free one. `ready` is given the page's address once it answers.
void serve_studio(const std::filesystem::path& file, int port, const std::function<void(const std::string&)>& ready);

/// Asks the desktop to show `url`, without waiting for it. False if there is nothing to ask.
bool open_in_browser(const std::string& url);

}  // namespace mazebook::studio
