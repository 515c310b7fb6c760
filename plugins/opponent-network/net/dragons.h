/* A rough guess at which chains live or die together. */
#ifndef NETWORK_DRAGONS_H
#define NETWORK_DRAGONS_H

#include "layers.h"

/* A dragon is a connected area of one side's stones and of the empty points that they hold: those
 * with more of its stones beside them than of the other side's, and the open points one step on.
 * `bits` are as in Planes. Each point gets the first point of its dragon, or itself. */
void dragons_of(Grid grid, const uint32_t *bits, uint16_t *dragon);

#endif
