#include "worker/count_worker.h"

#include "search/search.h"
#include "search/solve.h"

namespace tempter {

void CountWorker::begin(std::vector<Problem> problems, Count workLimit) {
    cancel();
    lane_.run([this, problems = std::move(problems), workLimit](const Lane::Ticket& ticket) {
        constexpr Count turn = 1 << 18;
        constexpr std::chrono::milliseconds reportInterval(100);
        std::vector<Search> searches;
        searches.reserve(problems.size());
        for (const Problem& problem : problems)
            searches.emplace_back(problem.maze, problem.settings);
        const auto isDone = [&](const Search& search) { return search.isFinished() || search.work() >= workLimit; };

        Clock::time_point nextReport = Clock::now() + reportInterval;
        for (bool isFinal = false; !isFinal && !ticket.isCancelled();) {
            std::vector<EnteredCount> counts;
            for (Search& search : searches) {
                if (!isDone(search) && !ticket.isCancelled())
                    search.run(turn);
                // One less where unfinished, so that "more than" is true even if it never enters another.
                counts.push_back(
                    {search.tally().entered - (search.isFinished() ? 0 : 1), search.isFinished(), startCutOf(search)});
            }
            isFinal = std::ranges::all_of(searches, isDone);
            if (isFinal || Clock::now() >= nextReport) {
                ticket.report([this, counts, isFinal] { emit counted(counts, isFinal); });
                nextReport = Clock::now() + reportInterval;
            }
        }
    });
}

} // namespace tempter
