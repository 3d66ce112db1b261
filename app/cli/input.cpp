#include "input.h"

#include "words/errors.h"
#include "words/phrases.h"

namespace tempter::cli {
namespace {

FileDetails detailsAtEndOf(QIODevice& device) {
    try {
        JudgeReader reader(device);
        qsizetype count = 0;
        while (reader.next())
            ++count;
        return readDetails(reader.readTail(), count);
    } catch (const ReadError&) {
        return {}; // the second reading reports it, after the answers that come before it
    }
}

} // namespace

Input::Input(const QCommandLineParser& arguments) : mazeOptions_(MazeOptions::from(arguments)) {
    const QString path = arguments.positionalArguments().value(0, "-");
    name_ = path == "-" ? "<stdin>" : path;
    file_.setFileName(path);
    // Unbuffered, a read from a pipe returns what has arrived and does not wait for a full buffer.
    const QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == "-" ? file_.open(stdin, mode) : file_.open(mode)))
        throw failureAt(0, words::describe(fault::Unreadable{file_.errorString()}));
}

void Input::useSettings(const SearchOptions& options) {
    searchOptions_ = options;
    if (file_.isSequential() || (options.rules && options.order))
        return;
    const qint64 start = file_.pos();
    details_ = detailsAtEndOf(file_);
    file_.seek(start);
}

SearchSettings Input::settings() const {
    const bool isDescribed = casesRead_ <= std::ssize(details_.mazes);
    return searchOptions_.value().over(isDescribed ? details_.mazes[casesRead_ - 1].settings : SearchSettings{});
}

std::optional<Maze> Input::next() {
    std::optional<Maze> maze;
    try {
        maze = readNext();
    } catch (const ReadError& error) {
        throw Failure{words::describe(name_, error)};
    }
    if (!maze)
        return std::nullopt;
    if (const std::optional<QString> misfit = mazeOptions_.applyTo(*maze))
        throw failureAt(reader_.headerLine(), *misfit);
    if (!maze->isComplete())
        throw failureAt(reader_.headerLine(), Text::tr("this maze has %1").arg(words::missingMarkers(*maze)));
    return maze;
}

std::optional<Maze> Input::readNext() {
    const std::optional<qint64> only = mazeOptions_.onlyCase;
    while (std::optional<Maze> maze = reader_.next()) {
        ++casesRead_;
        if (!only || only == casesRead_)
            return maze;
    }
    if (only > casesRead_)
        throw failureAt(0,
                        Text::tr("there is no case %1; the input holds %2").arg(*only).arg(words::mazes(casesRead_)));
    finish();
    return std::nullopt;
}

// A pipe ends at "0 0 0", as it does for any judge solution: nothing after it is waited for, or changes the status.
void Input::finish() {
    if (!file_.isSequential())
        return checkTail();
    try {
        if (reader_.hasTailWaiting())
            checkTail();
    } catch (const ReadError& error) {
        tell(words::describe(name_, error));
    }
}

void Input::checkTail() {
    const Tail tail = reader_.readTail();
    if (tail.unreadHeaderLine)
        tell(words::located(name_, *tail.unreadHeaderLine, words::unreadCases()));
    const FileDetails details = readDetails(tail, casesRead_);
    const auto wouldDiffer = [&](const MazeDetails& maze) {
        return searchOptions_->over(maze.settings) != searchOptions_->over({});
    };
    if (searchOptions_ && file_.isSequential() && std::ranges::any_of(details.mazes, wouldDiffer))
        tell(words::located(name_, tail.jsonLine,
                            Text::tr("these search settings came down the pipe after their mazes, and were not used; "
                                     "name the file as an argument to use them")));
}

Failure Input::failureAt(LineNumber line, const QString& message) const {
    return {words::located(name_, line, message)};
}

} // namespace tempter::cli
