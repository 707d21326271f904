#include "base/files.h"
#include "formats/input/records.h"
#include "support/checks.h"

#include <QTemporaryDir>

using namespace dwb;
using namespace dwb::test;

class DecodingTest : public QObject
{
    Q_OBJECT

    static QByteArray marked(QStringConverter::Encoding encoding, const QString &text)
    {
        return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
    }

    static Result<QByteArray> streamed(const QByteArray &bytes, qsizetype pieceSize)
    {
        qsizetype start = 0;
        return readAll(decoded([&] {
            const QByteArray piece = bytes.mid(start, pieceSize);
            start += pieceSize;
            return Result<QByteArray>(piece);
        }));
    }

    QString saved(const QByteArray &bytes) const
    {
        must(writeFile(m_folder.filePath("file"), bytes));
        return m_folder.filePath("file");
    }

    // U+010A has a line end's byte in UTF-16. The replacement character and a later mark are ordinary
    // content.
    const QString m_text = QStringLiteral("é\r\n😀\n\u010A \uFFFD \uFEFF 中");
    QTemporaryDir m_folder;

private slots:
    void unicodeIsReadExactly_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << m_text.toUtf8();
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
              QStringConverter::Utf32LE, QStringConverter::Utf32BE})
            QTest::addRow("marked %s", QStringConverter::nameForEncoding(encoding))
                << marked(encoding, m_text);
    }

    void unicodeIsReadExactly()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(must(readTextFile(saved(bytes))), m_text.toUtf8());
        for (qsizetype pieceSize = 1; pieceSize <= bytes.size(); ++pieceSize)
            QCOMPARE(must(streamed(bytes, pieceSize)), m_text.toUtf8());
    }

    void otherBytesAreRefusedWithTheirLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto utf16 = [](const QString &text) { return marked(QStringConverter::Utf16LE, text); };
        QTest::newRow("Latin-1") << QByteArray("a\nmod\xE8le\nc\n");
        QTest::newRow("Latin-1 before a line end") << QByteArray("a\ncaf\xE9\nc\n");
        QTest::newRow("Latin-1 at the end") << QByteArray("a\ncaf\xE9");
        QTest::newRow("Windows quotes") << QByteArray("a\n\x93hi\x94\n");
        QTest::newRow("GBK") << QByteArray("a\n\xD6\xD0\xCE\xC4\n");
        QTest::newRow("after a replacement character") << QByteArray("\xEF\xBF\xBD\n\xFF\n");
        QTest::newRow("after a mark") << QByteArray("\xEF\xBB\xBF\n\xFF\n");
        QTest::newRow("half a UTF-16 unit") << utf16("a\nb").chopped(1);
        QTest::newRow("half a UTF-16 pair at the end") << utf16("a\n😀").chopped(2);
        QTest::newRow("half a UTF-16 pair") << utf16(QString("a\n") + QChar(0xD83D) + "b\n");
        QTest::newRow("half a UTF-16 pair before a line end") << utf16(QString("a\n") + QChar(0xD83D) + "\n");
    }

    void otherBytesAreRefusedWithTheirLine()
    {
        QFETCH(QByteArray, bytes);
        const QString message = "line 2: this is not UTF-8 text. Save the file as UTF-8.";
        const QString path = saved(bytes);
        QCOMPARE(errorOf(readTextFile(path)), QString(path + ", " + message));
        for (qsizetype pieceSize = 1; pieceSize <= bytes.size(); ++pieceSize)
            QCOMPARE(errorOf(streamed(bytes, pieceSize)), message);
    }

    void aTableDoesNotLoseItsLastLetter()
    {
        const auto records = must(openRecords(saved("instance_id,model\na,caf\xE9")));
        QCOMPARE(errorOf(records->forEach([](const Record &) { return Result<void>(); })),
                 "line 2: this is not UTF-8 text. Save the file as UTF-8.");
    }

    void textIsGivenBeforeTheStreamEnds()
    {
        const Chunks text = decoded([] { return Result<QByteArray>("endless\n"); });
        QCOMPARE(must(text()), "endless\n");
    }
};

DWB_TEST(DecodingTest)
#include "tst_decoding.moc"
