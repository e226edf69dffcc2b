#include "studio/jobs.hpp"

#include <fmt/format.h>

#include "studio/exchange.hpp"

namespace mazebook::studio {

Job::Job(Workload& workload, Kind kind)
    : workload_(workload), kind_(kind), edit_(kind == Kind::edit ? ++workload.edits : workload.edits.load()) {
  if (++workload_.jobs > kMostJobs) {
    --workload_.jobs;
    throw Refusal(kTryAgain, "the studio is busy");
  }
}

void Job::check() const {
  const std::chrono::seconds limit(kind_ == Kind::download ? 300 : 60);
  if (kind_ != Kind::download && edit_ != workload_.edits)
    throw Refusal(kTryAgain, "a later edit took this one's place");
  if (std::chrono::steady_clock::now() - start_ > limit) {
    throw InputError(fmt::format("this book takes longer than the studio's limit of {} seconds", limit.count()),
                     "use fewer or smaller mazes.");
  }
}

}  // namespace mazebook::studio
