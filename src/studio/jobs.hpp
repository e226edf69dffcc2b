#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>

#include "publish/project.hpp"
#include "studio/exchange.hpp"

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
    download,  ///< No edit ends it.
    errand     ///< It carves nothing, and is never turned away.
  };

  Job(Workload& workload, Kind kind, const Request& request);
  Job(const Job&) = delete;
  ~Job();

  /// Throws once the job is cancelled, out of date or out of time.
  void check() const;
  [[nodiscard]] Tick tick() const {
    return [this] { check(); };
  }
  /// For a stage that is `weight` of the whole job. It checks too.
  [[nodiscard]] Advance stage(double weight);

 private:
  Workload& workload_;
  Kind kind_;
  const Request& request_;
  std::uint64_t edit_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  double done_ = 0;
};

}  // namespace mazebook::studio
