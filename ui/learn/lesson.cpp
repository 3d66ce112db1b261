#include "learn/lesson.h"

#include "document/document.h"
#include "learn/shelf.h"
#include "playback/answers.h"
#include "playback/playback.h"

namespace tempter {

Lesson::Lesson(Document& document, Playback& playback, Answers& answers)
    : document_(document), playback_(playback), answers_(answers) {
    MazeList* list = &document.list();
    connect(list, &MazeList::modelReset, this, [this] {
        builtIn_.reset();
        isNewFile_ = true;
        takeStock();
    });
    connect(list, &MazeList::rowsInserted, this, &Lesson::takeStock);
    connect(list, &MazeList::rowsRemoved, this, &Lesson::takeStock);
    connect(list, &MazeList::rowsMoved, this, &Lesson::takeStock);
    connect(&document, &Document::mazeOpened, this, &Lesson::follow);
    connect(&document, &Document::committed, this, &Lesson::changed);
    connect(&playback, &Playback::changed, this, &Lesson::changed);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Lesson::forgiveTinkering);
}

void Lesson::openBuiltIn(int index) {
    document_.reset(builtInLesson(index), {.name = titleOfLesson(index)});
    builtIn_ = index;
    emit changed();
}

bool Lesson::isOpen() const {
    return problems_.contains(document_.current());
}

const MazeDetails& Lesson::details() const {
    return document_.details();
}

const Problem& Lesson::problem() const {
    return problems_.at(document_.current());
}

int Lesson::number() const {
    return static_cast<int>(std::distance(problems_.begin(), problems_.find(document_.current()))) + 1;
}

void Lesson::turn(int by) {
    if (const int wanted = number() + by; wanted >= 1 && wanted <= pages())
        document_.setCurrent(std::next(problems_.begin(), wanted - 1)->first);
}

bool Lesson::isAsWritten() const {
    const Moment& moment = playback_.moment();
    const bool isThere = moment.position == stop_ || (moment.isLast && moment.position < stop_);
    return document_.committedMaze() == problem().maze && details().settings == problem().settings && isThere;
}

void Lesson::restorePage() {
    MazeDetails written = details();
    written.settings = problem().settings;
    if (document_.committedMaze() != problem().maze || written != details()) {
        document_.history().beginMacro(tr("Reset Page"));
        document_.edit({}, problem().maze);
        document_.editDetails({}, std::move(written));
        document_.history().endMacro();
    }
    openPage();
}

void Lesson::takeStock() {
    problems_.clear();
    for (int row = 0; row < document_.list().rowCount(); ++row)
        if (const MazeEntry& entry = document_.list().at(row); entry.details.page)
            problems_[row] = {entry.maze, entry.details.settings};
}

void Lesson::follow() {
    if (std::exchange(isNewFile_, false) && !problems_.empty() && !isOpen())
        return document_.setCurrent(problems_.begin()->first);
    if (isOpen())
        return openPage();
    lane_.cancel();
    if (const std::optional<bool> hidden = std::exchange(wereAnswersHidden_, std::nullopt)) {
        answers_.setHidden(*hidden);
        emit closed();
    }
    emit changed();
}

void Lesson::openPage() {
    const Page& page = *details().page;
    lane_.cancel();
    wereAnswersHidden_ = wereAnswersHidden_.value_or(answers_.areHidden());
    quiz_ = page.question && problem().maze.isComplete() ? Quiz::Asking : Quiz::None;
    answers_.setHidden(quiz_ == Quiz::Asking);
    answers_.setShowsWalk(page.aids.contains(Aid::Walk));
    playback_.seek(stop_ = page.at);
    emit pageOpened();
    emit changed();
}

void Lesson::answer(std::optional<Reply> reply) {
    quiz_ = Quiz::Checking;
    emit changed();
    lane_.run([this, reply, page = *details().page, problem = problem()](const Lane::Ticket& ticket) {
        const Limits limits{.deadline = Clock::now() + std::chrono::seconds(10),
                            .isCancelled = [&] { return ticket.isCancelled(); }};
        ticket.report([this, reply, solution = solutionOf(page.question->ask, problem, page.at, limits)] {
            quiz_ = Quiz::Unsolved;
            if (solution) {
                rightReply_ = solution->reply;
                quiz_ = !reply ? Quiz::Shown : reply == rightReply_ ? Quiz::Right : Quiz::Wrong;
                if (solution->shownAt)
                    playback_.seek(stop_ = *solution->shownAt);
            }
            answers_.setHidden(false);
            emit changed();
        });
    });
}

// Trying another T or another rule, as a built-in lesson invites, is not work that a student wants to be asked to save.
void Lesson::forgiveTinkering() {
    if (!builtIn_ || !document_.origin().path.isEmpty())
        return;
    const auto isSame = [](MazeEntry now, const MazeEntry& written) {
        now.maze.setSteps(written.maze.steps());
        now.details.settings = written.details.settings;
        return now == written;
    };
    if (std::ranges::equal(document_.file().entries, builtInLesson(*builtIn_).entries, isSame))
        document_.history().setClean();
}

} // namespace tempter
