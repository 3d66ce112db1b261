#include "worker/verdict_worker.h"

#include "exact/decide.h"

namespace tempter {

void VerdictWorker::begin(std::map<int, Maze> mazes) {
    cancel();
    lane_.run([this, mazes = std::move(mazes)](const Lane::Ticket& ticket) mutable {
        using namespace std::chrono_literals;
        constexpr std::array times{20ms, 2000ms};
        for (const auto time : times) {
            std::erase_if(mazes, [&](const auto& entry) {
                const Limits limits = ticket.limitsFor(time);
                const Verdict verdict = decide(entry.second, limits).verdict();
                const bool isFinal = verdict != Verdict::Unknown || time == times.back();
                if (isFinal)
                    ticket.report([this, number = entry.first, verdict] { emit decided(number, verdict); });
                return isFinal;
            });
        }
    });
}

} // namespace tempter
