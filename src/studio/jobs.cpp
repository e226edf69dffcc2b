#include "studio/jobs.hpp"

#include <algorithm>

namespace mazebook::studio {

Job::Job(Workload& workload, Kind kind, const Request& request)
    : workload_(workload),
      kind_(kind),
      request_(request),
      edit_(kind == Kind::edit ? ++workload.edits : workload.edits.load()) {
  if (kind != Kind::errand && ++workload_.jobs > kMostJobs) {
    --workload_.jobs;
    throw Refusal(kTryAgain, phrase("studio.busy"));
  }
}

Job::~Job() {
  if (kind_ != Kind::errand) --workload_.jobs;
}

void Job::check() const {
  if (request_.cancelled && request_.cancelled()) throw Refusal(kTryAgain, phrase("studio.cancelled"));
  const bool is_preview = kind_ == Kind::edit || kind_ == Kind::picture;
  if (is_preview && edit_ != workload_.edits) throw Refusal(kTryAgain, phrase("studio.superseded"));
  const std::chrono::seconds limit(is_preview ? 60 : 300);
  if (!request_.progress && std::chrono::steady_clock::now() - start_ > limit) {
    throw InputError(phrase("studio.too_slow", {{"seconds", limit.count()}}), phrase("book.use_fewer_mazes"));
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
