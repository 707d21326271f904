#pragma once

#include "core/event.h"

namespace dwb {

// Takes the mark of a review, such as ACCEPT, off the end of the reply and into its `review`. Without a mark,
// a reply that holds a question asks, and any other corrects.
event::UserMessage asReview(event::UserMessage reply);
// The text as a reviewer would have ended it.
QString withReviewMark(const QString &text, Review review);
// Whether the agent has nothing more to do after this answer to its finished work.
bool endsReviewing(const event::UserMessage &answer);

} // namespace dwb
