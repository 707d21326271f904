#pragma once

#include <QMap>
#include <QStringList>

namespace dwb {

// Every text that steers a model, by path, such as "agents/stock.md".
struct Prompts
{
    QMap<QString, QString> files;

    QString text(const QString &path) const { return files.value(path).trimmed(); }

    // The names of the Markdown files in a folder, sorted.
    QStringList namesIn(const QString &folder) const
    {
        QStringList names;
        for (const QString &path : files.keys()) {
            if (path.startsWith(folder + '/') && path.endsWith(".md"))
                names << path.mid(folder.size() + 1).chopped(3);
        }
        return names;
    }

    Prompts within(const QStringList &folders) const
    {
        Prompts kept = *this;
        kept.files.removeIf(
            [&](const auto &file) { return !folders.contains(file.key().section('/', 0, -2)); });
        return kept;
    }

    // Those that an agent or its user may be given. An experiment stores them.
    Prompts ofEpisodes() const
    {
        return within({"", "acp", "agents", "command", "personas", "user", "variants"});
    }
};

} // namespace dwb
