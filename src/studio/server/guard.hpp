#pragma once

#include <string>

#include "base/layers.hpp"

namespace httplib {
struct Request;
}

namespace mazebook::studio {

/// Decides, from its headers alone, whether a request comes from the studio's own page.
class Guard {
 public:
  /// Makes a new token.
  explicit Guard(int port);

  [[nodiscard]] std::string url() const;
  /// Every path but the page's own starts with this. It holds the token, so relative addresses carry that too.
  [[nodiscard]] std::string base() const { return "/" + token_ + "/"; }

  /// Throws a Refusal unless the request has the token, is addressed to this server, and states a body of at most
  /// `largest_body` bytes.
  void admit(const httplib::Request& request, std::size_t largest_body) const;

 private:
  [[nodiscard]] bool is_own_host(const std::string& host) const;

  int port_;
  std::string token_;
};

}  // namespace mazebook::studio
