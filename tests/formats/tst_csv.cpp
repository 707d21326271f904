#include "formats/csv.h"
#include "support/checks.h"

#include <QJsonObject>

class CsvTest : public QObject
{
    Q_OBJECT

private slots:
    void textStaysTextAndUnknownStaysEmpty()
    {
        const QJsonObject row{{"a", "=1+1"}, {"b", "say \"x\",\ny"}, {"c", -0.5}, {"d", QJsonValue()}};
        QCOMPARE(dwb::toCsv({"a", "b", "c", "d"}, {row}), "a,b,c,d\n'=1+1,\"say \"\"x\"\",\ny\",-0.5,\n");
    }
};

DWB_TEST(CsvTest)
#include "tst_csv.moc"
