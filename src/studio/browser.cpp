#include <glib.h>

#include <array>

#include "studio/studio.hpp"

namespace mazebook::studio {

bool open_in_browser(const std::string& url) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  std::string address = url;
  std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
  const auto flags = static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL);
  return g_spawn_async(nullptr, arguments.data(), nullptr, flags, nullptr, nullptr, nullptr, nullptr) == TRUE;
}

}  // namespace mazebook::studio
