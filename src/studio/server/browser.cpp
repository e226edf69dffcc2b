#include "base/platform/child_process.hpp"
#include "studio/studio.hpp"

namespace mazebook::studio {

bool open_in_browser(const std::string& url) {
#ifdef __APPLE__
  return start_detached({"open", url});
#else
  return start_detached({"xdg-open", url});
#endif
}

}  // namespace mazebook::studio
