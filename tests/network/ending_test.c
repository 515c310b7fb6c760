#define SEAT_OPPONENT "opponent-network"
#define WEAK_LEVEL "1"
#define FAIR_LEVEL "8"
#define READS_SEKI false
#define WORK(playouts) ((playouts) / 10)

#include "opponents/ending.h"
