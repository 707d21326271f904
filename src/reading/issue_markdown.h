#pragma once

#include <QString>

namespace dwb {

// An issue as it is best shown: its first line is its title, and Python that nobody has fenced is code.
// Trackers without Markdown, such as Django's, have much of that. The comments that a tracker hides, mostly
// those of its template, move to the end. No word is changed or left out.
QString markdownOfIssue(const QString &issue);

} // namespace dwb
