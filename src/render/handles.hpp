#pragma once

// Private to this layer: owners for the C libraries' objects.

#include <cairo.h>
#include <glib-object.h>

#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>

#include "base/layers.hpp"

namespace mazebook::render {

template <auto Release>
struct Releaser {
  template <typename Object>
  void operator()(Object* object) const {
    Release(object);
  }
};

template <typename Object, auto Release>
using Handle = std::unique_ptr<Object, Releaser<Release>>;

template <typename Object>
using GHandle = Handle<Object, g_object_unref>;
using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Context = Handle<cairo_t, cairo_destroy>;

/// For a GError** argument.
struct ErrorSlot {
  GError* error = nullptr;

  ErrorSlot() = default;
  ErrorSlot(const ErrorSlot&) = delete;
  ~ErrorSlot() { g_clear_error(&error); }
  [[nodiscard]] std::string message() const { return error != nullptr ? error->message : "unknown error"; }
};

inline void require(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("Cairo failed: ") + cairo_status_to_string(status));
}

/// A cairo_write_func_t whose closure is a std::string.
inline cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned int count) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
}

/// Hold this round anything that may touch a glyph. Cairo 1.16's glyph cache is shared by all threads, and can
/// deadlock.
inline std::unique_lock<std::recursive_mutex> lock_glyph_cache() {
  static std::recursive_mutex mutex;
  return std::unique_lock(mutex);
}

}  // namespace mazebook::render
