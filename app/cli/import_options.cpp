#include "import_options.h"

#include "words/format_words.h"
#include "words/phrases.h"

namespace tempter::cli {
namespace {

constexpr std::array roleOptions{"wall", "floor", "start-symbol", "door-symbol"};
// In the order of Format.
constexpr std::array formatNames{"judge", "characters", "movingai", "numbers", "lists", "picture"};

} // namespace

std::optional<Format> formatOption(const QCommandLineParser& arguments, const QString& name) {
    if (!arguments.isSet(name))
        return std::nullopt;
    const QStringList names(formatNames.begin(), formatNames.end());
    const qsizetype index = names.indexOf(arguments.value(name).toLower());
    if (index < 0)
        throw usageFailure(
            Text::tr("--%1 takes one of %2, not \"%3\"").arg(name, names.join(", "), arguments.value(name)));
    return static_cast<Format>(index);
}

QList<QCommandLineOption> ImportOptions::declared() {
    return {
        {"format",
         Text::tr(
             "Read the input as judge, characters, movingai, numbers, lists or picture. By default its content tells."),
         "FORMAT"},
        {roleOptions[0],
         Text::tr("In a grid or picture, this symbol is wall. A picture's symbols are dark, light, green and red. It "
                  "can be repeated."),
         "SYMBOL"},
        {roleOptions[1], Text::tr("This symbol is floor."), "SYMBOL"},
        {roleOptions[2], Text::tr("This symbol is the start."), "SYMBOL"},
        {roleOptions[3], Text::tr("This symbol is the door."), "SYMBOL"},
        {"cell-size", Text::tr("A picture has this many pixels to a cell's side."), "PIXELS"},
        {"gaps", Text::tr("Put S and D in the two gaps of an imported maze's border.")}};
}

ImportOptions ImportOptions::from(const QCommandLineParser& arguments) {
    ImportOptions options{.format = formatOption(arguments, "format"), .usesGaps = arguments.isSet("gaps")};
    for (std::size_t role = 0; role < roleOptions.size(); ++role)
        options.symbols[role] = arguments.values(roleOptions[role]);
    if (arguments.isSet("cell-size")) {
        options.cellPixels = arguments.value("cell-size").toDouble();
        if (!(options.cellPixels >= 1))
            throw usageFailure(
                Text::tr("--cell-size takes a number from 1 up, not \"%1\"").arg(arguments.value("cell-size")));
    }
    return options;
}

Maze ImportOptions::mazeOf(const Foreign& foreign, QStringList& assumed) const {
    const SymbolGrid grid = foreign.symbols(cellPixels);
    Legend legend = usualLegend(grid);
    for (const Role role : allRoles) {
        for (const QString& text : symbols[static_cast<int>(role)]) {
            const auto symbol = std::ranges::find(grid.symbols(), text, &Symbol::text);
            if (symbol == grid.symbols().end())
                assumed << Text::tr("no cell is \"%1\", so --%2 has no effect")
                               .arg(text, roleOptions[static_cast<int>(role)]);
            else
                assign(legend, symbol - grid.symbols().begin(), role);
        }
    }
    Maze maze = tempter::mazeOf(grid, legend);
    assumed << Text::tr("read as %1, %2: %3")
                   .arg(words::nameOf(grid.format()), words::size(maze.size()), words::describe(grid, legend));
    for (const Remark& remark : grid.remarks())
        assumed << words::describe(remark);
    const std::optional<Maze> gapped = withGapsAsEnds(maze);
    if (gapped)
        assumed << (usesGaps ? Text::tr("put S and D in the border's two gaps, at %1 and %2")
                             : Text::tr("the border has two gaps, at %1 and %2; --gaps puts S and D there"))
                       .arg(words::place(*gapped->start()), words::place(*gapped->door()));
    else if (usesGaps)
        assumed << Text::tr(
            "--gaps has no effect: it needs a maze without S and D, and exactly two gaps in its border");
    return gapped && usesGaps ? *gapped : maze;
}

} // namespace tempter::cli
