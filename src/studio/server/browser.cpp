#include <fmt/format.h>
#include <glib.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <memory>
#include <thread>

#include "base/platform/child_process.hpp"
#include "studio/studio.hpp"

namespace mazebook::studio {
namespace {

#ifdef __APPLE__
constexpr const char* kDesktopOpener = "open";
#else
constexpr const char* kDesktopOpener = "xdg-open";
#endif

constexpr std::chrono::minutes kTimeForBrowserToStart(2);

}  // namespace

// Every user of the computer can read a command's arguments, and the address has the token in it. So the browser is
// given a page that leads there, in a folder that only its owner can open.
bool open_in_browser(const std::string& url) {
  const std::unique_ptr<char, decltype(&g_free)> made(g_dir_make_tmp("mazebook-XXXXXX", nullptr), g_free);
  if (!made) return false;
  const std::filesystem::path page = std::filesystem::path(made.get()) / "studio.html";
  std::ofstream(page) << fmt::format(
      R"(<!doctype html><meta http-equiv="refresh" content="0; url={0}"><a href="{0}">mazebook</a>)", url);
  std::thread([page] {
    std::this_thread::sleep_for(kTimeForBrowserToStart);
    std::error_code gone;
    std::filesystem::remove_all(page.parent_path(), gone);
  }).detach();
  return start_detached({kDesktopOpener, page.string()});
}

}  // namespace mazebook::studio
