#include "formats/documents/drawing.h"

#include <QDataStream>
#include <QIODevice>

#include <tuple>

namespace dwb {
namespace {

template <typename T, typename Type>
concept Is = std::same_as<std::remove_const_t<T>, Type>;

// One list of members serves both directions.
template <typename T>
auto membersOf(T &it)
{
    if constexpr (Is<T, Estimate>)
        return std::tie(it.value, it.low, it.high);
    else if constexpr (Is<T, Style>)
        return std::tie(it.colour, it.shape, it.hatch, it.isHollow, it.isPale);
    else if constexpr (Is<T, Category>)
        return std::tie(it.label, it.note, it.isHeading);
    else if constexpr (Is<T, Axis>)
        return std::tie(it.title, it.scale, it.low, it.high, it.categories, it.isLogarithmic, it.isFixed,
                        it.isCut);
    else if constexpr (Is<T, Series>)
        return std::tie(it.label, it.style, it.form, it.isOnlyKey, it.tag);
    else if constexpr (Is<T, Mark>)
        return std::tie(it.series, it.x, it.y, it.label, it.isPale);
    else if constexpr (Is<T, Line>)
        return std::tie(it.series, it.points);
    else if constexpr (Is<T, Panel>)
        return std::tie(it.heading, it.x, it.y, it.right, it.marks, it.lines);
    else if constexpr (Is<T, Chart>)
        return std::tie(it.series, it.panels, it.narrowestPanel, it.marksInRow);
    else if constexpr (Is<T, Look>)
        return std::tie(it.size, it.heightCm, it.font, it.fontPoints, it.legend, it.dpi);
    else if constexpr (Is<T, Subdrawing>)
        return std::tie(it.chart, it.look);
    else if constexpr (Is<T, Drawing>)
        return std::tie(it.chart, it.look, it.format, it.subdrawings);
}

// Reads or writes, as the stream's device allows.
template <typename T>
void transfer(QDataStream &stream, T &value)
{
    if constexpr (!std::is_void_v<decltype(membersOf(value))>) {
        std::apply([&](auto &...members) { (transfer(stream, members), ...); }, membersOf(value));
    } else if constexpr (Is<T, std::optional<Axis>>) {
        bool isSet = value.has_value();
        transfer(stream, isSet);
        if (isSet)
            transfer(stream, value ? *value : value.emplace());
    } else if constexpr (requires { value.emplaceBack(); }) {
        auto size = static_cast<qint32>(value.size());
        transfer(stream, size);
        for (qint32 index = 0; index < size && stream.status() == QDataStream::Ok; ++index)
            transfer(stream, index < value.size() ? value[index] : value.emplaceBack());
    } else if (stream.device()->isWritable()) {
        stream << value;
    } else {
        stream >> value;
    }
}

} // namespace

QString panelLetter(qsizetype index)
{
    return QChar('a' + static_cast<int>(index));
}

QString fullSizeOf(const QString &size)
{
    return size.section('-', 0, 0) + "-full";
}

QByteArray packDrawing(const Drawing &drawing)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    Drawing copy = drawing;
    transfer(stream, copy);
    return bytes;
}

Result<Drawing> unpackDrawing(const QByteArray &bytes)
{
    QDataStream stream(bytes);
    Drawing drawing;
    transfer(stream, drawing);
    if (stream.status() != QDataStream::Ok || !stream.atEnd())
        return badInput(
            Tr::tr("The figure did not arrive whole. Are dwb and dialogue-workbench of one version?"));
    return drawing;
}

} // namespace dwb
