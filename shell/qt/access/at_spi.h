// AT-SPI's announcements, which Orca hears from version 45 on and Qt sends only from 6.8 on.
#ifndef SHELL_AT_SPI_H
#define SHELL_AT_SPI_H

#include "qt.h"

// Asks the registry each time, since a screen reader can start at any moment.
bool atSpiHearsAnnouncements();

void atSpiAnnounce(QWidget *source, const QString &text);

#endif
