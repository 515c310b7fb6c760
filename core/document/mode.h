/* A mode says what a move does in a document, what is saved and what is shown, so that no other
 * file asks which mode it is in. Any function but the first two may be NULL. */
#ifndef DOCUMENT_MODE_H
#define DOCUMENT_MODE_H

#include "kit/buffer.h"
#include "tengen/app/snapshot.h"

typedef struct Mode {
    int32_t id; /* one of TENGEN_MODE_ */
    bool is_saved;
    bool continues_in_copy; /* playing on leaves the record as it is, and opens another document */
    bool is_scripted;       /* its own answers make the replies, and its own words tell of them */
    bool hides_hints;
    bool hides_review;
    bool shows_whole_board; /* whatever the record crops */

    /* The TENGEN_CAN_ flags of the commands that it never allows, and why. */
    uint32_t forbidden;
    const char *refusal;

    /* Why no move can be made in the view now, as a template about the side to move; or NULL. */
    const char *(*move_refusal)(TengenDocument *doc);
    /* A whole command: the person's move on a point, or their pass. */
    bool (*move)(TengenDocument *doc, int point);
    /* Whether Enter on the board now means something other than a move, and then its command. */
    bool (*takes_enter)(TengenDocument *doc);
    TengenOk (*enter)(TengenDocument *doc);
    /* Reports why the count cannot be accepted as it is marked. */
    bool (*accepts_count)(TengenDocument *doc);

    /* The one node that has all set-up stones and the turn, wherever the view is. */
    int (*setup_node)(TengenDocument *doc);

    /* The next right point or TENGEN_PASS; or TENGEN_NO_POINT, after a message that takes its
     * place. */
    int (*give_answer)(TengenDocument *doc);

    /* Each appends nothing, and returns false, where the usual words apply. */
    bool (*add_title)(TengenDocument *doc, Buffer *out);
    bool (*add_status)(TengenDocument *doc, Buffer *out);
    bool (*add_comment)(TengenDocument *doc, Buffer *out);
    void (*amend_snapshot)(TengenDocument *doc, TengenSnapshot *snapshot);
} Mode;

extern const Mode PLAY_MODE;
extern const Mode STUDY_MODE;

#endif
