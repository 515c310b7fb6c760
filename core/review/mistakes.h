/* Which of a side's losses are worth its study. */
#ifndef REVIEW_MISTAKES_H
#define REVIEW_MISTAKES_H

#include "review/review.h"

/* A loss as one figure, in hundredths of a point, in which a changed winner counts too. */
int32_t mistakes_weight(const Review *review, Outlook loss);

/* Whether it is large enough for a player of that side's rank. */
bool mistakes_is_notable(const Review *review, int moment);

/* How many each side's list may have. */
int mistakes_quota(const Review *review);

/* Whether a listed mistake is about the same point, which nobody has touched in between. */
bool mistakes_has_fight(const Review *review, int moment);

/* For how many moves both sides missed this move's better point; 0 if they did not for long. */
int mistakes_missed_for(const Review *review, int moment);

/* The weight of the loss that all searches agree on, and more for a habit that stronger players
 * have dropped. */
int64_t mistakes_worth(const Review *review, int moment);

/* Whether it would get into its side's list, should it have a reason. */
bool mistakes_has_place(const Review *review, int moment);

/* Keeps the list in the order of play. Of two about the same stones, or of a side that has too
 * many, the least goes. */
void mistakes_add(Review *review, const Mistake *mistake);

#endif
