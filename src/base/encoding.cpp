#include "base/encoding.hpp"

#include <glib.h>

#include <memory>

namespace mazebook::base {

std::optional<std::string> converted_from(const std::string& encoding, std::string_view bytes) {
  gsize size = 0;
  const std::unique_ptr<gchar, decltype(&g_free)> text(g_convert(bytes.empty() ? "" : bytes.data(), std::ssize(bytes),
                                                                 "UTF-8", encoding.c_str(), nullptr, &size, nullptr),
                                                       g_free);
  return text ? std::optional(std::string(text.get(), size)) : std::nullopt;
}

}  // namespace mazebook::base
