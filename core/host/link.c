#include "host/link.h"

#include "kit/number.h"
#include "kit/report.h"
#include "kit/text.h"
#include "kit/wording.h"

enum { LONGEST_REPLY = 16 << 20, EXIT_GRACE_MS = 50 };

bool link_start(Link *link, const char *worker, const TengenReporter *reporter) {
    link->process = os_process_start((const char *const[]){worker, NULL}, reporter);
    return link->process != NULL;
}

static OsExit end_process(Link *link, int grace_ms) {
    OsExit ending = link->process ? os_process_end(link->process, grace_ms) : (OsExit){0};
    link->process = NULL;
    buffer_free(&link->outgoing);
    buffer_free(&link->incoming);
    return ending;
}

void link_end(Link *link, int grace_ms) { end_process(link, grace_ms); }

bool link_send(Link *link, const cJSON *message) {
    if (!json_add_line(&link->outgoing, message)) {
        return false;
    }
    os_process_exchange(link->process, &link->outgoing, &link->incoming, 0);
    return true;
}

static void report_end(Link *link, const TengenReporter *reporter) {
    OsExit ending = end_process(link, EXIT_GRACE_MS);
    char cause[128] = TRANSLATED_ARGUMENT;
    text_store(cause + strlen(cause), sizeof cause - strlen(cause), ending.cause);
    REPORT_FAILURE(reporter,
                   ending.crashed ? TR("It crashed (signal %1: %2).")
                                  : TR("It ended its own process (status %1)."),
                   integer_text(ending.code).text, cause);
}

LinkStatus link_receive(Link *link, int wait_ms, cJSON **reply, const TengenReporter *reporter) {
    bool has_line = json_take_line(&link->incoming, reply);
    if (!has_line) {
        if (!os_process_exchange(link->process, &link->outgoing, &link->incoming, wait_ms)) {
            report_end(link, reporter);
            return LINK_BROKEN;
        }
        has_line = json_take_line(&link->incoming, reply);
    }
    if (has_line && *reply) {
        return LINK_REPLY;
    }
    if (has_line || link->incoming.length > LONGEST_REPLY) {
        link_end(link, 0);
        REPORT_FAILURE(reporter, TR("Its process sent something that cannot be read."));
        return LINK_BROKEN;
    }
    return LINK_WAITING;
}
