#include "base/json_value.h"
#include "base/json_writer.h"
#include "support/checks.h"

#include <rapidcheck.h>

using namespace dwb;
using namespace dwb::test;

// Qt's own reader and writer are the reference for ours.
class JsonTest : public QObject
{
    Q_OBJECT

    static QString anyText()
    {
        static const QStringList parts{"a",    "b c",  "\"", "\\", "\n", "\t", "\r",
                                       "\x1b", "\x7f", "/",  "é",  "漢", "😀"};
        // Qt 6.8.2 crashes on looking up a null key beside one that is not ASCII. An empty one is safe.
        QString text("");
        for (int left = *rc::gen::inRange(0, 4); left > 0; --left)
            text += parts[*rc::gen::inRange<qsizetype>(0, parts.size())];
        return text;
    }

    static QJsonValue anyValue(int depth)
    {
        const QJsonArray scalars{QJsonValue(), true, false, 0, 12, -3, 0.1, 1e21, qint64(1) << 60, anyText()};
        const int kind = *rc::gen::inRange(0, depth > 0 ? 3 : 1);
        if (kind == 0)
            return scalars[*rc::gen::inRange<qsizetype>(0, scalars.size())];
        QJsonArray items;
        QJsonObject members;
        for (int left = *rc::gen::inRange(0, 4); left > 0; --left) {
            items << anyValue(depth - 1);
            members[anyText()] = items.last();
        }
        return kind == 1 ? QJsonValue(items) : QJsonValue(members);
    }

    static void checkAlike(const Json &ours, const QJsonValue &qts)
    {
        RC_ASSERT(ours.type() == qts.type());
        RC_ASSERT(ours.toQt() == qts);
        RC_ASSERT(ours.toString("none") == qts.toString("none"));
        RC_ASSERT(ours.toDouble(-1) == qts.toDouble(-1));
        RC_ASSERT(ours.toBool() == qts.toBool());
        RC_ASSERT((ours == "a") == (qts == "a"));
        RC_ASSERT(ours["absent"].isUndefined());
        RC_ASSERT(ours[4].isUndefined());
        RC_ASSERT(ours[-1].isUndefined());
        RC_ASSERT(ours.toObject().keys() == qts.toObject().keys());
        RC_ASSERT(ours.toArray().size() == qts.toArray().size());
        for (const QString &name : qts.toObject().keys())
            checkAlike(ours[name], qts[name]);
        for (int index = 0; index < qts.toArray().size(); ++index)
            checkAlike(ours[index], qts[index]);
    }

    static QByteArray written(const QString &text, const QJsonValue &value)
    {
        ObjectWriter writer;
        writer.addValue("value", value);
        writer.addText("text", text);
        QByteArray json;
        writer.writeTo([&](QByteArrayView piece) { json.append(piece); });
        return json;
    }

private slots:
    void aValueReadsAsQtsWhereverItCameFrom()
    {
        QVERIFY(rc::check([] {
            const QJsonObject object{{"top", anyValue(3)}, {"list", QJsonArray{anyValue(2)}}};
            const Json parsed = must(Json::parse(compactJson(object)));
            checkAlike(parsed, object);
            checkAlike(object, object);
            checkAlike(parsed.toObject(), object);
            checkAlike(parsed["list"].toArray(), object["list"]);
        }));
    }

    void ofTwoMembersWithOneNameTheLaterCounts()
    {
        const Json object = must(Json::parse(R"({"a": {"a": 1}, "b": 2, "a": 3})"));
        QCOMPARE(object["a"].toInt(), 3);
        QCOMPARE(object.toObject().value("a").toInt(), 3);
        QCOMPARE(object.toQt()["a"].toInt(), 3);
    }

    void aMemberMayHaveNoName()
    {
        const QJsonValue object = must(Json::parse(R"({"é": 1, "": 2})")).toQt();
        QCOMPARE(object.toObject().keys(), (QStringList{"", "é"}));
    }

    void aPartOutlivesItsWhole()
    {
        const Json part = must(Json::parse(R"({"list": [{"text": "a\nb"}]})"))["list"][0];
        QCOMPARE(part["text"].toString(), "a\nb");
    }

    void anErrorIsPlacedByTheLinesOfTheFile()
    {
        VERIFY_CONTAINS(errorOf(Json::parse("{\"a\": \"\\n\\n\\n\",\n \"b\" 1}")), "line 2, column 6");
    }

    void theWriterGivesQtsBytes()
    {
        QVERIFY(rc::check([] {
            // Long texts are written in pieces, and anything may lie where one ends.
            const QString text = QString(*rc::gen::element(0, 2045, 2046, 2047, 2048), 'x') + anyText();
            const QJsonValue value = anyValue(2);
            RC_ASSERT(written(text, value) == compactJson({{"text", text}, {"value", value}}));
        }));
        const QString halves = QString(2047, 'x') + QChar(0xD83D) + ' ' + QChar(0xDE00) + QChar(0);
        QCOMPARE(written(halves, {}), compactJson({{"text", halves}, {"value", QJsonValue()}}));
    }
};

DWB_TEST(JsonTest)
#include "tst_json.moc"
