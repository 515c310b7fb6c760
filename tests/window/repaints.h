#ifndef WINDOW_REPAINTS_H
#define WINDOW_REPAINTS_H

// Times whole repaints of a 1920x1080 window with a full 19x19 board. Returns an exit status.
int benchRepaints();

#endif
