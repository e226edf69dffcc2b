#pragma once

#include <functional>
#include <qpdf/Pipeline.hh>
#include <string_view>

namespace mazebook::inspect {

/// Hands over a stream's bytes as qpdf decodes them, so that the whole is never in memory.
class Sink : public Pipeline {
 public:
  explicit Sink(std::function<void(std::string_view)> take) : Pipeline("sink", nullptr), take_(std::move(take)) {}

  void write(const unsigned char* bytes, std::size_t count) override {
    take_({reinterpret_cast<const char*>(bytes), count});
  }
  void finish() override {}

 private:
  std::function<void(std::string_view)> take_;
};

}  // namespace mazebook::inspect
