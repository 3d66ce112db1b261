// A process whose children end with it: the leader of a session on Unix, and the first of a job on Windows.
#pragma once

#include <QProcess>

namespace tempter {

class ProcessGroup : public QProcess {
public:
    ProcessGroup();
    ~ProcessGroup() override;

    // Returns whether it started. Only Windows keeps the limit on mapped memory here, where 0 is none.
    bool launch(const QStringList& command, qint64 mostMapped);
    // Resident, in bytes. Only Windows can tell; elsewhere it is 0.
    qint64 peakMemory() const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace tempter
