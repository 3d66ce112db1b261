#include "pictures/figure.h"

#include "exact/engine.h"
#include "timeline/unfold.h"
#include "words/answer_words.h"
#include "words/phrases.h"

namespace tempter {

Figure mazeFigure(const MazeEntry& entry) {
    return {Subject::Maze, entry.maze, entry.details.title.simplified()};
}

Figure answerFigure(const MazeEntry& entry, Clock::time_point deadline) try {
    const int steps = entry.maze.steps();
    Engine engine(entry.maze, {deadline});
    const Stop stop = engine.decide(LengthSet::only(steps), {deadline});
    if (engine.spectrum().found.contains(steps))
        return walkFigure(entry, engine.walkOf(steps));
    using enum EngineReport::State;
    return noWalkFigure(entry, {stop == Stop::OutOfMemory ? OutOfMemory : OutOfTime, engine.spectrum()});
} catch (const Interrupted&) {
    return noWalkFigure(entry, {EngineReport::State::OutOfTime});
} catch (const std::exception& error) {
    return noWalkFigure(entry, reportOf(Breakdown::of(error)));
}

Figure noWalkFigure(const MazeEntry& entry, const EngineReport& report) {
    const int steps = entry.maze.steps();
    Figure figure = mazeFigure(entry);
    figure.isUndecided = report.verdictFor(steps) == Verdict::Unknown;
    figure.caption = {figure.isUndecided ? words::Tone::Plain : words::Tone::Cut, words::verdictLine(report, steps),
                      words::verdictSentence(report, steps)};
    return figure;
}

Figure walkFigure(const MazeEntry& entry, std::span<const Move> moves) {
    Figure figure = mazeFigure(entry);
    figure.subject = Subject::Walk;
    figure.walk = cellsAlong(*entry.maze.start(), moves);
    figure.caption = {words::Tone::Pass, words::plainVerdictLine(Verdict::Yes, entry.maze.steps()),
                      words::routeFromStart(moves)};
    return figure;
}

Figure momentFigure(const MazeEntry& entry, Moment moment) {
    Figure figure = mazeFigure(entry);
    if (!moment.event) // the caption there is about keys to press
        return figure;
    figure.subject = Subject::Moment;
    figure.caption = words::captionFor(entry.maze, moment);
    figure.caption->aside = words::eventNumber(moment.position);
    figure.moment = std::move(moment);
    return figure;
}

Figure treeFigure(const MazeEntry& entry, Moment moment, Timeline& timeline, Clock::time_point deadline) {
    constexpr std::size_t mostLeaves = 40;
    Figure figure = mazeFigure(entry);
    figure.subject = Subject::Tree;
    std::deque<Fold> closed(moment.folds.begin(), moment.folds.end());
    const auto isOver = [&] { return Clock::now() >= deadline; };
    for (std::size_t leaves = closed.size(); !closed.empty() && leaves < mostLeaves && !isOver(); closed.pop_front()) {
        if (closed.front().size == 1)
            continue;
        if (!figure.opened.contains(closed.front().enteredAt))
            figure.opened.merge(unfold(timeline, closed.front(), isOver));
        const std::vector<Fold>& children = figure.opened[closed.front().enteredAt];
        closed.insert(closed.end(), children.begin(), children.end());
        leaves += children.size() - 1;
    }
    std::erase_if(figure.opened, [](const auto& fold) { return fold.second.empty(); });
    figure.moment = std::move(moment);
    return figure;
}

} // namespace tempter
