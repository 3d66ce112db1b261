// A command's input, from its FILE argument or standard input: complete mazes, one at a time, with the maze options
// applied. Whatever is wrong with it throws Failure.
#pragma once

#include "formats/judge_reader.h"
#include "formats/maze_file.h"
#include "options.h"

#include <QFile>

namespace tempter::cli {

class Input {
public:
    explicit Input(const QCommandLineParser& arguments);

    // Makes settings() give the file's own wherever the options leave one open. They stand at the file's end, so
    // this reads it twice; from a pipe they come too late, and next() says so if that mattered. Call before next().
    void useSettings(const SearchOptions& options);

    std::optional<Maze> next();
    // For the latest maze.
    SearchSettings settings() const;

    // In place of next(), for a command that takes one maze: that of --case, or else the first, which it says.
    MazeEntry single();

private:
    Maze prepared(Maze maze, LineNumber headerLine) const;
    void requireCase() const;
    std::optional<Maze> readNext();
    void finish();
    void checkTail();
    Failure failureAt(LineNumber line, const QString& message) const;

    MazeOptions mazeOptions_;
    QString name_;
    QFile file_;
    JudgeReader reader_{file_};
    qint64 casesRead_ = 0;
    std::optional<SearchOptions> searchOptions_;
    FileDetails details_;
};

} // namespace tempter::cli
