// The studio's two ways in under WebAssembly: a Worker's calls, and Node's server. web/engine/exchange.js is the other
// end of both.

#include <map>

#include "base/embedded.hpp"
#include "base/platform/host.hpp"
#include "base/text.hpp"
#include "studio/dispatch.hpp"
#include "studio/studio.hpp"

namespace mazebook::studio {

std::span<const EmbeddedFile> web_files();

namespace {

Reply page_file(const std::string& name, const std::string& base) {
  const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                 {".css", "text/css; charset=utf-8"},
                                                 {".js", "text/javascript; charset=utf-8"},
                                                 {".svg", "image/svg+xml"}};
  const std::string file = name.empty() ? "index.html" : name;
  const auto bytes = find_embedded(web_files(), file);
  if (!bytes) return {.type = "text/plain", .status = kNotFound};
  return {.type = types.at(std::filesystem::path(file).extension()),
          .bytes = name.empty() ? replaced(std::string(*bytes), "{base}", base) : std::string(*bytes)};
}

/// A route that starts with a slash is a file of the page.
void answer_next(Studio& studio) {
  const std::string route = ask_host("route");
  std::map<std::string, std::string> parameters;
  for (std::string name; !(name = ask_host("nextParameter")).empty();) parameters[name] = ask_host("parameter", {name});
  const std::string body = ask_host("body");
  const Reply reply =
      route.starts_with('/')
          ? page_file(route.substr(1), parameters["base"])
          : studio.dispatch({.route = route,
                             .parameters = parameters,
                             .body = body,
                             .progress = [](double done) { ask_host("progress", {std::to_string(done)}); },
                             .cancelled = [] { return !ask_host("cancelled").empty(); }});
  for (const auto& [name, value] : reply.headers) ask_host("header", {name, value});
  ask_host("reply", {std::to_string(reply.status), reply.type, reply.bytes});
}

}  // namespace

extern "C" void answer_host() {
  static Studio studio;
  answer_next(studio);
}

void serve_studio(const std::filesystem::path& file, int port, const std::function<void(const std::string&)>& ready) {
  Studio studio(file);
  const std::string url = ask_host("serve", {std::to_string(port)});
  if (!url.starts_with("http")) {
    throw InputError(phrase("cli.cannot_listen", {{"port", port}, {"reason", url}}), phrase("cli.choose_another_port"));
  }
  ready(url);
  while (true) answer_next(studio);
}

bool open_in_browser(const std::string& url) {
  ask_host("openInBrowser", {url});
  return true;
}

}  // namespace mazebook::studio
