// How each system's screen readers are best told of things. docs/accessibility.md gives the
// sources.
#ifndef SHELL_BRIDGE_H
#define SHELL_BRIDGE_H

#include "access/at_spi.h"
#include "controls/ui.h"

// OldAtSpi has a screen reader that hears no announcements, such as Orca 43.
enum class Bridge { OldAtSpi, AtSpi, UiAutomation, Cocoa };

inline Bridge systemBridge() {
    if (usesAtSpi()) {
        return atSpiHearsAnnouncements() ? Bridge::AtSpi : Bridge::OldAtSpi;
    }
    return QGuiApplication::platformName() == "cocoa" ? Bridge::Cocoa : Bridge::UiAutomation;
}

// A role that is not named at each step. Outside a table, a Cell never reaches Orca's braille, and
// NVDA calls it "data item".
inline QAccessible::Role cellRole(Bridge bridge, bool inList) {
    if (inList || bridge == Bridge::UiAutomation) {
        return QAccessible::ListItem;
    }
    // AT-SPI's "unknown" is the one role for which Orca adds no word, in speech or in braille.
    return bridge == Bridge::Cocoa ? QAccessible::StaticText : QAccessible::Indicator;
}

// Orca 43 speaks a cell's name and brailles its text. The others use the name for both, so what is
// meant for braille comes last, where the next key cuts it short.
inline QString cellNameFor(Bridge bridge, const QString &name, const QString &brailleRow) {
    return bridge == Bridge::OldAtSpi || brailleRow.isEmpty() ? name : name + ' ' + brailleRow;
}

// VoiceOver promises no queue.
inline int readerBehind(Bridge bridge) {
    return bridge == Bridge::Cocoa ? TENGEN_READER_INTERRUPTS : TENGEN_READER_QUEUES;
}

#endif
