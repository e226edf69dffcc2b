#include "studio/server/guard.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <charconv>
#include <random>

#include "base/text.hpp"
#include "studio/exchange.hpp"

namespace mazebook::studio {
namespace {

std::string random_token() {
  std::random_device device("/dev/urandom");
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

/// The library's own limit misses bodies that are chunked, compressed or of no stated length.
void limit_body(const httplib::Request& request, std::size_t largest) {
  const std::string digits = request.get_header_value("Content-Length");
  std::uint64_t length = 0;
  const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), length);
  if (parsed.ec != std::errc() || request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
    throw Refusal(kLengthRequired, phrase("studio.body_not_plain"));
  if (length > largest) throw too_large(largest);
}

}  // namespace

Guard::Guard(int port) : port_(port), token_(random_token()) {}

std::string Guard::url() const { return fmt::format("http://127.0.0.1:{}/?token={}", port_, token_); }

bool Guard::is_own_host(const std::string& host) const {
  const std::string port = port_ == 80 ? "" : fmt::format(":{}", port_);  // Browsers leave the usual port out.
  return host == "127.0.0.1" + port || host == "localhost" + port;
}

void Guard::admit(const httplib::Request& request, std::size_t largest_body) const {
  // Another site can point its own name at this address, but the browser then sends that name.
  const std::string host = request.get_header_value("Host");
  if (!is_own_host(host)) throw Refusal(kForbidden, phrase("studio.other_host"));
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    throw Refusal(kForbidden, phrase("studio.other_site"));

  // Comparing hashes takes no longer for a guess that is partly right.
  const bool is_page = request.path == "/";
  const std::string offered = is_page ? request.get_param_value("token") : request.path.substr(0, base().size());
  if (sha256(offered) != sha256(is_page ? token_ : base())) throw Refusal(kForbidden, phrase("studio.no_token"));

  if (request.method != "GET" && request.method != "HEAD") limit_body(request, largest_body);
}

}  // namespace mazebook::studio
