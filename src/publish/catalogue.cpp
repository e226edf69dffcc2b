#include "publish/catalogue.hpp"

#include <map>

#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "publish/build.hpp"
#include "publish/record.hpp"

namespace mazebook::publish {
namespace {

namespace fs = std::filesystem;

/// For each spec, the others whose outputs it reads, as a later volume reads the manifests that it avoids.
std::vector<std::set<std::size_t>> find_prerequisites(const BuildRequest& request) {
  const std::size_t count = request.specs.size();
  std::vector<std::set<std::size_t>> prerequisites(count);
  if (count == 1) return prerequisites;

  std::vector<std::optional<Project>> projects(count);
  parallel_for(count, [&](std::size_t i) { projects[i] = survey_project(request.specs[i], request.overrides); });
  std::map<fs::path, std::size_t> writers;
  for (std::size_t i = 0; i < count; ++i) {
    for (int volume = std::min(request.volumes, 1); projects[i] && volume <= request.volumes; ++volume) {
      for (const PlannedPdf& planned : pdfs_of(*projects[i], request, volume_suffix(volume))) {
        const auto writer = writers.try_emplace(resolved(planned.pdf), i).first;
        if (writer->second != i) {
          throw InputError(
              phrase("cli.same_output",
                     {{"first", request.specs[writer->second]}, {"second", request.specs[i]}, {"output", planned.pdf}}),
              phrase("cli.rename_one"));
        }
        writers[resolved(manifest_beside(planned.pdf))] = i;
      }
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (!projects[i]) continue;
    for (const fs::path& input : projects[i]->book.files()) {
      const auto writer = writers.find(resolved(input));
      if (writer != writers.end() && writer->second != i) prerequisites[i].insert(writer->second);
    }
  }
  return prerequisites;
}

void build_or_note_failure(const BuildRequest& request, const Advance& advance, BuildResult& result) {
  try {
    build_spec(request, advance, result);
  } catch (const InputError& error) {
    result.diagnostics.absorb(error);
    result.failure = Failure::input;
  } catch (const std::exception& error) {
    result.diagnostics.error({}, describe_failure(error));
    result.failure = Failure::system;
  }
}

}  // namespace

std::vector<BuildResult> build_catalogue(const BuildRequest& request, const Advance& advance) {
  const std::vector<std::set<std::size_t>> prerequisites = find_prerequisites(request);
  std::vector<BuildResult> results;
  std::set<std::size_t> waiting;
  for (const fs::path& spec : request.specs) {
    waiting.insert(results.size());
    results.push_back({spec});
  }
  const Advance one_spec = [&](double share) { advance(share / static_cast<double>(results.size())); };

  while (!waiting.empty()) {
    std::vector<std::size_t> ready;
    for (const std::size_t i : waiting) {
      if (std::none_of(prerequisites[i].begin(), prerequisites[i].end(),
                       [&](std::size_t other) { return waiting.contains(other); }))
        ready.push_back(i);
    }
    if (ready.empty()) ready.push_back(*waiting.begin());  // Books that avoid each other go in the order given.
    parallel_for(ready.size(), [&](std::size_t i) { build_or_note_failure(request, one_spec, results[ready[i]]); });
    for (const std::size_t i : ready) waiting.erase(i);
  }
  return results;
}

}  // namespace mazebook::publish
