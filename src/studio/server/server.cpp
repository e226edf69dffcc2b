#include <httplib.h>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "studio/dispatch.hpp"
#include "studio/jobs.hpp"
#include "studio/server/guard.hpp"
#include "studio/studio.hpp"

namespace mazebook::studio {

std::span<const EmbeddedFile> web_files();

namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr int kThreads = 4 * kMostJobs;

void send(Reply reply, httplib::Response& response) {
  response.status = reply.status;
  response.set_header("Content-Type", reply.type);
  for (const auto& [name, value] : reply.headers) response.set_header(name, value);
  response.body = std::move(reply.bytes);
}

Reply web_file(const std::string& name) {
  const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                 {".css", "text/css; charset=utf-8"},
                                                 {".js", "text/javascript; charset=utf-8"},
                                                 {".svg", "image/svg+xml"}};
  const auto bytes = find_embedded(web_files(), name);
  if (!bytes) throw Refusal(kNotFound, phrase("studio.no_such_file"));
  return {types.at(std::filesystem::path(name).extension()), std::string(*bytes)};
}

/// Returns the port.
int bind_loopback(httplib::Server& server, int port) {
  // The library's default, SO_REUSEPORT, would let two studios share a port and each get half of the requests.
  const auto listener = std::make_shared<socket_t>();
  server.set_socket_options([listener](socket_t socket) {
    const int on = 1;
    setsockopt(*listener = socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  const int bound = port == 0 ? server.bind_to_any_port(kLoopback) : (server.bind_to_port(kLoopback, port) ? port : -1);
  if (bound < 0) {
    throw InputError(phrase("cli.cannot_listen", {{"port", port}, {"reason", std::generic_category().message(errno)}}),
                     phrase("cli.choose_another_port"));
  }
  listen(*listener, SOMAXCONN);  // The library's queue of five drops some of a page's burst of requests.
  return bound;
}

void add_defences(httplib::Server& server, const Guard& guard) {
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  // A refused request's body is never read, and must not be taken for the next request.
  server.set_keep_alive_max_count(1);
  server.set_payload_max_length(largest_body("load"));
  server.set_default_headers({{"Content-Security-Policy",
                               "default-src 'self'; img-src 'self' blob:; base-uri 'self'; form-action 'none'; "
                               "object-src 'none'; frame-ancestors 'none'"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Referrer-Policy", "same-origin"},
                              {"Cache-Control", "no-store"}});
  server.set_exception_handler([](const httplib::Request& /*request*/, httplib::Response& response,
                                  const std::exception_ptr& failure) { send(failure_reply(failure), response); });
  server.set_pre_routing_handler([&guard](const httplib::Request& request, httplib::Response& /*response*/) {
    // The library has no setting for these two. Its Brotli takes longer than drawing a page, and ranges could multiply
    // a reply.
    auto& plain = const_cast<httplib::Request&>(request);
    plain.headers.erase("Accept-Encoding");
    plain.ranges.clear();
    guard.admit(request, largest_body(request.path.substr(request.path.rfind('/') + 1)));
    return httplib::Server::HandlerResponse::Unhandled;
  });
}

void add_routes(httplib::Server& server, const std::string& base, Studio& studio) {
  server.Get("/", [base](const httplib::Request& /*request*/, httplib::Response& response) {
    Reply page = web_file("index.html");
    page.bytes = replaced(page.bytes, "{base}", base);
    send(std::move(page), response);
  });
  server.Get(base + R"(([\w-]{1,60}\.(css|js|svg)))", [](const httplib::Request& request, httplib::Response& response) {
    send(web_file(request.matches[1]), response);
  });
  server.Post(base + "api/([a-z]{1,20})", [&studio](const httplib::Request& request, httplib::Response& response) {
    send(studio.dispatch({request.matches[1], {request.params.begin(), request.params.end()}, request.body}), response);
  });
}

}  // namespace

void serve_studio(const std::filesystem::path& file, int port, const std::function<void(const std::string&)>& ready) {
  Studio studio(file);
  httplib::Server server;
  server.set_tcp_nodelay(true);
  const Guard guard(bind_loopback(server, port));
  add_defences(server, guard);
  add_routes(server, guard.base(), studio);
  ready(guard.url());
  if (!server.listen_after_bind()) throw std::system_error(errno, std::generic_category(), "cannot accept connections");
}

}  // namespace mazebook::studio
