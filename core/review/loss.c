/* A move's loss, from what each step of the review measured. */
#include "review/search.h"

static void add_loss(MoveNotes *notes, Outlook loss) {
    notes->loss_sum += at_least_nothing(loss).lead;
    notes->loss_count++;
}

/* A network goes wrong in another way at each depth, so the mean of all is nearer the truth than
 * the deepest. Playouts only get better, and they give no raw lead. */
void loss_note(Review *review, int moment, Outlook loss) {
    Moment *it = &review->moments[moment];
    MoveNotes *notes = &review->search->notes[moment];
    it->loss = at_least_nothing(loss);
    if (notes->loss_count <= 1 || it->loss.lead < notes->least_loss) {
        notes->least_loss = it->loss.lead;
    }
    if (notes->loss_count > 0) {
        add_loss(notes, loss);
        it->loss.lead = notes->was_best ? it->loss.lead : notes->loss_sum / notes->loss_count;
    }
}

void loss_note_raw(Review *review, int moment, const Evaluation *evaluation) {
    MoveNotes *notes = &review->search->notes[moment];
    notes->has_raw_lead = evaluation->has_raw && evaluation->has_lead;
    notes->raw_lead = evaluation->raw_lead;
    if (moment > 0 && notes->has_raw_lead && notes[-1].has_raw_lead) {
        add_loss(notes, outlook_loss((Outlook){.lead = notes[-1].raw_lead},
                                     (Outlook){.lead = notes->raw_lead},
                                     review->moments[moment].move.colour));
    }
}

void loss_note_drop(Review *review, int moment) {
    Moment *it = &review->moments[moment];
    MoveNotes *notes = &review->search->notes[moment];
    notes->was_best = it[-1].best == it->move.point;
    it->has_loss = it->is_plain;
    it->better = it[-1].best;
    loss_note(review, moment, outlook_loss(it[-1].outlook, it->outlook, it->move.colour));
    /* A drop after the engine's own choice is the engine's mistake, and not the player's. */
    if (notes->was_best || !it->is_plain) {
        it->loss = (Outlook){0};
    }
}
