#include "base/platform/host.hpp"

#include <emscripten.h>

#include <cstdlib>
#include <stdexcept>
#include <vector>

// clang-format off
/// The answer's length, or for a failure -1 less its message's.
EM_JS(int, host_ask, (const void* spans, int count), { return Module["ask"](spans, count); });
EM_JS(void, host_take, (char* answer), { Module["take"](answer); });
// clang-format on

namespace mazebook::base {

std::string ask_host(std::string_view name, std::initializer_list<std::string_view> arguments) {
  struct Span {
    const char* start;
    std::size_t length;
  };
  std::vector<Span> spans{{name.data(), name.size()}};
  for (const std::string_view argument : arguments) spans.push_back({argument.data(), argument.size()});
  const int length = host_ask(spans.data(), static_cast<int>(spans.size()));
  std::string answer(length < 0 ? -1 - length : length, '\0');
  host_take(answer.data());
  if (length < 0) throw std::runtime_error(answer);
  return answer;
}

}  // namespace mazebook::base
