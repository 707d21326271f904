#pragma once

namespace dwb {

// SQLite takes POSIX locks, and a process loses those when any of its code closes any descriptor of the file:
// a file dialog that sniffs it is enough. Another program then believes that it is alone, and deletes the
// log. This has SQLite take Linux's open-file-description locks instead, which only SQLite's own close
// releases. Programs with ordinary locks see and respect them. Call it before the first connection is opened.
void useSturdySqliteLocks();

} // namespace dwb
