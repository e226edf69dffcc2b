#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

#include "book/model.hpp"

namespace mazebook::studio {

/// Fewer than the server has threads, so that the page loads and Save works however much is being carved.
constexpr int kMostJobs = 8;

struct Workload {
  std::atomic<int> jobs = 0;
  std::atomic<std::uint64_t> edits = 0;
};

/// One request's share of the machine. Throws a Refusal if there is none to be had.
class Job {
 public:
  enum class Kind : std::uint8_t {
    edit,  ///< It ends earlier edits and pictures, since nobody is waiting for them any more.
    picture,
    download  ///< Only time ends it.
  };

  Job(Workload& workload, Kind kind);
  Job(const Job&) = delete;
  ~Job() { --workload_.jobs; }

  /// Throws once the job is out of date or out of time.
  void check() const;
  [[nodiscard]] Tick tick() const {
    return [this] { check(); };
  }

 private:
  Workload& workload_;
  Kind kind_;
  std::uint64_t edit_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace mazebook::studio
