#include "base/compression.h"
#include "support/checks.h"

using namespace dwb;
using namespace dwb::test;

class CompressionTest : public QObject
{
    Q_OBJECT

    static QByteArray frameOf(const QByteArray &piece, int times)
    {
        Compressor compressor;
        for (int added = 0; added < times; ++added)
            compressor.add(piece);
        return must(compressor.finish());
    }

    static void addSizes()
    {
        QTest::addColumn<int>("megabytes");
        QTest::newRow("nothing") << 0;
        QTest::newRow("in one go") << 2;
        QTest::newRow("in several goes") << 48;
    }

    const QByteArray m_megabyte = QByteArray("0123456789abcdef").repeated(1 << 16);

private slots:
    void piecesComeBackWhole_data() { addSizes(); }

    void piecesComeBackWhole()
    {
        QFETCH(int, megabytes);
        QVERIFY(must(decompressed(frameOf(m_megabyte, megabytes))) == m_megabyte.repeated(megabytes));
    }

    void aDamagedFrameIsRefused_data() { addSizes(); }

    void aDamagedFrameIsRefused()
    {
        QFETCH(int, megabytes);
        const QByteArray frame = frameOf(m_megabyte, megabytes);
        QByteArray flipped = frame;
        flipped.back() = static_cast<char>(~flipped.back());
        for (const QByteArray &damaged : {frame.chopped(1), frame.first(frame.size() / 2), flipped,
                                          QByteArray(frame + 'x'), frame.sliced(1), QByteArray()})
            VERIFY_CONTAINS(errorOf(decompressed(damaged)), "damaged");
    }
};

DWB_TEST(CompressionTest)
#include "tst_compression.moc"
