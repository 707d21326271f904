#include "base/application.h"
#include "formats/input/records.h"

#include <QFileInfo>
#include <QProcess>

namespace dwb {
namespace {

class ParquetRecords : public Records
{
public:
    ParquetRecords(const QString &path, Pulse pulse)
        : m_size(QFileInfo(path).size()), m_pulse(std::move(pulse)),
          m_lines(jsonRecords([this] { return read(); }))
    {
        m_helper.start(programPath("dwb-parquet"), {path}, QIODevice::ReadOnly);
    }

    ~ParquetRecords() override
    {
        m_helper.kill();
        m_helper.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(ParquetRecords)

    Result<std::optional<Record>> next() override
    {
        std::optional<Record> record = DWB_TRY(m_lines->next());
        if (record)
            record->place = Tr::tr("row %1").arg(++m_count);
        return record;
    }

private:
    Result<QByteArray> read()
    {
        while (m_helper.bytesAvailable() == 0 && m_helper.state() != QProcess::NotRunning) {
            m_helper.waitForReadyRead(100);
            if (m_pulse)
                DWB_TRY(m_pulse(0));
        }
        QByteArray text = m_helper.bytesAvailable() > 0 ? m_helper.readAllStandardOutput() : QByteArray();
        m_unpacked += text.size();
        DWB_TRY(checkExpansion(m_size, m_unpacked));
        if (m_helper.error() == QProcess::FailedToStart)
            return fail(ErrorKind::Failed, Tr::tr("Cannot start %1: %2"), m_helper.program(),
                        m_helper.errorString());
        if (text.isEmpty() && (m_helper.exitStatus() != QProcess::NormalExit || m_helper.exitCode() != 0))
            return badInput(Tr::tr("This Parquet or Arrow file cannot be read. %1"),
                            QString::fromUtf8(m_helper.readAllStandardError().left(500)));
        return text;
    }

    QProcess m_helper;
    qint64 m_size;
    Pulse m_pulse;
    std::unique_ptr<Records> m_lines;
    qint64 m_unpacked = 0;
    qint64 m_count = 0;
};

} // namespace

std::unique_ptr<Records> parquetRecords(const QString &path, const Pulse &pulse)
{
    return std::make_unique<ParquetRecords>(path, pulse);
}

} // namespace dwb
