/* What every Tengen plugin exports, and the types that all interfaces share.
 *
 * Rules of the whole ABI:
 * - A published interface table never changes. A new ability is a new interface id.
 * - A struct that starts with `size` may grow at its end. Whoever makes one sets `size` to its
 *   sizeof; whoever uses it touches only the members that `size` covers (see TENGEN_HAS). None
 *   ends in padding, which would pass for a later member, and a later member that is 0 changes
 *   nothing.
 * - Flags and enums may gain values. An unknown flag is ignored, an unknown type of option is text,
 *   and an unknown refusal is a refusal.
 * - Text is UTF-8 and ends in a NUL. Whoever allocates frees.
 * - A pointer passed to a function is borrowed until the function returns, unless stated.
 * - A function that returns TengenOk gives 1 for success and 0 for failure.
 */
#ifndef TENGEN_PLUGIN_H
#define TENGEN_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TENGEN_ABI_REVISION 1
#define TENGEN_PLUGIN_ENTRY "tengen_plugin_entry"

#ifdef _WIN32
#define TENGEN_EXPORT __declspec(dllexport)
#else
#define TENGEN_EXPORT __attribute__((visibility("default")))
#endif

/* Whether the struct at `pointer`, perhaps made with older headers, has this member. */
#define TENGEN_HAS(type, pointer, member)                                                          \
    ((pointer)->size >= offsetof(type, member) + sizeof((pointer)->member))

typedef int32_t TengenOk;

enum { TENGEN_NOTE_INFO = 0, TENGEN_NOTE_WARNING = 1, TENGEN_NOTE_ERROR = 2 };

/* One whole sentence for the user. `text` is an English template that the host translates and
 * fills in: %1 to %9 are the arguments, %B and %W the stones' names ("Black"), %b and %w the same
 * inside a sentence ("black"), and %% a percent sign. {stone|stones} gives its first word if the
 * last number before it was 1. Put users' text in arguments, never in the template. */
typedef struct TengenNote {
    uint32_t size;
    int32_t severity;
    const char *text;
    const char *const *arguments; /* ends with NULL; may be NULL */
    int32_t line;                 /* the place in a file, from 1; 0 if there is none */
    int32_t column;
} TengenNote;

/* The host's ear. Call it only from the thread that the host called, before returning to the host.
 * The host copies the note. A function that fails reports an error first. */
typedef struct TengenReporter {
    uint32_t size;
    void *context;
    void (*report)(void *context, const TengenNote *note);
} TengenReporter;

enum {
    TENGEN_OPTION_SWITCH = 0,  /* "true" or "false" */
    TENGEN_OPTION_INTEGER = 1, /* decimal, from minimum to maximum */
    TENGEN_OPTION_CHOICE = 2,  /* the id of one of the choices */
    TENGEN_OPTION_TEXT = 3,
    TENGEN_OPTION_PATH = 4,
    TENGEN_OPTION_COLOUR = 5, /* "#rrggbb" */
    TENGEN_OPTION_ADDRESS = 6 /* "", or http:// or https:// with no user, password or query */
};

typedef struct TengenChoice {
    uint32_t size;
    const char *id;
    const char *label;
} TengenChoice;

/* Something the user can set. Shells build their controls from this. Values are saved as they are,
 * so a secret belongs in an environment variable. */
typedef struct TengenOption {
    uint32_t size;
    int32_t type;
    const char *key;
    const char *label;
    const char *description; /* may be NULL */
    const char *default_value;
    int32_t minimum;
    int32_t maximum;
    const TengenChoice *const *choices; /* ends with NULL; NULL for other types */
} TengenOption;

/* An option's value. This pair never grows, so it is passed in arrays. */
typedef struct TengenSetting {
    const char *key;
    const char *value;
} TengenSetting;

/* The descriptor and all it points to belong to the plugin, and stay valid and unchanged for as
 * long as the library is loaded. */
typedef struct TengenPlugin {
    uint32_t size;
    uint32_t abi_revision; /* TENGEN_ABI_REVISION */
    const char *id;        /* a-z, 0-9 and '-', such as "opponent-montecarlo"; stored in games */
    const char *name;
    const char *version;
    const char *description;
    /* The table for an id such as "tengen.opponent/1", or NULL. Any thread. */
    const void *(*interface_table)(const char *id);
} TengenPlugin;

/* The one symbol that a plugin exports. It must be quick and start no thread. */
TENGEN_EXPORT const TengenPlugin *tengen_plugin_entry(void);

#ifdef __cplusplus
}
#endif
#endif
