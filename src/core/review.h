#pragma once

#include "core/event.h"

namespace dwb {

// Takes the mark of a review, such as ACCEPT, off the reply and into its `review`. Without a mark,
// a reply that holds a question asks, and any other corrects.
event::UserMessage asReview(event::UserMessage reply);
// Whether it is a mark alone, which sends the work back and tells the agent nothing.
bool objectsWithoutWords(const QString &text);
// The text as a reviewer would have ended it.
QString withReviewMark(const QString &text, Review review);
// Whether the agent has nothing more to do after this answer to its finished work.
bool endsReviewing(const event::UserMessage &answer);

} // namespace dwb
