#include "studio/jobs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazebook::studio {

Job::Job(Workload& workload, Kind kind, const Request& request)
    : workload_(workload),
      kind_(kind),
      request_(request),
      edit_(kind == Kind::edit ? ++workload.edits : workload.edits.load()) {
  if (kind != Kind::errand && ++workload_.jobs > kMostJobs) {
    --workload_.jobs;
    throw Refusal(kTryAgain, "the studio is busy");
  }
}

Job::~Job() {
  if (kind_ != Kind::errand) --workload_.jobs;
}

void Job::check() const {
  if (request_.cancelled && request_.cancelled()) throw Refusal(kTryAgain, "this work was cancelled");
  const bool is_preview = kind_ == Kind::edit || kind_ == Kind::picture;
  if (is_preview && edit_ != workload_.edits) throw Refusal(kTryAgain, "a later edit took this one's place");
  const std::chrono::seconds limit(is_preview ? 60 : 300);
  if (!request_.progress && std::chrono::steady_clock::now() - start_ > limit) {
    throw InputError(fmt::format("this book takes longer than the studio's limit of {} seconds", limit.count()),
                     "use fewer or smaller mazes.");
  }
}

Advance Job::stage(double weight) {
  return [this, weight](double share) {
    check();
    if (!request_.progress) return;
    const std::lock_guard lock(mutex_);
    done_ = std::min(done_ + weight * share, 1.0);
    request_.progress(done_);
  };
}

}  // namespace mazebook::studio
