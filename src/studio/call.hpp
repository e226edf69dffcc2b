#pragma once

#include "studio/book_file.hpp"
#include "studio/drafts.hpp"
#include "studio/jobs.hpp"
#include "studio/painter_pool.hpp"

namespace mazebook::studio {

/// What lasts from one request to the next. Each part is safe to use from any thread.
struct State {
  State(std::shared_ptr<Workspace> home, std::string name)
      : file_(std::make_shared<BookFile>(std::move(home), std::move(name))) {}

  [[nodiscard]] std::shared_ptr<BookFile> file() const {
    const std::lock_guard lock(mutex_);
    return file_;
  }
  void replace_file(std::shared_ptr<BookFile> other) {
    const std::lock_guard lock(mutex_);
    file_ = std::move(other);
  }

  Workload workload;
  Drafts drafts;
  PainterPool painters;

 private:
  std::shared_ptr<BookFile> file_;
  mutable std::mutex mutex_;
};

/// One request while it is answered. It keeps the book that was open when it began.
struct Call {
  Call(State& shared, const Request& asked, Job::Kind kind)
      : state(shared), request(asked), job(shared.workload, kind, asked) {}

  /// Each `weight` is that stage's share of the job.
  Project open(const Order& order, double weight = 0) { return opener->open(order, job.stage(weight)); }
  std::shared_ptr<const Draft> draft(double weight = 0) {
    return state.drafts.of(request.order(), *opener, job.stage(weight));
  }
  std::shared_ptr<const Puzzles> puzzles(const Draft& draft, double weight = 0) {
    return state.drafts.puzzles(draft, job.stage(weight));
  }
  void paint(const Draft& draft, const std::function<void(Painter&)>& work) const {
    state.painters.lend(draft.project.book, draft.stamp, work);
  }

  State& state;
  const Request& request;
  Job job;
  const std::shared_ptr<BookFile> file = state.file();
  const std::shared_ptr<const Opener> opener = file->opener();
};

}  // namespace mazebook::studio
