#include "ui/label/scan_rating.h"

#include "base/text.h"
#include "reading/scan_wording.h"

namespace dwb {

QList<TranscriptEntry> entriesOfRecord(const ScanRecord &record, const ScanItem &item)
{
    using enum RecordPlace::Kind;
    using EntryKind = TranscriptEntry::Kind;
    constexpr qsizetype longestHeading = 90;
    QList<TranscriptEntry> entries;
    for (const RecordPassage &passage : record.passages) {
        const RecordPlace::Kind kind = passage.place.kind;
        TranscriptEntry entry{.heading = describe(passage.place), .text = passage.text};
        if (kind == Request || kind == Reply)
            entry.kind = EntryKind::User;
        else if (kind == Turn || kind == Closing)
            entry.kind = EntryKind::Agent;
        else if (kind != Notice)
            entry = {.kind = EntryKind::Step,
                     .heading = entry.heading + ": "
                                + excerpt(passage.text.left(4 * longestHeading), longestHeading),
                     .detail = passage.text,
                     .actions = kind == Step ? QList<StepAction>(1) : QList<StepAction>()};
        if (kind == Turn && passage.turn == item.turn)
            entry.marks.append({TranscriptEntry::Mark::Level::Found, describe(item), item.text});
        entries << entry;
    }
    return entries;
}

QString guidanceOn(const Scan &scan)
{
    const QString ofPattern =
        Tr::tr("Does it hold what this pattern is meant to find? %1").arg("`` " + scan.regex + " ``");
    QStringList paragraphs{scan.isPattern() ? ofPattern : scan.question};
    for (const ScanCategory &category : scan.categories)
        paragraphs << withArgs("**%1** %2", titleOfScan(category.name), category.meaning);
    return paragraphs.join("\n\n");
}

} // namespace dwb
