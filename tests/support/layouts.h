#pragma once

namespace dwb::test {

// A page has its new text at once, and its new geometry some turns of the event loop later. A click in
// between could miss a button that has no height yet.
void settleLayouts();

} // namespace dwb::test
